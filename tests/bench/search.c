/*
 * Times Bayou, its release 1.0.0, Boost.Graph and libtcod on the same maps and queries, and checks
 * that their costs agree.
 *
 * Usage: search RELEASE_LIBRARY SEED MOVINGAI_DIRECTORY [WORKLOAD] [WIDTH] [jps]
 * WORKLOAD and WIDTH select rows, and `jps` selects only the table of jump point search.
 */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "map/generator.h"
#include "map/noise.h"
#include "search_trial.h"

typedef struct {
    const char *name;
    MapStyle style;
    bool is_picture;
    int moves;
    double water_cost, desert_cost; /* 0 selects the walker's cost */
} Workload;

static const Workload WORKLOADS[] = {
    {"landscape", STYLE_LANDSCAPE, false, 8, 0, 0},
    {"4-moves", STYLE_LANDSCAPE, false, 4, 0, 0},
    {"no-water", STYLE_LANDSCAPE, false, 8, COST_BLOCKED, 0},
    {"picture", STYLE_LANDSCAPE, true, 8, 0, 0},
    {"maze", STYLE_MAZE, false, 8, 0, 0},
    {"extremes", STYLE_LANDSCAPE, false, 8, COST_MAX, COST_MIN},
};

typedef struct {
    Size size;
    int map_count; /* for the first workload; the others use one map */
    int query_count;
} Scale;

static const Scale SCALES[] = {{{120, 60}, 4, 400}, {{512, 512}, 3, 20}, {{2048, 2048}, 2, 5}};

/* On maps this wide, there are fewer rounds, and only the first workload runs by default. */
constexpr int LARGE_WIDTH = 2048;

static const char *const MOVINGAI_MAPS[] = {"AR0011SR", "Aftershock", "Berlin_0_256",
                                            "den520d",  "16room_000", "random512-20-0"};
constexpr int MOVINGAI_QUERY_COUNT = 200;

typedef enum : uint8_t {
    SOLVER_TCOD,
    SOLVER_BOOST_UCS,
    SOLVER_BOOST_ASTAR,
    SOLVER_RELEASE_UCS,
    SOLVER_UCS,
    SOLVER_RELEASE_EUCLID,
    SOLVER_EUCLID,
    SOLVER_OCTILE,
    SOLVER_RELEASE_LANDMARKS,
    SOLVER_LANDMARKS,
    SOLVER_RELEASE_OCTILE, /* the table of jump point search needs only the solvers from here on */
    SOLVER_JPS_OCTILE,
    SOLVER_JPS_LANDMARKS,
    SOLVER_COUNT
} SolverId;

constexpr SearchConfig UCS = {ALGORITHM_UCS, HEURISTIC_EUCLID, 1};
constexpr SearchConfig EUCLID = {ALGORITHM_ASTAR, HEURISTIC_EUCLID, 1};
constexpr SearchConfig OCTILE = {ALGORITHM_ASTAR, HEURISTIC_OCTILE, 1};
constexpr SearchConfig LANDMARKS = {ALGORITHM_ASTAR, HEURISTIC_LANDMARKS, 1};

static const Solver SOLVERS[SOLVER_COUNT] = {
    [SOLVER_BOOST_UCS] = {"Boost UCS", LIBRARY_BOOST, UCS},
    [SOLVER_BOOST_ASTAR] = {"Boost A*", LIBRARY_BOOST, OCTILE},
    [SOLVER_TCOD] = {"libtcod", LIBRARY_TCOD, OCTILE},
    [SOLVER_RELEASE_UCS] = {"1.0 UCS", LIBRARY_RELEASE, UCS},
    [SOLVER_UCS] = {"UCS", LIBRARY_BAYOU, UCS},
    [SOLVER_RELEASE_EUCLID] = {"1.0 euclid", LIBRARY_RELEASE, EUCLID},
    [SOLVER_EUCLID] = {"euclid", LIBRARY_BAYOU, EUCLID},
    [SOLVER_RELEASE_OCTILE] = {"1.0 octile", LIBRARY_RELEASE, OCTILE},
    [SOLVER_OCTILE] = {"octile", LIBRARY_BAYOU, OCTILE},
    [SOLVER_RELEASE_LANDMARKS] = {"1.0 landmarks", LIBRARY_RELEASE, LANDMARKS},
    [SOLVER_LANDMARKS] = {"landmarks", LIBRARY_BAYOU, LANDMARKS},
    [SOLVER_JPS_OCTILE] = {"jps octile", LIBRARY_BAYOU, SEARCH_CONFIG_FASTEST},
    [SOLVER_JPS_LANDMARKS] = {"jps landmarks",
                              LIBRARY_BAYOU,
                              {ALGORITHM_JPS, HEURISTIC_LANDMARKS, 1}},
};

/* Each column shows one solver's time, and its speedups over 1.0.0 and over Boost. */
static const struct {
    SolverId solver, release, boost;
} COLUMNS[] = {
    {SOLVER_UCS, SOLVER_RELEASE_UCS, SOLVER_BOOST_UCS},
    {SOLVER_EUCLID, SOLVER_RELEASE_EUCLID, SOLVER_BOOST_ASTAR},
    {SOLVER_OCTILE, SOLVER_RELEASE_OCTILE, SOLVER_BOOST_ASTAR},
    {SOLVER_LANDMARKS, SOLVER_RELEASE_LANDMARKS, SOLVER_BOOST_ASTAR},
};

/* Mean times in milliseconds, or 0 for a solver that did not run. */
typedef struct {
    Message label;
    double query_ms[SOLVER_COUNT];
    double preparation_ms[PREPARATION_COUNT];
} Result;

typedef struct {
    uint32_t seed;
    const char *movingai_directory;
    const char *workload; /* nullptr selects all */
    uint32_t width;       /* 0 selects all */
    bool is_jps_only;
} Options;

static const ReleasePeerOps *release_ops;

static void paint_speeds(Map *map, uint32_t seed)
{
    for (int speed = 20; speed <= 350; speed++)
        map_add_numeric_tile(map, 100.0 / speed);
    Noise noise;
    noise_init(&noise, seed, 24, map->width);
    for (int y = 0; y < map->height; y++) {
        const int16_t *row = noise_compute_row(&noise, y);
        for (int x = 0; x < map->width; x++) {
            int index = clamp_int(row[x] * 600 / NOISE_RANGE - 130, 0, 330);
            map_set_tile(map, (Point){x, y}, (Tile)(TERRAIN_COUNT + index));
        }
    }
    noise_free(&noise);
}

static void create_world(World *world, const Workload *workload, Size size, uint32_t seed)
{
    world_init(world);
    generator_create_world(world, workload->style, seed, size);
    world->rules.moves = workload->moves;
    world->rules.cost_overrides[TERRAIN_WATER] = workload->water_cost;
    world->rules.cost_overrides[TERRAIN_DESERT] = workload->desert_cost;
    if (workload->is_picture)
        paint_speeds(&world->map, seed);
}

/* Adds `weight` times each solver's best of the interleaved rounds to `result`. */
static void run_trial(Trial *trial, SolverId first_solver, double weight, Result *result)
{
    for (Preparation preparation = 0; preparation < PREPARATION_COUNT; preparation++)
        result->preparation_ms[preparation] += weight * trial_time_preparation(trial, preparation);
    double best_ms[SOLVER_COUNT] = {};
    bool is_large = trial->world.map.width >= LARGE_WIDTH;
    for (int round = 0; round < (is_large ? 2 : 3); round++) {
        for (SolverId id = first_solver; id < SOLVER_COUNT; id++) {
            Library library = SOLVERS[id].library;
            bool runs_once = library == LIBRARY_TCOD || (library == LIBRARY_BOOST && is_large);
            if ((runs_once && round > 0) || (library == LIBRARY_RELEASE && !release_ops))
                continue;
            double time_ms = trial_time_queries(trial, &SOLVERS[id]);
            best_ms[id] = round > 0 ? fmin(best_ms[id], time_ms) : time_ms;
        }
    }
    for (SolverId id = 0; id < SOLVER_COUNT; id++)
        result->query_ms[id] += weight * best_ms[id];
    trial_free(trial);
}

static Result run_workload(const Workload *workload, const Scale *scale, const Options *options)
{
    bool is_first = workload == WORKLOADS;
    int map_count = is_first ? scale->map_count : 1;
    SolverId first_solver = is_first ? SOLVER_TCOD : SOLVER_BOOST_UCS;
    if (options->is_jps_only)
        first_solver = SOLVER_RELEASE_OCTILE;
    Result result = {.label = message_format("%-9s %4dx%d", workload->name, scale->size.width,
                                             scale->size.height)};
    for (uint32_t seed = options->seed; seed < options->seed + (uint32_t)map_count; seed++) {
        Trial trial = {.release_ops = release_ops, .query_count = scale->query_count};
        create_world(&trial.world, workload, scale->size, seed);
        trial_init(&trial);
        trial_select_queries(&trial, seed);
        run_trial(&trial, first_solver, 1.0 / map_count, &result);
    }
    return result;
}

static void print_speedup(double baseline_ms, double time_ms)
{
    if (baseline_ms > 0)
        printf(" %6.2f", baseline_ms / time_ms);
    else
        printf(" %6s", "-");
}

static void print_astar_header()
{
    printf("Milliseconds of CPU time for a query, then times faster than 1.0 and than Boost\n%19s",
           "");
    for (int i = 0; i < ARRAY_LENGTH(COLUMNS); i++)
        printf(" | %9s %6s %6s", SOLVERS[COLUMNS[i].solver].name, "1.0", "Boost");
    printf(" | libtcod\n");
}

static void print_astar_row(const Result *result)
{
    printf("%-19s", result->label.text);
    for (int i = 0; i < ARRAY_LENGTH(COLUMNS); i++) {
        double time_ms = result->query_ms[COLUMNS[i].solver];
        printf(" | %9.3f", time_ms);
        print_speedup(result->query_ms[COLUMNS[i].release], time_ms);
        print_speedup(result->query_ms[COLUMNS[i].boost], time_ms);
    }
    printf(result->query_ms[SOLVER_TCOD] > 0 ? " | %7.3f\n" : " |\n",
           result->query_ms[SOLVER_TCOD]);
    fflush(stdout);
}

static void print_jps_header()
{
    printf(
        "\nJump point search: milliseconds for a query, then times faster than 1.0's A* octile.\n"
        "Preparation: jps in ms for a million cells; landmarks in ms, then times faster than 1.0.\n"
        "%19s | %9s %6s | %9s %6s | %5s | %9s %6s | %9s %6s\n",
        "", "octile", "1.0", "landmarks", "1.0", "jps", "1 thread", "1.0", "2 threads", "1.0");
}

static void print_jps_row(const Result *result)
{
    printf("%-19s", result->label.text);
    for (SolverId id = SOLVER_JPS_OCTILE; id <= SOLVER_JPS_LANDMARKS; id++) {
        printf(" | %9.4f", result->query_ms[id]);
        print_speedup(result->query_ms[SOLVER_RELEASE_OCTILE], result->query_ms[id]);
    }
    printf(" | %5.1f", result->preparation_ms[PREPARATION_JUMPS]);
    for (Preparation id = PREPARATION_ONE_THREAD; id <= PREPARATION_TWO_THREADS; id++) {
        printf(" | %9.1f", result->preparation_ms[id]);
        print_speedup(result->preparation_ms[PREPARATION_RELEASE], result->preparation_ms[id]);
    }
    printf("\n");
    fflush(stdout);
}

static bool is_workload_selected(const Options *options, const char *name)
{
    return !options->workload || strcmp(options->workload, name) == 0;
}

static void run_generated_maps(const Options *options)
{
    Result results[ARRAY_LENGTH(WORKLOADS) * ARRAY_LENGTH(SCALES)];
    int count = 0;
    if (!options->is_jps_only)
        print_astar_header();
    for (int i = 0; i < ARRAY_LENGTH(WORKLOADS); i++) {
        for (int j = 0; j < ARRAY_LENGTH(SCALES); j++) {
            int width = SCALES[j].size.width;
            bool is_default = i == 0 || width < LARGE_WIDTH;
            if (!is_workload_selected(options, WORKLOADS[i].name) ||
                !(options->width ? (int)options->width == width : is_default))
                continue;
            results[count++] = run_workload(&WORKLOADS[i], &SCALES[j], options);
            if (!options->is_jps_only)
                print_astar_row(&results[count - 1]);
        }
    }
    print_jps_header();
    for (int i = 0; i < count; i++)
        print_jps_row(&results[i]);
}

/* Updates `count` geometric means of `sample_count` samples with one more sample each. */
static void update_geometric_means(double *means, const double *samples, int count,
                                   int sample_count)
{
    for (int i = 0; i < count; i++)
        means[i] = pow(pow(means[i], sample_count) * samples[i], 1.0 / (sample_count + 1));
}

static void run_movingai_maps(const char *directory)
{
    Result mean = {.label = message_format("geometric mean")};
    for (int i = 0; i < ARRAY_LENGTH(MOVINGAI_MAPS); i++) {
        Trial trial = {.release_ops = release_ops, .query_count = MOVINGAI_QUERY_COUNT};
        trial_load_scenario(&trial, directory, MOVINGAI_MAPS[i]);
        Result result = {.label = message_format("%s", MOVINGAI_MAPS[i])};
        run_trial(&trial, SOLVER_RELEASE_OCTILE, 1, &result);
        print_jps_row(&result);
        update_geometric_means(mean.query_ms, result.query_ms, SOLVER_COUNT, i);
        update_geometric_means(mean.preparation_ms, result.preparation_ms, PREPARATION_COUNT, i);
    }
    print_jps_row(&mean);
}

int main(int argc, char **argv)
{
    Options options = {};
    if (argc < 4 || !text_parse_integer(argv[2], UINT32_MAX, &options.seed)) {
        fprintf(stderr,
                "usage: search RELEASE_LIBRARY SEED MOVINGAI_DIRECTORY [WORKLOAD] [WIDTH] [jps]\n");
        return EXIT_FAILURE;
    }
    options.movingai_directory = argv[3];
    for (int i = 4; i < argc; i++) {
        if (strcmp(argv[i], "jps") == 0)
            options.is_jps_only = true;
        else if (!text_parse_integer(argv[i], MAP_MAX_SIDE, &options.width))
            options.workload = argv[i];
    }
    void *library = dlopen(argv[1], RTLD_NOW);
    if (library)
        release_ops = dlsym(library, "RELEASE_PEER");
    else
        printf("Skipping the 1.0 columns: %s\n", dlerror());

    run_generated_maps(&options);
    if (!*options.movingai_directory)
        printf("Skipping the Moving AI maps: MOVINGAI_DIRECTORY is not set.\n");
    else if (is_workload_selected(&options, "movingai") && !options.width)
        run_movingai_maps(options.movingai_directory);
    return EXIT_SUCCESS;
}
