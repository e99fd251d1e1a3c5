/* bayou plan: prints one route and its cost. */
#include "cli/file_arguments.h"
#include "cli/progress.h"
#include "cli/route_drawing.h"
#include "cli/setup.h"
#include "cli/subcommand.h"
#include "formats/figure.h"
#include "formats/json.h"
#include "formats/step_table.h"
#include "formats/trace.h"
#include "formats/writer.h"
#include "planning/snapshot.h"
#include "ui/workspace_view.h"

typedef struct {
    WorldOptions world;
    SearchConfig config;
    bool prints_json, prints_steps;
    const char *trace_name, *png_name, *svg_name;
    OptionalInteger last_step;
} PlanOptions;

static bool is_standard_output(const char *name)
{
    return name && writer_is_standard_output(name);
}

/* The text report moves to standard error if a file takes standard output. */
static FILE *get_report_stream(const PlanOptions *options)
{
    bool is_taken = is_standard_output(options->trace_name) ||
                    is_standard_output(options->png_name) || is_standard_output(options->svg_name);
    return is_taken && !options->prints_json ? stderr : stdout;
}

static bool validate_options(const PlanOptions *options, Error *error)
{
    const FileArgument files[] = {
        {.label = "--map", .name = options->world.map_name},
        {"--trace", options->trace_name, .is_output = true},
        {"--png", options->png_name, .is_output = true},
        {"--svg", options->svg_name, .is_output = true},
        {options->prints_json ? "--json" : "standard output",
         get_report_stream(options) == stdout ? "-" : nullptr, .is_output = true},
    };
    if (options->prints_steps && options->prints_json)
        return error_set(error, ERROR_USAGE, "--steps is text; for each step as JSON, use --trace");
    if (options->last_step.is_set && !options->png_name && !options->svg_name &&
        !options->prints_steps)
        return error_set(error, ERROR_USAGE, "--step requires --svg, --png or --steps");
    return search_options_validate(&options->config, error) &&
           file_arguments_validate(files, ARRAY_LENGTH(files), error) &&
           (!options->trace_name ||
            writer_validate_extension(options->trace_name, "a JSON trace", "json txt", error)) &&
           (!options->svg_name ||
            writer_validate_extension(options->svg_name, "an SVG figure", "svg", error)) &&
           (!options->png_name ||
            writer_validate_extension(options->png_name, "a PNG picture", "png", error));
}

static bool run_search(Planner *planner, const World *world, const PlanOptions *options,
                       Error *error)
{
    if (!options->trace_name) {
        planner_solve(planner, options->config, world->start, world->target);
        return true;
    }
    Writer writer;
    if (!writer_open(&writer, options->trace_name, error))
        return error_add_prefix(error, "--trace");
    planner_start(planner, options->config, world->start, world->target);
    trace_search(planner, writer.file);
    return writer_close(&writer, error) || error_add_prefix(error, "--trace");
}

static bool write_figure(const Planner *planner, FigureWriter *write_format, const char *name,
                         Error *error)
{
    SearchSnapshot snapshot = snapshot_from_planner(planner);
    Writer writer;
    if (!writer_open(&writer, name, error))
        return false;
    if (write_format(&snapshot, writer.file, error))
        return writer_close(&writer, error);
    writer_discard(&writer);
    return false;
}

static bool write_figures(const Planner *planner, const PlanOptions *options, Error *error)
{
    if (options->png_name && !write_figure(planner, figure_write_png, options->png_name, error))
        return error_add_prefix(error, "--png");
    if (options->svg_name && !write_figure(planner, figure_write_svg, options->svg_name, error))
        return error_add_prefix(error, "--svg");
    return true;
}

/* The outputs that need a search of their own, because they show it before it has finished. */
static bool write_partial_results(Planner *planner, const World *world, const PlanOptions *options,
                                  Error *error)
{
    size_t step_count = options->last_step.is_set ? options->last_step.value : SIZE_MAX;
    if (options->last_step.is_set) {
        planner_start(planner, options->config, world->start, world->target);
        planner_advance(planner, step_count);
        if (!write_figures(planner, options, error))
            return false;
    }
    if (options->prints_steps) {
        planner_start(planner, options->config, world->start, world->target);
        step_table_write(planner, step_count, get_report_stream(options));
        fputc('\n', get_report_stream(options));
    }
    return true;
}

/* Runs an optimal search as well, if the one in `result` may have missed the cheapest path. */
static double compute_best_cost(const SearchSnapshot *result)
{
    if (result->status != PLAN_FOUND ||
        search_config_is_optimal(result->config, &result->grid->rules))
        return result->cost;
    Planner planner;
    planner_init(&planner, result->grid, nullptr);
    planner_solve(&planner, SEARCH_CONFIG_FASTEST, result->start, result->target);
    double best_cost = planner.cost;
    planner_free(&planner);
    return best_cost;
}

/* Holds no text from the user, so it needs no escaping and no JSON library. */
static void print_json(const SearchSnapshot *result)
{
    double best_cost = compute_best_cost(result);
    printf("{\"found\":%s,\"cost\":%s,\"best\":%s,\"optimal\":%s,\"steps\":%zu,\"expanded\":%zu,"
           "\"frontier\":%zu",
           json_format_boolean(result->status == PLAN_FOUND), json_format_cost(result->cost).text,
           json_format_cost(best_cost).text,
           json_format_boolean(!path_cost_exceeds(result->cost, best_cost)),
           path_count_steps(result->path), result->expanded_count, result->frontier_size);
    if (result->status != PLAN_FOUND)
        printf(",\"reason\":\"%s\"", snapshot_format_failure(result).text);
    printf(",\"path\":[");
    for (size_t i = 0; i < result->path->count; i++)
        printf("%s[%d,%d]", i ? "," : "", result->path->cells[i].x, result->path->cells[i].y);
    printf("]}\n");
}

static Message format_rules(const Rules *rules, const Map *map)
{
    Message text = message_format("%d moves, pay to %s a cell", rules->moves,
                                  rules->charge_enter ? "enter" : "leave");
    if (rules->moves == 8)
        message_append(&text, ", %s", rules->cut_corners ? "corners cut" : "no corners cut");
    const char *separator = "; costs:";
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (map->tile_counts[terrain] == 0)
            continue;
        message_append(&text, "%s %s %s", separator, TERRAINS[terrain].name,
                       terrain_format_cost(rules_get_terrain_cost(rules, terrain)).text);
        separator = ",";
    }
    return text;
}

static void print_text(const SearchSnapshot *result, const MapInfo *info, FILE *file)
{
    const Grid *grid = result->grid;
    if (info->legend.text[0])
        fprintf(file, "legend: %s\n", info->legend.text);
    fprintf(file, "rules: %s\n", format_rules(&grid->rules, grid->map).text);
    if (result->status == PLAN_FOUND)
        fprintf(file, "cost %.6f, steps %zu, ", result->cost, path_count_steps(result->path));
    fprintf(file, "expanded %zu, frontier %zu (%s)\n", result->expanded_count,
            result->frontier_size, search_config_format_name(result->config, true).text);
    if (result->status == PLAN_FOUND && !search_config_is_optimal(result->config, &grid->rules))
        fprintf(file, "%s\n",
                workspace_view_format_outcome(result, compute_best_cost(result)).text);
}

static bool report_result(const Planner *planner, const MapInfo *info, const PlanOptions *options,
                          Error *error)
{
    SearchSnapshot result = snapshot_from_planner(planner);
    FILE *stream = get_report_stream(options);
    if (options->prints_json) {
        print_json(&result);
    } else {
        if (stream == stdout)
            route_drawing_print(planner);
        print_text(&result, info, stream);
    }
    return result.status == PLAN_FOUND ||
           error_set(error, ERROR_NO_PATH, "no path: %s", snapshot_format_failure(&result).text);
}

static bool run_plan(const Invocation *invocation, Error *error)
{
    const PlanOptions *options = invocation->options;
    World world;
    MapInfo info;
    if (!validate_options(options, error) ||
        !setup_load_query(&world, &info, &options->world, error))
        return false;
    search_options_warn_if_unused(&options->config);

    Grid grid;
    Landmarks landmarks;
    Planner planner;
    grid_init(&grid, &world.map, &world.rules);
    landmarks_init(&landmarks, &grid);
    planner_init(&planner, &grid, &landmarks);
    if (search_config_uses_landmarks(options->config))
        progress_prepare_landmarks(&landmarks);
    bool succeeded = write_partial_results(&planner, &world, options, error) &&
                     run_search(&planner, &world, options, error) &&
                     (options->last_step.is_set || write_figures(&planner, options, error)) &&
                     report_result(&planner, &info, options, error);
    planner_free(&planner);
    landmarks_free(&landmarks);
    grid_free(&grid);
    world_free(&world);
    return succeeded;
}

static const Option OPTIONS[] = {
    {"json", nullptr, "print one JSON object", option_parse_flag,
     OPTION_FIELD(PlanOptions, prints_json)},
    {"trace", "FILE", "write each step as a Posthoc search trace", option_parse_text,
     OPTION_FIELD(PlanOptions, trace_name)},
    {"png", "FILE", "draw the map, frontier and path", option_parse_text,
     OPTION_FIELD(PlanOptions, png_name)},
    {"svg", "FILE", "the same for a slide, with a legend, and numbers on a small map",
     option_parse_text, OPTION_FIELD(PlanOptions, svg_name)},
    {"steps", nullptr, "print each expansion: g, h, f, parent and frontier", option_parse_flag,
     OPTION_FIELD(PlanOptions, prints_steps)},
    {"step", "N", "stop --svg, --png and --steps after N expansions", option_parse_optional_integer,
     OPTION_FIELD(PlanOptions, last_step), .max = UINT32_MAX},
    {},
};

static const PlanOptions DEFAULT_OPTIONS = {.config = SEARCH_CONFIG_DEFAULT};

const Subcommand PLAN_SUBCOMMAND = {
    .name = "plan",
    .usage = "(--map FILE | --seed N) --from X,Y --to X,Y [OPTIONS]",
    .summary = "Print one route and its cost",
    .examples = "  bayou plan --seed 7 --size 40x20 --from 2,15 --to 37,3\n"
                "  bayou plan --map ford --algo ucs --json\n"
                "  bayou plan --map marsh --png marsh.png --trace marsh.trace.json\n"
                "  bayou plan --map second-thoughts --steps --step 4 --svg slide.svg\n",
    .groups = {{MAP_OPTIONS, offsetof(PlanOptions, world)},
               {RULE_OPTIONS, offsetof(PlanOptions, world.rules)},
               {SEARCH_OPTIONS, offsetof(PlanOptions, config)},
               {ENDPOINT_OPTIONS, offsetof(PlanOptions, world)},
               {.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_plan,
};
