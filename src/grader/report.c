#include "grader/report.h"

#include "grader/path_drawing.h"

void report_write_summary(const Suite *suite, const Submission *submission, FILE *file)
{
    const Classification *classification = &submission->classification;
    const DiagnosisInfo *info = &DIAGNOSES[classification->diagnosis];
    fprintf(file, "Passed %d of %d. Diagnosis: %s\n\n%s\n", submission->passed_count,
            suite->case_count, info->name, info->explanation);
    if (submission_has_only_crashes(submission))
        fputs("It failed on every map, so it may be missing, or have a syntax error. Read the end "
              "of its output.\n",
              file);
    else if (info->advice)
        fprintf(file, "%s\n", info->advice);
    if (classification->alternative)
        fprintf(file, "\nUnder these rules the bug %s gives the same paths. %s\n",
                DIAGNOSES[classification->alternative].name,
                DIAGNOSES[classification->alternative].advice);
}

static void write_tail(const char *stream_name, const Message *tail, FILE *file)
{
    if (tail->text[0])
        fprintf(file, "\nThe end of its %s:\n", stream_name);
    Span rest = span_from_string(tail->text);
    for (Span line; !span_is_empty(line = span_take_field(&rest, "\n"));)
        fprintf(file, "  | %s\n", span_to_message(line).text);
}

static void write_legend(const TestCase *test_case, FILE *file)
{
    const char *separator = "  Costs:";
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++) {
        if (test_case->map.tile_counts[terrain] == 0)
            continue;
        fprintf(file, "%s %d (%s) = %s", separator, terrain, TERRAINS[terrain].name,
                terrain_format_cost(test_case->grid.tile_costs[terrain]).text);
        separator = ",";
    }
    fputc('\n', file);
}

/* The command holds the map itself, because no file remains after a run. */
static void write_game_command(const Suite *suite, const TestCase *test_case, FILE *file)
{
    const Map *map = &test_case->map;
    fputs("\nTo step through a correct search on this map, run this and press p:\n  ", file);
    if (test_case->kind == CASE_LARGE) {
        fprintf(file, "bayou --seed %u --size %dx%d", suite->seed, map->width, map->height);
    } else {
        fputs("printf '", file);
        for (Point cell = {}; cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++)
                fprintf(file, "%d%s", map_get_tile(map, cell),
                        cell.x + 1 < map->width ? " " : "\\n");
        fputs("' | bayou --map -", file);
    }
    const GradingQuery *query = &test_case->query;
    fprintf(file, " --from %d,%d --to %d,%d%s\n", query->start.x, query->start.y, query->target.x,
            query->target.y, assignment_format_options(&suite->assignment).text);
}

void report_write_case(const Suite *suite, const Submission *submission, int index, FILE *file)
{
    const TestCase *test_case = suite->cases[index];
    const CaseResult *result = &submission->results[index];
    fprintf(file, "%s\n", result->message.text);
    if (result->status == RESULT_PASSED || result->status == RESULT_SKIPPED)
        return;

    Path path = {};
    if (case_result_has_answer(result)) {
        path = grade_resolve_path(&test_case->query, &result->answer, suite->assignment.notation);
    } else {
        write_tail("standard output", &result->output_tail, file);
        write_tail("standard error", &result->error_tail, file);
    }
    if (submission_has_only_crashes(submission))
        return; /* the map is not the cause */
    fputc('\n', file);
    path_drawing_write(&test_case->query, case_result_has_answer(result) ? &path : nullptr, true,
                       file);
    path_free(&path);
    write_legend(test_case, file);
    write_game_command(suite, test_case, file);
}

void report_write_text(const Suite *suite, const Submission *submission, FILE *file)
{
    report_write_summary(suite, submission, file);
    int index = submission->classification.example_index;
    if (submission->classification.diagnosis == DIAGNOSIS_NONE)
        return;
    fprintf(file, "\nThe smallest failing case: %s\n",
            test_case_format_name(suite->cases[index]).text);
    report_write_case(suite, submission, index, file);
}
