/* bayou grade: runs a student's program, or a whole class's, and names each one's bug. */
#include <unistd.h>

#include "base/memory.h"
#include "cli/option_groups.h"
#include "cli/progress.h"
#include "cli/roster.h"
#include "cli/subcommand.h"
#include "formats/json.h"
#include "formats/writer.h"
#include "grader/gradebook.h"
#include "grader/report.h"
#include "grader/report_json.h"
#include "os/directory.h"
#include "os/parallel.h"

constexpr double MIN_TIMEOUT_S = 0.01;
constexpr double MAX_TIMEOUT_S = 3600;

typedef enum : uint8_t {
    REPORT_TEXT,
    REPORT_JSON,
    REPORT_GRADESCOPE,
    REPORT_FORMAT_COUNT
} ReportFormat;

static const struct {
    const char *name, *extension;
    void (*write)(const Suite *suite, const Submission *submission, FILE *file);
} REPORT_FORMATS[REPORT_FORMAT_COUNT] = {
    [REPORT_TEXT] = {"text", "txt", report_write_text},
    [REPORT_JSON] = {"json", "json", report_write_json},
    [REPORT_GRADESCOPE] = {"gradescope", "json", report_write_gradescope},
};

typedef struct {
    RuleOptions rules;
    Algorithm algorithm;
    uint32_t seed, job_count;
    double timeout_s;
    ReportFormat format;
    bool prints_json, grades_class;
    const char *feedback_directory;
} GradeOptions;

static bool validate_options(const Invocation *invocation, Error *error)
{
    const GradeOptions *options = invocation->options;
    bool has_leading = invocation->leading_operand_count > 0;
    bool has_trailing = invocation->operand_count > invocation->leading_operand_count;
    const char *problem = nullptr;
    if (options->grades_class && !(has_leading && has_trailing))
        problem = "--each requires directories and a command: --each DIR... -- COMMAND...";
    else if (!has_leading && !has_trailing)
        problem = "a command is required, as in: bayou grade -- python3 solve.py";
    else if (!options->grades_class && has_leading && has_trailing)
        problem = "arguments before -- are directories, which require --each";
    else if (!options->grades_class && (options->feedback_directory || options->job_count))
        problem = "--feedback and --jobs require --each";
    else if (options->prints_json && options->format == REPORT_GRADESCOPE)
        problem = "--json cannot be combined with --format gradescope";
    else if (options->grades_class && options->format == REPORT_GRADESCOPE &&
             !options->feedback_directory)
        problem = "--format gradescope holds one submission, so with --each it requires --feedback";
    if (problem)
        return error_set(error, ERROR_USAGE, "%s", problem);
    return (options->format == REPORT_TEXT && !options->prints_json) || json_require_support(error);
}

static ReportFormat get_report_format(const GradeOptions *options)
{
    return options->prints_json ? REPORT_JSON : options->format;
}

/* Runs before any program, so that a bad directory wastes no time. */
static bool prepare_feedback_directory(const char *path, Error *error)
{
    return !path ||
           (directory_create_path(path, error) &&
            (access(path, W_OK) == 0 || error_set_from_errno(error, "cannot write in %s", path))) ||
           error_add_prefix(error, "--feedback");
}

static bool write_feedback(const Suite *suite, const Submission *submission,
                           const GradeOptions *options, Error *error)
{
    ReportFormat format = get_report_format(options);
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/%s.%s", options->feedback_directory, submission->name.text,
                REPORT_FORMATS[format].extension);
    Writer writer;
    if (!writer_open(&writer, path, error))
        return false;
    REPORT_FORMATS[format].write(suite, submission, writer.file);
    return writer_close(&writer, error);
}

static bool report_results(const Suite *suite, const Submission *submissions, int count,
                           const GradeOptions *options, Error *error)
{
    ReportFormat format = get_report_format(options);
    if (options->grades_class && format != REPORT_JSON)
        gradebook_write(suite, submissions, count, stdout);
    else
        for (int i = 0; i < count; i++)
            REPORT_FORMATS[format].write(suite, &submissions[i], stdout);

    /* One report that cannot be written does not keep the others from their students. */
    *error = (Error){};
    bool have_all_passed = true;
    for (int i = 0; i < count; i++) {
        have_all_passed &= submissions[i].passed_count == suite->case_count;
        if (options->grades_class && submission_has_only_crashes(&submissions[i])) {
            Message name;
            text_sanitize(name.text, sizeof name.text, submissions[i].name.text);
            fprintf(stderr, "bayou: warning: %s crashed on every map: its program may be missing\n",
                    name.text);
        }
        if (options->feedback_directory && !write_feedback(suite, &submissions[i], options, error))
            error_add_prefix(error, "--feedback");
    }
    if (!have_all_passed && error->code == ERROR_NONE)
        error->code = ERROR_CHECK_FAILED;
    return error->code == ERROR_NONE;
}

static void update_progress(void *progress, size_t finished_count, size_t total_count)
{
    progress_update(progress, finished_count, total_count);
}

static bool grade_submissions(Submission *submissions, int count, const Invocation *invocation,
                              Error *error)
{
    const GradeOptions *options = invocation->options;
    Assignment assignment = rule_options_resolve(&options->rules, &RULES_DEFAULT);
    Suite suite;
    if (!suite_init(&suite, &assignment, options->seed, error))
        return false;
    Progress progress = progress_create("grading");
    RunSettings settings = {
        .command = invocation->operands + (options->grades_class ? count : 0),
        .timeout_ms = llround(1000 * options->timeout_s),
        .job_count = options->job_count
                         ? (int)options->job_count
                         : min_int(parallel_count_processors(), PROCESS_POOL_MAX_SIZE),
        .requires_heuristic = ALGORITHMS[options->algorithm].uses_heuristic,
        .tolerates_missing_program = options->grades_class || options->format == REPORT_GRADESCOPE,
        .report_progress = update_progress,
        .progress_context = &progress,
    };
    bool succeeded = submission_run_all(submissions, count, &suite, &settings, error);
    progress_hide(&progress);
    succeeded = succeeded && report_results(&suite, submissions, count, options, error);
    suite_free(&suite);
    return succeeded;
}

static bool run_grade(const Invocation *invocation, Error *error)
{
    const GradeOptions *options = invocation->options;
    if (!validate_options(invocation, error))
        return false;
    int count = options->grades_class ? invocation->leading_operand_count : 1;
    Submission *submissions = memory_allocate_array((size_t)count, sizeof *submissions);
    bool succeeded = (!options->grades_class ||
                      roster_init_submissions(submissions, invocation->operands, count, error)) &&
                     prepare_feedback_directory(options->feedback_directory, error) &&
                     grade_submissions(submissions, count, invocation, error);
    for (int i = 0; i < count; i++)
        submission_free(&submissions[i]);
    free(submissions);
    return succeeded;
}

static bool parse_timeout(const Option *, const char *text, void *field, Error *error)
{
    double *timeout_s = field;
    if (text_parse_double(text, timeout_s) && *timeout_s >= MIN_TIMEOUT_S &&
        *timeout_s <= MAX_TIMEOUT_S)
        return true;
    return error_set(error, ERROR_USAGE, "'%.40s' is not a number of seconds from %g to %g", text,
                     MIN_TIMEOUT_S, MAX_TIMEOUT_S);
}

/* The algorithms that find a cheapest path. */
static const char *get_algorithm_name(int index)
{
    return index <= ALGORITHM_UCS ? ALGORITHMS[index].option : nullptr;
}

static const char *get_format_name(int index)
{
    return index < REPORT_FORMAT_COUNT ? REPORT_FORMATS[index].name : nullptr;
}

static const Option OPTIONS[] = {
    {"algo", "NAME", "astar (default), or ucs to allow a search without a heuristic",
     option_parse_choice, OPTION_FIELD(GradeOptions, algorithm), .get_choice = get_algorithm_name},
    {"seed", "N", "selects the suite's maps (1)", option_parse_integer,
     OPTION_FIELD(GradeOptions, seed), .max = UINT32_MAX},
    {"timeout", "S", "seconds for each map (2)", parse_timeout,
     OPTION_FIELD(GradeOptions, timeout_s)},
    {"json", nullptr, "the same as --format json", option_parse_flag,
     OPTION_FIELD(GradeOptions, prints_json)},
    {"format", "NAME", "of a report: text (default), json or gradescope", option_parse_choice,
     OPTION_FIELD(GradeOptions, format), .get_choice = get_format_name},
    {"each", nullptr, "run the command in each DIR, and print a CSV gradebook", option_parse_flag,
     OPTION_FIELD(GradeOptions, grades_class)},
    {"feedback", "DIR", "with --each, write each student's report here", option_parse_text,
     OPTION_FIELD(GradeOptions, feedback_directory)},
    {"jobs", "N", "with --each, programs at once (one for each processor)", option_parse_integer,
     OPTION_FIELD(GradeOptions, job_count), .min = 1, .max = PROCESS_POOL_MAX_SIZE},
    {},
};

static const GradeOptions DEFAULT_OPTIONS = {
    .algorithm = ALGORITHM_ASTAR, .seed = 1, .timeout_s = 2};

const Subcommand GRADE_SUBCOMMAND = {
    .name = "grade",
    .usage = "[OPTIONS] [--each DIR...] -- COMMAND...",
    .summary = "Run COMMAND MAPFILE X1 Y1 X2 Y2 on test maps, and name its bug",
    .examples = "  bayou grade -- python3 solve.py\n"
                "  bayou grade --preset alligator --algo ucs --json -- ./solve\n"
                "  bayou grade --each class/*/ --feedback reports -- ./solve > marks.csv\n",
    .groups = {{RULE_OPTIONS, offsetof(GradeOptions, rules)},
               {NOTATION_OPTIONS, offsetof(GradeOptions, rules)},
               {.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .max_operand_count = INT_MAX,
    .run = run_grade,
};
