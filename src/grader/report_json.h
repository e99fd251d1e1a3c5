/* The report on one submission as JSON. Both forms require json_require_support() to succeed. */
#ifndef BAYOU_GRADER_REPORT_JSON_H
#define BAYOU_GRADER_REPORT_JSON_H

#include "grader/submission.h"

void report_write_json(const Suite *suite, const Submission *submission, FILE *file);

/* The results.json of a Gradescope autograder, with one point for each case. */
void report_write_gradescope(const Suite *suite, const Submission *submission, FILE *file);

#endif
