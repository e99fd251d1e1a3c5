#include "grader/gradebook.h"

#include <string.h>

constexpr size_t MAX_EXACT_DIGIT_COUNT = 15; /* of a spreadsheet's numbers */

/* Whether a spreadsheet would evaluate `text` as a formula, or rewrite it as a number or a date. */
static bool needs_text_prefix(const char *text)
{
    size_t length = strlen(text);
    if (text[0] != '0' && length <= MAX_EXACT_DIGIT_COUNT && strspn(text, SPAN_DIGITS) == length)
        return false; /* a plain integer, such as a student's ID, keeps its form */
    return strchr("=+-@ '", text[0]) ||
           (strspn(text, SPAN_DIGITS ".,:/+-eE% ") == length && strpbrk(text, SPAN_DIGITS));
}

static void write_text_field(const char *raw_text, FILE *file)
{
    Message field;
    text_sanitize(field.text, sizeof field.text, raw_text);
    const char *quote = strpbrk(field.text, ",;\"") ? "\"" : "";
    fprintf(file, "%s%s", quote, needs_text_prefix(field.text) ? "'" : "");
    for (const char *byte = field.text; *byte; byte++) {
        if (*byte == '"')
            fputc('"', file);
        fputc(*byte, file);
    }
    fputs(quote, file);
}

void gradebook_write(const Suite *suite, const Submission *submissions, int count, FILE *file)
{
    fputs("submission,passed,total,diagnosis\n", file);
    for (const Submission *submission = submissions; submission < submissions + count;
         submission++) {
        write_text_field(submission->name.text, file);
        fprintf(file, ",%d,%d,%s\n", submission->passed_count, suite->case_count,
                DIAGNOSES[submission->classification.diagnosis].name);
    }
}
