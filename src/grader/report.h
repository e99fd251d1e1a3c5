/* The report on one submission, for its student to read. */
#ifndef BAYOU_GRADER_REPORT_H
#define BAYOU_GRADER_REPORT_H

#include "grader/submission.h"

/* The summary, and then the smallest failing case. */
void report_write_text(const Suite *suite, const Submission *submission, FILE *file);

/* The score, the likely bug and what to look for. It holds no text from the program. */
void report_write_summary(const Suite *suite, const Submission *submission, FILE *file);

/* The verdict on one case. A failure also gets its map, and a command that opens it in the game. */
void report_write_case(const Suite *suite, const Submission *submission, int index, FILE *file);

#endif
