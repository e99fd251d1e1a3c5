/* bayou gen: writes a map, or a scenario of random queries with their costs. */
#include "base/rng.h"
#include "cli/file_arguments.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "cli/subcommand.h"
#include "formats/scenario.h"
#include "formats/writer.h"
#include "map/generator.h"
#include "planning/planner.h"
#include "planning/regions.h"

constexpr uint32_t QUERY_RNG_STREAM = 100;
constexpr uint32_t MIN_QUERIES_FOR_LANDMARKS = 100; /* amortizes the preparation */
constexpr int MAX_SAMPLE_ATTEMPTS = 100;

typedef struct {
    WorldOptions world;
    const char *output_name;
    MapFormat format;
    uint32_t query_count;
} GenOptions;

/* Samples cells from the largest region, so that every query has a path. */
typedef struct {
    Grid grid;
    Regions regions;
    Point anchor; /* any cell of that region */
    Rng rng;
} QuerySampler;

static Point sample_cell(QuerySampler *sampler)
{
    Point cell = {};
    for (int attempt = 0; attempt < MAX_SAMPLE_ATTEMPTS; attempt++) {
        cell.x = rng_get_in_range(&sampler->rng, 0, sampler->grid.map->width - 1);
        cell.y = rng_get_in_range(&sampler->rng, 0, sampler->grid.map->height - 1);
        if (regions_are_connected(&sampler->regions, sampler->anchor, cell))
            return cell;
    }
    return regions_find_nearest_in_largest(&sampler->regions, cell, &cell) ? cell : sampler->anchor;
}

static Query sample_query(QuerySampler *sampler)
{
    Query query = {.start = sample_cell(sampler)};
    query.target = sample_cell(sampler);
    if (point_equals(query.start, query.target))
        query.target = sample_cell(sampler);
    /* The region has at least two cells, so the start has a neighbor to fall back on. */
    for (Direction direction = 0;
         direction < DIRECTION_COUNT && point_equals(query.start, query.target); direction++) {
        Point neighbor = point_add(query.start, DIRECTION_VECTORS[direction]);
        if (grid_can_step(&sampler->grid, query.start, neighbor))
            query.target = neighbor;
    }
    return query;
}

static void write_queries(QuerySampler *sampler, const World *world, uint32_t query_count,
                          FILE *file)
{
    Landmarks landmarks;
    Planner planner;
    landmarks_init(&landmarks, &sampler->grid);
    planner_init(&planner, &sampler->grid, &landmarks);
    SearchConfig config = SEARCH_CONFIG_FASTEST;
    if (query_count >= MIN_QUERIES_FOR_LANDMARKS) {
        config.heuristic = HEURISTIC_LANDMARKS;
        progress_prepare_landmarks(&landmarks);
    }

    Message map_name = world->is_generated ? message_format("seed-%u", world->seed)
                                           : message_format("%s", world->name);
    Progress progress = progress_create("queries");
    progress.is_enabled &= file != stdout;
    scenario_write_header(file);
    for (uint32_t i = 0; i < query_count && !ferror(file); i++) {
        Query query = sample_query(sampler);
        planner_solve(&planner, config, query.start, query.target);
        query.cost = planner.cost;
        scenario_write_query(file, map_name.text, &world->map, &query);
        progress_update(&progress, i, query_count);
    }
    progress_hide(&progress);
    planner_free(&planner);
    landmarks_free(&landmarks);
}

static bool write_scenario(const World *world, const GenOptions *options, Error *error)
{
    QuerySampler sampler = {.rng = rng_create(options->world.seed.value, QUERY_RNG_STREAM)};
    grid_init(&sampler.grid, &world->map, &world->rules);
    regions_init(&sampler.regions, &sampler.grid);
    Writer writer;
    bool succeeded = false;
    if (!regions_find_nearest_in_largest(&sampler.regions, (Point){}, &sampler.anchor)) {
        error_set(error, ERROR_INVALID_INPUT, "--queries: the map has no legal step");
    } else if (writer_open(&writer, options->output_name, error)) {
        write_queries(&sampler, world, options->query_count, writer.file);
        succeeded = writer_close(&writer, error);
    }
    regions_free(&sampler.regions);
    grid_free(&sampler.grid);
    return succeeded;
}

static bool generate_scenario(const GenOptions *options, Error *error)
{
    if (options->format != MAP_AS_TEXT)
        return error_set(error, ERROR_USAGE, "--format does not apply to --queries");
    WorldOptions world_options = options->world;
    if (world_options.map_name)
        world_options.seed.is_set = false; /* the seed then selects only the queries */
    World world;
    if (!writer_validate_extension(options->output_name, "a scenario", "scen txt", error) ||
        !setup_load_explicit_world(&world, &(MapInfo){}, &world_options, error))
        return false;
    bool succeeded = write_scenario(&world, options, error);
    world_free(&world);
    return succeeded;
}

static bool has_settings(const Rules *rules)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (rules->cost_overrides[terrain] > 0)
            return true;
    return rules->moves != RULES_DEFAULT.moves;
}

/* Reports what a reader of the file needs to know, because the format cannot store it. */
static void print_format_notes(const World *world, MapFormat format)
{
    if (format == MAP_AS_DIGITS && world->map.tile_counts[TERRAIN_ROCK] > 0)
        fprintf(stderr, "bayou: rock is written as %d; read it with --legend %d=rock\n",
                TERRAIN_ROCK, TERRAIN_ROCK);
    if (format == MAP_AS_DIGITS && map_file_has_ambiguous_digits(&world->map))
        fputs("bayou: these digits alone are ambiguous, so a first line declares them terrains\n",
              stderr);
    if (format == MAP_AS_DIGITS && has_settings(&world->rules))
        fputs("bayou: a digit grid holds no costs or moves; give them when you read it\n", stderr);
    if (world->rules.charge_enter || world->rules.cut_corners)
        fputs("bayou: a map holds no --charge or --cut-corners; give them when you read it\n",
              stderr);
}

static bool generate_map(const GenOptions *options, Error *error)
{
    World world;
    if (!setup_load_world(&world, &options->world, setup_get_random_seed(), SETUP_DEFAULT_SIZE,
                          error))
        return false;
    if (world.is_generated)
        text_format(world.description, sizeof world.description, "%s, seed %u",
                    STYLE_NAMES[world.style], world.seed);
    /* The format has no setting for the walker, so its costs are written instead. */
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (world.rules.walker != WALKER_ROBOT && terrain != TERRAIN_ROCK)
            world.rules.cost_overrides[terrain] = rules_get_terrain_cost(&world.rules, terrain);

    bool succeeded = map_file_save(&world, options->output_name, options->format, error);
    if (succeeded)
        print_format_notes(&world, options->format);
    world_free(&world);
    return succeeded;
}

static bool run_gen(const Invocation *invocation, Error *error)
{
    const GenOptions *options = invocation->options;
    const FileArgument files[] = {
        {.label = "--map", .name = options->world.map_name},
        {"the output", options->output_name, .is_output = true},
    };
    if (!file_arguments_validate(files, ARRAY_LENGTH(files), error))
        return false;
    return options->query_count ? generate_scenario(options, error) : generate_map(options, error);
}

static const char *get_format_name(int index)
{
    return (const char *[]){[MAP_AS_TEXT] = "text", [MAP_AS_DIGITS] = "digits", nullptr}[index];
}

static const Option OPTIONS[] = {
    {"output", "FILE", "write here, not to standard output", option_parse_text,
     OPTION_FIELD(GenOptions, output_name), .short_name = 'o'},
    {"format", "NAME", "text (default) or digits", option_parse_choice,
     OPTION_FIELD(GenOptions, format), .get_choice = get_format_name},
    {"queries", "N", "write a scenario with answers, not the map", option_parse_integer,
     OPTION_FIELD(GenOptions, query_count), .min = 1, .max = SCENARIO_MAX_QUERIES},
    {},
};

static const GenOptions DEFAULT_OPTIONS = {.output_name = "-"};

const Subcommand GEN_SUBCOMMAND = {
    .name = "gen",
    .usage = "[OPTIONS]",
    .summary = "Write a map, or queries with their answers",
    .examples = "  bayou gen --seed 7 --size 40x20 -o map.txt\n"
                "  bayou gen --seed 7 --style islands --format digits\n"
                "  bayou gen --map map.txt --queries 100 -o map.scen\n",
    .groups = {{MAP_OPTIONS, offsetof(GenOptions, world)},
               {RULE_OPTIONS, offsetof(GenOptions, world.rules)},
               {.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_gen,
};
