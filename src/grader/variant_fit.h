/* Measures how well a variant of the search reproduces a program's answers. */
#ifndef BAYOU_GRADER_VARIANT_FIT_H
#define BAYOU_GRADER_VARIANT_FIT_H

#include "grader/case_result.h"
#include "grader/suite.h"

typedef struct {
    const Variant *variant; /* nullptr if none fits */
    double log_likelihood;  /* of the answers, over the variant's tie-breaks */
    int miss_count;         /* answers that no tie-break reproduced */
} VariantFit;

/*
 * Returns the likeliest bug, or DIAGNOSIS_UNKNOWN. Writes the best fit of each bug, unless an
 * earlier bug fits better. `results` has one element for each case of `suite`.
 */
Diagnosis variant_fit_catalog(const Suite *suite, const CaseResult *results,
                              VariantFit fits[static DIAGNOSIS_COUNT]);

#endif
