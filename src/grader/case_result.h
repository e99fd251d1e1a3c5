/* What a program did on one case of a suite. A zeroed CaseResult is a case that was not run. */
#ifndef BAYOU_GRADER_CASE_RESULT_H
#define BAYOU_GRADER_CASE_RESULT_H

#include "grader/test_case.h"
#include "os/process.h"

typedef enum : uint8_t {
    RESULT_SKIPPED,
    RESULT_PASSED,
    RESULT_WRONG,
    RESULT_UNINFORMED, /* right, but it expanded as many cells as uniform-cost search */
    RESULT_TIMEOUT,
    RESULT_CRASH,
    RESULT_UNREADABLE,
} ResultStatus;

typedef struct {
    ResultStatus status;
    Message message;
    Answer answer; /* this and `grade` are valid if case_result_has_answer() */
    Grade grade;
    Message output_tail, error_tail; /* sanitized lines; empty if the case passed */
} CaseResult;

/* `process` has ended. With `requires_heuristic`, a stated number of expansions is checked too. */
CaseResult case_result_create(const TestCase *test_case, const Process *process,
                              PathNotation notation, bool requires_heuristic);
void case_result_free(CaseResult *result);

static inline bool case_result_has_answer(const CaseResult *result)
{
    return result->status >= RESULT_PASSED && result->status <= RESULT_UNINFORMED;
}

#endif
