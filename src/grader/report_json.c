#include "grader/report_json.h"

#include "formats/json.h"
#include "grader/report.h"

constexpr int SUMMARY_INDEX = -1;

static void write_member(const char *key, const char *text, FILE *file)
{
    fprintf(file, ",\"%s\":", key);
    json_write_string(file, text);
}

/* Writes a case's text report, or with SUMMARY_INDEX the summary, as a string member. */
static void write_report_member(const char *key, const Suite *suite, const Submission *submission,
                                int index, FILE *file)
{
    char text[1 << 14] = ""; /* twice the largest report */
    FILE *stream = fmemopen(text, sizeof text - 1, "w");
    if (stream) {
        if (index == SUMMARY_INDEX)
            report_write_summary(suite, submission, stream);
        else
            report_write_case(suite, submission, index, stream);
        fclose(stream);
    }
    write_member(key, text, file);
}

static void write_case(const TestCase *test_case, const CaseResult *result, FILE *file)
{
    static const char *const STATUS_NAMES[] = {
        [RESULT_SKIPPED] = "skipped",
        [RESULT_PASSED] = "passed",
        [RESULT_WRONG] = "wrong",
        [RESULT_UNINFORMED] = "no-heuristic",
        [RESULT_TIMEOUT] = "timeout",
        [RESULT_CRASH] = "crash",
        [RESULT_UNREADABLE] = "unreadable-output",
    };
    const GradingQuery *query = &test_case->query;
    fprintf(file, "{\"passed\":%s", json_format_boolean(result->status == RESULT_PASSED));
    write_member("name", test_case_format_name(test_case).text, file);
    write_member("status", STATUS_NAMES[result->status], file);
    fprintf(file,
            ",\"width\":%d,\"height\":%d,\"from\":[%d,%d],\"to\":[%d,%d],\"cost\":%s,\"best\":%s",
            test_case->map.width, test_case->map.height, query->start.x, query->start.y,
            query->target.x, query->target.y,
            json_format_cost(case_result_has_answer(result) ? result->grade.cost : INFINITY).text,
            json_format_cost(query->best_cost).text);
    write_member("message", result->message.text, file);
    if (result->status != RESULT_PASSED) {
        write_member("stdout", result->output_tail.text, file);
        write_member("stderr", result->error_tail.text, file);
    }
    fputc('}', file);
}

void report_write_json(const Suite *suite, const Submission *submission, FILE *file)
{
    const Classification *classification = &submission->classification;
    fprintf(file, "{\"passed\":%d,\"total\":%d,\"seed\":%u", submission->passed_count,
            suite->case_count, suite->seed);
    if (submission->directory)
        write_member("submission", submission->name.text, file);
    write_member("diagnosis", DIAGNOSES[classification->diagnosis].name, file);
    write_report_member("summary", suite, submission, SUMMARY_INDEX, file);
    if (classification->diagnosis != DIAGNOSIS_NONE)
        write_report_member("example", suite, submission, classification->example_index, file);
    fputs(",\"cases\":[", file);
    for (int i = 0; i < suite->case_count; i++) {
        fputs(i ? "," : "", file);
        write_case(suite->cases[i], &submission->results[i], file);
    }
    fputs("]}\n", file);
}

/* The format "text" keeps Gradescope from rendering a program's output as HTML. */
void report_write_gradescope(const Suite *suite, const Submission *submission, FILE *file)
{
    fprintf(file, "{\"score\":%d,\"output_format\":\"text\",\"test_output_format\":\"text\"",
            submission->passed_count);
    write_report_member("output", suite, submission, SUMMARY_INDEX, file);
    fprintf(file, ",\"extra_data\":{\"diagnosis\":\"%s\",\"seed\":%u},\"tests\":[",
            DIAGNOSES[submission->classification.diagnosis].name, suite->seed);
    for (int i = 0; i < suite->case_count; i++) {
        bool has_passed = submission->results[i].status == RESULT_PASSED;
        fprintf(file, "%s\n{\"score\":%d,\"max_score\":1,\"status\":\"%s\"", i ? "," : "",
                has_passed, has_passed ? "passed" : "failed");
        write_member("name", test_case_format_name(suite->cases[i]).text, file);
        write_report_member("output", suite, submission, i, file);
        fputc('}', file);
    }
    fputs("]}\n", file);
}
