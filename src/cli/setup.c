#include "cli/setup.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/rng.h"
#include "map/generator.h"
#include "os/clock.h"
#include "os/directory.h"

uint32_t setup_get_random_seed()
{
    Rng rng = rng_create((uint32_t)clock_get_monotonic_ns(), (uint32_t)getpid());
    return (uint32_t)rng_get_in_range(&rng, 1, 99999);
}

/* Returns the name of a given option that describes a generated map, or nullptr. */
static const char *find_generator_option(const WorldOptions *options)
{
    if (options->seed.is_set)
        return "--seed";
    if (options->size.width)
        return "--size";
    return options->style.is_set ? "--style" : nullptr;
}

static bool validate_map_options(const WorldOptions *options, Error *error)
{
    if (options->map_name && find_generator_option(options))
        return error_set(error, ERROR_USAGE,
                         "%s describes a generated map, so it cannot be combined with --map",
                         find_generator_option(options));
    if (!options->map_name && (options->is_mirrored || !legend_is_empty(&options->legend)))
        return error_set(error, ERROR_USAGE, "%s requires --map",
                         options->is_mirrored ? "--mirror" : "--legend");
    return true;
}

static bool apply_options(World *world, const WorldOptions *options, Error *error)
{
    if (options->is_mirrored && !map_append_mirror(&world->map, error))
        return error_add_prefix(error, "--mirror");
    if (options->start.is_set) {
        if (!map_validate_cell(&world->map, options->start.value, error))
            return error_add_prefix(error, "--from");
        world->start = options->start.value;
        world->has_start = true;
    }
    if (options->target.is_set) {
        if (!map_validate_cell(&world->map, options->target.value, error))
            return error_add_prefix(error, "--to");
        world->target = options->target.value;
        world->has_target = true;
    }
    Assignment assignment = rule_options_resolve(&options->rules, &world->rules);
    world->rules = assignment.rules;
    if (world->is_generated)
        assignment_restrict_map(&assignment, &world->map);
    return true;
}

/* A picture or a cost grid has no terrains for --cost to change, except where a cell is one. */
static bool validate_cost_options(const World *world, MapKind kind, const RuleOptions *options,
                                  Error *error)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if ((kind == MAP_KIND_PICTURE || kind == MAP_KIND_COSTS) &&
            options->cost_overrides[terrain] > 0 && world->map.tile_counts[terrain] == 0)
            return error_set(error, ERROR_USAGE, "--cost does not apply: this %s has no %s terrain",
                             kind == MAP_KIND_PICTURE ? "picture" : "grid of costs",
                             TERRAINS[terrain].name);
    return true;
}

static bool load_world(World *world, MapInfo *info, const WorldOptions *options,
                       uint32_t default_seed, Size default_size, Error *error)
{
    world_init(world);
    *info = (MapInfo){};
    if (!validate_map_options(options, error))
        return false;
    Size size = world_options_get_size(options);
    if (!options->map_name)
        generator_create_world(world, (MapStyle)options->style.value,
                               options->seed.is_set ? options->seed.value : default_seed,
                               size.width ? size : default_size);
    else if (!map_file_load_with_info(world, info, options->map_name, &options->legend, error))
        return false;
    if (validate_cost_options(world, info->kind, &options->rules, error) &&
        apply_options(world, options, error))
        return true;
    world_free(world);
    return false;
}

bool setup_load_world(World *world, const WorldOptions *options, uint32_t default_seed,
                      Size default_size, Error *error)
{
    return load_world(world, &(MapInfo){}, options, default_seed, default_size, error);
}

static bool depends_on_walker(const World *world)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (world->map.tile_counts[terrain] > 0 && world->rules.cost_overrides[terrain] == 0 &&
            TERRAINS[terrain].costs[WALKER_ROBOT] != TERRAINS[terrain].costs[world->rules.walker])
            return true;
    return false;
}

bool setup_load_explicit_world(World *world, MapInfo *info, const WorldOptions *options,
                               Error *error)
{
    if (!options->map_name && !options->seed.is_set)
        return error_set(error, ERROR_USAGE,
                         "a map is required: --map FILE, or --seed N --size WxH");
    if (!load_world(world, info, options, 0, SETUP_DEFAULT_SIZE, error))
        return false;
    if (options->rules.walker.value != WALKER_ROBOT && !depends_on_walker(world))
        fputs("bayou: warning: --walker has no effect on this map's costs\n", stderr);
    if (world->rules.cut_corners && world->rules.moves == 4)
        fputs("bayou: warning: --cut-corners has no effect with 4 moves\n", stderr);
    return true;
}

bool setup_validate_start(const World *world, const MapInfo *info, Point start, Error *error)
{
    if (!info->has_movingai_water || map_get_tile(&world->map, start) != TERRAIN_WATER ||
        rules_get_terrain_cost(&world->rules, TERRAIN_WATER) != COST_BLOCKED)
        return true;
    return error_set(error, ERROR_INVALID_INPUT,
                     "the start %d,%d is in water (W), and Moving AI's rule that only water leads "
                     "into water is not supported; choose --legend W=open or --legend W=rock",
                     start.x, start.y);
}

bool setup_load_query(World *world, MapInfo *info, const WorldOptions *options, Error *error)
{
    if (!setup_load_explicit_world(world, info, options, error))
        return false;
    bool has_start = world->is_generated ? options->start.is_set : world->has_start;
    bool has_target = world->is_generated ? options->target.is_set : world->has_target;
    if (!has_start || !has_target)
        error_set(error, ERROR_USAGE, "%s X,Y is required", has_start ? "--to" : "--from");
    else if (setup_validate_start(world, info, world->start, error))
        return true;
    world_free(world);
    return false;
}

void setup_init_local_scores(ScoreStore *scores)
{
    char directory[PATH_MAX];
    directory_get_state_path(directory, sizeof directory, "");
    const char *user = getenv("USER");
    scores_init(scores, directory, user && *user ? user : "you", "local");
}
