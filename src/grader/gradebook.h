/* A class's marks as CSV (RFC 4180), with one row for each submission. */
#ifndef BAYOU_GRADER_GRADEBOOK_H
#define BAYOU_GRADER_GRADEBOOK_H

#include "grader/submission.h"

void gradebook_write(const Suite *suite, const Submission *submissions, int count, FILE *file);

#endif
