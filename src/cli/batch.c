/* bayou batch: answers every query of a scenario file. */
#include <inttypes.h>
#include <unistd.h>

#include "base/memory.h"
#include "cli/file_arguments.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/subcommand.h"
#include "formats/scenario.h"
#include "os/clock.h"
#include "os/parallel.h"
#include "planning/regions.h"
#include "planning/snapshot.h"

constexpr size_t MAX_REPORTED_MISMATCHES = 10;
constexpr double NS_PER_MS = 1e6;

typedef struct {
    WorldOptions world;
    SearchConfig config;
    bool checks_costs;
    uint32_t job_count;
    const char *scenario_name;
} BatchOptions;

typedef struct {
    double cost;
    int64_t time_ns;
    uint32_t step_count, expanded_count;
    _Atomic bool is_ready; /* set last, which publishes the other fields */
} QueryResult;

typedef struct {
    const BatchOptions *options;
    Grid grid;
    Regions regions;
    Landmarks landmarks;
    const Scenario *scenario;
    QueryResult *results; /* by query */
    _Atomic size_t next_query_index;

    /* Only the main thread uses the rest. */
    Progress progress;
    size_t printed_count;
    size_t unreachable_count, mismatch_count, expanded_count;
    int64_t search_time_ns, preparation_time_ns;
} Batch;

static void answer_query(const Batch *batch, Planner *planner, const Query *query,
                         QueryResult *result)
{
    int64_t start_time_ns = clock_get_monotonic_ns();
    bool has_path = regions_are_connected(&batch->regions, query->start, query->target) &&
                    planner_solve(planner, batch->options->config, query->start, query->target);
    result->time_ns = clock_get_monotonic_ns() - start_time_ns;
    result->cost = has_path ? planner->cost : (double)INFINITY;
    if (has_path) {
        result->step_count = (uint32_t)path_count_steps(&planner->path);
        result->expanded_count = (uint32_t)snapshot_from_planner(planner).expanded_count;
    }
    result->is_ready = true;
}

static void check_cost(Batch *batch, const Query *query, double cost)
{
    if (query_matches_cost(query, cost) || ++batch->mismatch_count > MAX_REPORTED_MISMATCHES)
        return;
    progress_hide(&batch->progress);
    fprintf(stderr, "bayou: line %d: %d,%d to %d,%d costs %.8f, but the file says %.10g\n",
            query->line, query->start.x, query->start.y, query->target.x, query->target.y, cost,
            query->cost);
}

/* Prints rows in the scenario's order, up to the first query that is still unanswered. */
static void print_ready_results(Batch *batch)
{
    size_t query_count = batch->scenario->count;
    while (batch->printed_count < query_count && batch->results[batch->printed_count].is_ready) {
        const Query *query = &batch->scenario->queries[batch->printed_count];
        const QueryResult *result = &batch->results[batch->printed_count++];
        batch->unreachable_count += isinf(result->cost) != 0;
        batch->expanded_count += result->expanded_count;
        batch->search_time_ns += result->time_ns;
        if (batch->progress.is_visible && isatty(STDOUT_FILENO))
            progress_hide(&batch->progress);
        printf("%d\t%d\t%d\t%d\t%.8f\t%" PRIu32 "\t%" PRIu32 "\t%" PRId64 "\n", query->start.x,
               query->start.y, query->target.x, query->target.y, result->cost, result->step_count,
               result->expanded_count, result->time_ns);
        if (batch->options->checks_costs)
            check_cost(batch, query, result->cost);
        progress_update(&batch->progress, batch->printed_count, query_count);
    }
    if (ferror(stdout))
        batch->next_query_index = query_count; /* stops every job */
}

/* Each job takes the next unanswered query. Job 0 runs on the main thread, and also prints. */
static void run_job(void *context, int job_index)
{
    Batch *batch = context;
    Planner planner;
    planner_init(&planner, &batch->grid, &batch->landmarks);
    for (size_t i; (i = batch->next_query_index++) < batch->scenario->count;) {
        answer_query(batch, &planner, &batch->scenario->queries[i], &batch->results[i]);
        if (job_index == 0)
            print_ready_results(batch);
    }
    planner_free(&planner);
}

static void print_summary(const Batch *batch, size_t query_count)
{
    SearchConfig config = batch->options->config;
    fprintf(stderr, "%s: %zu queries, %zu with no path, %zu cells expanded in %.3f ms\n",
            search_config_format_name(config, true).text, query_count, batch->unreachable_count,
            batch->expanded_count, (double)batch->search_time_ns / NS_PER_MS);
    if (search_config_uses_landmarks(config))
        fprintf(stderr, "preparing %d landmarks took another %.3f ms\n", batch->landmarks.count,
                (double)batch->preparation_time_ns / NS_PER_MS);
    if (!search_config_is_optimal(config, &batch->grid.rules))
        fprintf(stderr, "this search can miss the cheapest path\n");
    if (batch->options->checks_costs)
        fprintf(stderr, "check: %zu agree, %zu disagree\n", query_count - batch->mismatch_count,
                batch->mismatch_count);
}

static bool answer_scenario(const World *world, const Scenario *scenario,
                            const BatchOptions *options, Error *error)
{
    Batch batch = {.options = options, .scenario = scenario};
    batch.results = memory_allocate_array(scenario->count, sizeof *batch.results);
    grid_init(&batch.grid, &world->map, &world->rules);
    regions_init(&batch.regions, &batch.grid);
    landmarks_init(&batch.landmarks, &batch.grid);
    if (search_config_uses_landmarks(options->config)) {
        int64_t start_time_ns = clock_get_monotonic_ns();
        progress_prepare_landmarks(&batch.landmarks);
        batch.preparation_time_ns = clock_get_monotonic_ns() - start_time_ns;
    }

    printf("from_x\tfrom_y\tto_x\tto_y\tcost\tsteps\texpanded\tnanos\n");
    batch.progress = progress_create("queries");
    parallel_run_tasks(run_job, &batch, (int)min_size(options->job_count, scenario->count));
    print_ready_results(&batch);
    progress_hide(&batch.progress);
    if (fflush(stdout) == 0 && !ferror(stdout))
        print_summary(&batch, scenario->count);

    free(batch.results);
    landmarks_free(&batch.landmarks);
    regions_free(&batch.regions);
    grid_free(&batch.grid);
    *error = (Error){.code = batch.mismatch_count ? ERROR_CHECK_FAILED : ERROR_NONE};
    return batch.mismatch_count == 0;
}

static bool load_scenario(Scenario *scenario, const World *world, const MapInfo *info,
                          const BatchOptions *options, Error *error)
{
    Reader reader;
    if (!reader_open(&reader, options->scenario_name, error))
        return false;
    if (scenario_read(scenario, &reader, &world->map) && options->checks_costs && !scenario->count)
        reader_fail(&reader, WHOLE_FILE, "the scenario has no queries for --check to compare");
    for (size_t i = 0; i < scenario->count && !reader.has_failed; i++) {
        Error cause;
        if (!setup_validate_start(world, info, scenario->queries[i].start, &cause))
            reader_fail_with_error(&reader, (TextPosition){scenario->queries[i].line, 1}, &cause);
    }
    return reader_close(&reader);
}

static bool run_batch(const Invocation *invocation, Error *error)
{
    const BatchOptions *options = invocation->options;
    if (!options->scenario_name)
        return error_set(error, ERROR_USAGE, "--scen FILE is required");
    const FileArgument files[] = {
        {.label = "--map", .name = options->world.map_name},
        {.label = "--scen", .name = options->scenario_name},
        {"standard output", "-", .is_output = true},
    };
    World world;
    MapInfo info;
    if (!search_options_validate(&options->config, error) ||
        !file_arguments_validate(files, ARRAY_LENGTH(files), error) ||
        !setup_load_explicit_world(&world, &info, &options->world, error))
        return false;
    search_options_warn_if_unused(&options->config);
    Scenario scenario = {};
    bool succeeded = load_scenario(&scenario, &world, &info, options, error) &&
                     answer_scenario(&world, &scenario, options, error);
    scenario_free(&scenario);
    world_free(&world);
    return succeeded;
}

static const Option OPTIONS[] = {
    {"scen", "FILE", "the queries, in Moving AI's format", option_parse_text,
     OPTION_FIELD(BatchOptions, scenario_name)},
    {"check", nullptr, "compare with the file's own lengths", option_parse_flag,
     OPTION_FIELD(BatchOptions, checks_costs)},
    {"jobs", "N", "answer on N threads, in the same order", option_parse_integer,
     OPTION_FIELD(BatchOptions, job_count), .min = 1, .max = PARALLEL_MAX_THREAD_COUNT},
    {},
};

static const BatchOptions DEFAULT_OPTIONS = {.config = SEARCH_CONFIG_DEFAULT, .job_count = 1};

const Subcommand BATCH_SUBCOMMAND = {
    .name = "batch",
    .usage = "(--map FILE | --seed N) --scen FILE [OPTIONS]",
    .summary = "Answer every query of a scenario file",
    .examples = "  bayou batch --map map.txt --scen map.scen --heuristic landmarks --check\n",
    .groups = {{MAP_OPTIONS, offsetof(BatchOptions, world)},
               {RULE_OPTIONS, offsetof(BatchOptions, world.rules)},
               {SEARCH_OPTIONS, offsetof(BatchOptions, config)},
               {.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_batch,
};
