/* Runs students' programs on a suite. Submissions run in parallel, and each one's cases in turn. */
#ifndef BAYOU_GRADER_SUBMISSION_H
#define BAYOU_GRADER_SUBMISSION_H

#include "grader/classifier.h"

typedef struct {
    const char *directory; /* where the command runs; nullptr for the current directory */
    Message name;
    CaseResult results[SUITE_MAX_CASE_COUNT];
    int finished_count, passed_count;
    Classification classification;
} Submission;

typedef struct {
    char *const *command; /* null-terminated; MAPFILE X1 Y1 X2 Y2 are appended */
    int64_t timeout_ms;   /* for each case */
    int job_count;        /* at most PROCESS_POOL_MAX_SIZE */
    bool requires_heuristic;

    /* A missing program is then the submission's crash, and otherwise an error. */
    bool tolerates_missing_program;

    void (*report_progress)(void *context, size_t finished_count, size_t total_count);
    void *progress_context;
} RunSettings;

/* Fills in the results and the classification of each. No process or file remains afterward. */
[[nodiscard]] bool submission_run_all(Submission *submissions, int count, const Suite *suite,
                                      const RunSettings *settings, Error *error);
void submission_free(Submission *submission);

/* Whether every case crashed, as when the program is missing or has a syntax error. */
bool submission_has_only_crashes(const Submission *submission);

#endif
