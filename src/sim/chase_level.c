#include "sim/chase_level.h"

#include "map/generator.h"
#include "planning/regions.h"

constexpr int FIRST_RNG_STREAM = 5; /* Race uses the lower ones */
constexpr int MAX_ATTEMPTS = 400;
constexpr int MIN_GEM_DISTANCE = 6;
constexpr int MIN_SPAWN_DISTANCE = 5;
constexpr int EASY_LEVEL_COUNT = 2;

static Point get_random_cell(Rng *rng, int margin)
{
    int x = rng_get_in_range(rng, margin, MATCH_MAP_SIZE.width - 1 - margin);
    int y = rng_get_in_range(rng, margin, MATCH_MAP_SIZE.height - 1 - margin);
    return (Point){x, y};
}

static int count_neighbors(const Map *map, Point cell, Terrain terrain)
{
    int count = 0;
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        count += map_get_tile(map, point_add(cell, DIRECTION_VECTORS[direction])) == terrain;
    return count;
}

/* Alligators are faster than the robot in forest and near water. */
static bool is_safe_gem_cell(const Map *map, Point cell)
{
    return map_get_tile(map, cell) != TERRAIN_FOREST &&
           count_neighbors(map, cell, TERRAIN_WATER) == 0;
}

static bool spawn_gems(Chase *chase, Rng *rng, const Regions *land_regions)
{
    const World *world = &chase->world;
    int required_count = min_int(4 + chase->level, CHASE_MAX_GEMS);
    chase->gem_count = 0;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && chase->gem_count < required_count; attempt++) {
        Point cell = get_random_cell(rng, 1);
        bool is_valid = regions_are_connected(land_regions, world->start, cell) &&
                        point_count_steps(cell, world->start, 4) >= MIN_GEM_DISTANCE &&
                        (chase->level > EASY_LEVEL_COUNT || is_safe_gem_cell(&world->map, cell));
        for (int i = 0; i < chase->gem_count; i++)
            is_valid &= point_count_steps(cell, chase->gems[i], 4) >= MIN_GEM_DISTANCE;
        if (is_valid)
            chase->gems[chase->gem_count++] = cell;
    }
    return chase->gem_count == required_count;
}

static bool spawn_alligators(Chase *chase, Rng *rng)
{
    const World *world = &chase->world;
    int required_count = clamp_int(chase->level, 2, CHASE_MAX_ALLIGATORS);
    chase->alligator_count = 0;
    for (int attempt = 0; attempt < MAX_ATTEMPTS && chase->alligator_count < required_count;
         attempt++) {
        Point cell = get_random_cell(rng, 1);
        bool is_valid = map_get_tile(&world->map, cell) == TERRAIN_WATER;
        for (int i = 0; i < chase->alligator_count; i++)
            is_valid &=
                point_count_steps(cell, chase->alligators[i].spawn_cell, 4) >= MIN_SPAWN_DISTANCE;
        if (is_valid && planner_solve(&chase->planner, SEARCH_CONFIG_DEFAULT, cell, world->start) &&
            chase->planner.cost > chase_get_hunting_range(chase))
            chase->alligators[chase->alligator_count++].spawn_cell = cell;
    }
    return chase->alligator_count == required_count;
}

/* The start is surrounded by open terrain, so that no first move is a mistake. */
static bool choose_start(World *world, Rng *rng)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        world->start = get_random_cell(rng, 3);
        if (map_get_tile(&world->map, world->start) == TERRAIN_OPEN &&
            count_neighbors(&world->map, world->start, TERRAIN_OPEN) == DIRECTION_COUNT)
            return true;
    }
    return false;
}

static bool try_random_map(Chase *chase, Rng *rng)
{
    World *world = &chase->world;
    map_free(&world->map);
    generator_create_landscape(&world->map, rng_get_next(rng), MATCH_MAP_SIZE,
                               min_int(7 + 3 * chase->level, 30));
    grid_refresh_rows(&chase->robot_grid, 0, MATCH_MAP_SIZE.height - 1);
    grid_refresh_rows(&chase->alligator_grid, 0, MATCH_MAP_SIZE.height - 1);

    Rules land_rules = world->rules;
    land_rules.cost_overrides[TERRAIN_WATER] = COST_BLOCKED;
    Grid land_grid;
    Regions land_regions;
    grid_init(&land_grid, &world->map, &land_rules);
    regions_init(&land_regions, &land_grid);
    bool is_valid = choose_start(world, rng) && spawn_gems(chase, rng, &land_regions) &&
                    spawn_alligators(chase, rng);
    regions_free(&land_regions);
    grid_free(&land_grid);
    return is_valid;
}

void chase_level_generate(Chase *chase)
{
    Rng rng = rng_create(chase->seed, (uint32_t)(FIRST_RNG_STREAM + chase->level));
    while (!try_random_map(chase, &rng))
        continue;
}
