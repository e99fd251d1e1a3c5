#include "grader/case_result.h"

#include <string.h>

#include "formats/answer_file.h"

constexpr size_t MAX_TAIL_SIZE = 480;
constexpr int MAX_TAIL_LINE_COUNT = 8;

/* Returns the last lines of `stream`, with every control character but the newline replaced. */
static Message format_tail(const ProcessStream *stream)
{
    const char *end = stream->bytes + stream->size;
    const char *limit = end - min_size(stream->size, MAX_TAIL_SIZE);
    const char *start = end;
    for (int line_count = 0; start > limit; start--)
        if (start[-1] == '\n' && start < end && ++line_count == MAX_TAIL_LINE_COUNT)
            break;

    Message tail = {};
    while (start < end) {
        Message line = {};
        for (size_t length = 0; start < end && *start != '\n'; start++)
            if (*start != '\r')
                line.text[length++] = (char)(*start == '\t' || !*start ? ' ' : *start);
        start += start < end;
        Message sanitized;
        text_sanitize(sanitized.text, sizeof sanitized.text, line.text);
        message_append(&tail, "%s\n", sanitized.text);
    }
    return tail;
}

static void set_status(CaseResult *result, ResultStatus status, Message message)
{
    result->status = status;
    result->message = message;
}

static void grade_output(CaseResult *result, const TestCase *test_case, const Process *process,
                         PathNotation notation)
{
    Reader reader;
    Error error;
    reader_open_memory(&reader, "output", process->output.bytes, process->output.size, &error);
    answer_file_read(&result->answer, &reader, &test_case->grid);
    bool is_readable = reader_close(&reader);

    /* Like `bayou plan`, a program may report that there is no path with a nonzero status. */
    if (process->code != 0 && !(is_readable && result->answer.path.count == 0)) {
        set_status(result, RESULT_CRASH,
                   message_format("It exited with status %d.", process->code));
    } else if (!is_readable) {
        set_status(result, RESULT_UNREADABLE,
                   process->output.size ? message_format("Unreadable %s.", error.message)
                                        : message_format("It printed nothing."));
    } else {
        result->grade = grade_answer(&test_case->query, &result->answer, notation);
        set_status(result, result->grade.is_correct ? RESULT_PASSED : RESULT_WRONG,
                   result->grade.verdict);
    }
}

CaseResult case_result_create(const TestCase *test_case, const Process *process,
                              PathNotation notation, bool requires_heuristic)
{
    CaseResult result = {};
    switch (process->outcome) {
    case PROCESS_EXITED:
        grade_output(&result, test_case, process, notation);
        break;
    case PROCESS_SIGNALED:
        set_status(&result, RESULT_CRASH,
                   message_format("It was killed by signal %d (%s).", process->code,
                                  strsignal(process->code)));
        break;
    case PROCESS_TIMED_OUT:
        set_status(&result, RESULT_TIMEOUT,
                   message_format("It was still running at the timeout, which --timeout sets."));
        break;
    case PROCESS_OUTPUT_EXCEEDED:
        set_status(&result, RESULT_UNREADABLE,
                   message_format("It printed more than the limit of %zu MB.",
                                  PROCESS_MAX_OUTPUT_SIZE >> 20));
        break;
    }
    if (result.status == RESULT_PASSED && requires_heuristic && test_case->kind == CASE_HEURISTIC &&
        result.answer.expanded_count >= (double)test_case->ucs_expanded_count)
        set_status(&result, RESULT_UNINFORMED,
                   message_format("The path is right, but it expanded %.0f cells. A* needs about "
                                  "%zu here, and uniform-cost search more than %zu.",
                                  result.answer.expanded_count, result.answer.path.count,
                                  test_case->ucs_expanded_count));
    if (result.status != RESULT_PASSED) {
        result.output_tail = format_tail(&process->output);
        result.error_tail = format_tail(&process->error_output);
    }
    return result;
}

void case_result_free(CaseResult *result)
{
    answer_free(&result->answer);
}
