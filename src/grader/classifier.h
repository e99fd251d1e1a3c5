/* Names the one bug that explains a program's results. */
#ifndef BAYOU_GRADER_CLASSIFIER_H
#define BAYOU_GRADER_CLASSIFIER_H

#include "grader/case_result.h"
#include "grader/suite.h"

typedef struct {
    Diagnosis diagnosis;
    Diagnosis alternative; /* another bug that gives the same answers, or DIAGNOSIS_NONE */
    int example_index;     /* the smallest case that shows the bug, unless DIAGNOSIS_NONE */
} Classification;

/* `results` has one element for each case of `suite`. */
Classification classifier_diagnose(const Suite *suite, const CaseResult *results);

#endif
