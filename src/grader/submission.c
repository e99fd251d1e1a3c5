#include "grader/submission.h"

#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "formats/text_map.h"
#include "os/temporary_directory.h"

constexpr int QUERY_ARGUMENT_COUNT = 5;

typedef struct {
    const Suite *suite;
    const RunSettings *settings;
    Submission *submissions;
    int count, started_count;
    size_t finished_case_count;

    ProcessPool pool;
    Submission *running[PROCESS_POOL_MAX_SIZE]; /* by the pool's index */
    char map_directory[PATH_MAX];
} Scheduler;

/* Writes a new file for every run, because a program may have changed the last one. */
static bool write_map_file(const char *path, const Map *map, Error *error)
{
    unlink(path);
    FILE *file = fopen(path, "wx");
    if (file)
        text_map_write_digits(map, ' ', file);
    return (file && fclose(file) == 0) || error_set_from_errno(error, "cannot write %s", path);
}

static bool start_case(Scheduler *scheduler, int slot, Error *error)
{
    const Submission *submission = scheduler->running[slot];
    const TestCase *test_case = scheduler->suite->cases[submission->finished_count];
    char map_path[PATH_MAX];
    text_format(map_path, sizeof map_path, "%s/map%d.txt", scheduler->map_directory, slot);
    if (!write_map_file(map_path, &test_case->map, error))
        return false;

    char *const *command = scheduler->settings->command;
    size_t word_count = 0;
    while (command[word_count])
        word_count++;
    char **arguments =
        (char **)memory_allocate_array(word_count + QUERY_ARGUMENT_COUNT + 1, sizeof(char *));
    memcpy((void *)arguments, (const void *)command, word_count * sizeof(char *));
    arguments[word_count++] = map_path;

    const GradingQuery *query = &test_case->query;
    const int coordinates[] = {query->start.x, query->start.y, query->target.x, query->target.y};
    Message words[ARRAY_LENGTH(coordinates)];
    for (int i = 0; i < ARRAY_LENGTH(coordinates); i++) {
        words[i] = message_format("%d", coordinates[i]);
        arguments[word_count++] = words[i].text;
    }
    bool has_started = process_pool_start(&scheduler->pool, slot, arguments, submission->directory,
                                          scheduler->settings->timeout_ms, error);
    free((void *)arguments);
    return has_started;
}

/* A program that hangs on two small maps in a row would only use up the other timeouts too. */
static bool is_hanging(const Submission *submission, const Suite *suite)
{
    int last = submission->finished_count - 1;
    return last > 0 && suite->cases[last]->kind == CASE_SMALL &&
           submission->results[last].status == RESULT_TIMEOUT &&
           submission->results[last - 1].status == RESULT_TIMEOUT;
}

static void append_result(Scheduler *scheduler, Submission *submission, const CaseResult *result)
{
    submission->results[submission->finished_count++] = *result;
    submission->passed_count += result->status == RESULT_PASSED;
    scheduler->finished_case_count++;
}

static void record_result(Scheduler *scheduler, int slot, const CaseResult *result)
{
    const Suite *suite = scheduler->suite;
    Submission *submission = scheduler->running[slot];
    append_result(scheduler, submission, result);
    if (is_hanging(submission, suite))
        while (submission->finished_count < suite->case_count)
            append_result(scheduler, submission,
                          &(CaseResult){.message = {"Not run, after two timeouts in a row."}});
    if (submission->finished_count == suite->case_count) {
        submission->classification = classifier_diagnose(suite, submission->results);
        scheduler->running[slot] = nullptr;
    }
    scheduler->settings->report_progress(scheduler->settings->progress_context,
                                         scheduler->finished_case_count,
                                         (size_t)scheduler->count * (size_t)suite->case_count);
}

/* Starts the next case of the slot's submission, or else of the next submission, if any remains. */
static bool fill_slot(Scheduler *scheduler, int slot, Error *error)
{
    const RunSettings *settings = scheduler->settings;
    while (scheduler->running[slot] || scheduler->started_count < scheduler->count) {
        if (!scheduler->running[slot])
            scheduler->running[slot] = &scheduler->submissions[scheduler->started_count++];
        if (start_case(scheduler, slot, error))
            break;
        if (!strchr(settings->command[0], '/') && access(settings->command[0], F_OK) == 0)
            text_append(
                error->message, sizeof error->message,
                "; for the file here, put ./ or its interpreter (such as python3) before it");

        /* A program that is looked up in PATH is the instructor's, not the student's. */
        if (error->code != ERROR_INVALID_INPUT || !settings->tolerates_missing_program ||
            !strchr(settings->command[0], '/'))
            return false;
        record_result(
            scheduler, slot,
            &(CaseResult){RESULT_CRASH, .message = message_format("Bayou %s.", error->message)});
    }
    return true;
}

static bool run_scheduler(Scheduler *scheduler, Error *error)
{
    const Suite *suite = scheduler->suite;
    for (int slot = 0; slot < scheduler->settings->job_count; slot++)
        if (!fill_slot(scheduler, slot, error))
            return false;
    for (int slot; (slot = process_pool_wait(&scheduler->pool)) >= 0;) {
        CaseResult result =
            case_result_create(suite->cases[scheduler->running[slot]->finished_count],
                               &scheduler->pool.processes[slot], suite->assignment.notation,
                               scheduler->settings->requires_heuristic);
        record_result(scheduler, slot, &result);
        if (!fill_slot(scheduler, slot, error))
            return false;
    }
    return scheduler->finished_case_count == (size_t)scheduler->count * (size_t)suite->case_count ||
           error_set(error, ERROR_SYSTEM, "interrupted by a signal");
}

bool submission_run_all(Submission *submissions, int count, const Suite *suite,
                        const RunSettings *settings, Error *error)
{
    Scheduler scheduler = {suite, settings, submissions, .count = count};
    if (!process_pool_init(&scheduler.pool, error))
        return false;
    bool succeeded = temporary_directory_create(scheduler.map_directory, error);
    if (succeeded) {
        succeeded = run_scheduler(&scheduler, error);
        process_pool_stop_all(&scheduler.pool);
        temporary_directory_remove(scheduler.map_directory);
    }
    process_pool_free(&scheduler.pool);
    return succeeded;
}

void submission_free(Submission *submission)
{
    for (int i = 0; i < submission->finished_count; i++)
        case_result_free(&submission->results[i]);
}

bool submission_has_only_crashes(const Submission *submission)
{
    for (int i = 0; i < submission->finished_count; i++)
        if (submission->results[i].status != RESULT_CRASH)
            return false;
    return true;
}
