#include "sim/race_round.h"

#include "map/generator.h"

constexpr int STRICT_ATTEMPT_COUNT = 60;
constexpr int QUERIES_PER_MAP = 24;

/* Later rounds are longer, and need more than one bend. Each ratio is a cost over the best cost. */
static const struct {
    WalkerKind walker;
    int min_distance; /* in columns */
    double min_straight_ratio, min_one_bend_ratio;
} ROUNDS[RACE_ROUND_COUNT] = {
    {WALKER_ROBOT, 12, 1.5, 1.0},      {WALKER_ROBOT, 18, 1.5, 1.04},
    {WALKER_ROBOT, 24, 1.55, 1.10},    {WALKER_ROBOT, 30, 1.6, 1.16},
    {WALKER_ALLIGATOR, 30, 1.6, 1.20},
};

static double compute_cost_via(const Race *race, Point bend, Path *buffer)
{
    route_build_path(&(Route){{bend, race->world.target}, 2}, &race->world, &race->grid, buffer);
    return path_compute_cost(buffer, &race->grid);
}

static bool is_query_difficult(Race *race, double difficulty_factor)
{
    const World *world = &race->world;
    planner_solve(&race->planner, SEARCH_CONFIG_DEFAULT, world->start, world->target);
    path_straighten(&race->planner.path, &race->grid);
    double best_cost = path_compute_cost(&race->planner.path, &race->grid) * difficulty_factor;
    double min_one_bend_cost = ROUNDS[race->round].min_one_bend_ratio * best_cost * (1 - 1e-9);

    Path buffer = {};
    bool is_difficult = compute_cost_via(race, world->start, &buffer) >=
                        ROUNDS[race->round].min_straight_ratio * best_cost;
    for (Point bend = {0, 0}; is_difficult && bend.y < world->map.height; bend.y++)
        for (bend.x = 0; is_difficult && bend.x < world->map.width; bend.x++)
            is_difficult = compute_cost_via(race, bend, &buffer) >= min_one_bend_cost;
    path_free(&buffer);
    return is_difficult;
}

static bool try_random_map(Race *race, Rng *rng, double difficulty_factor)
{
    World *world = &race->world;
    generator_create_world(world, STYLE_LANDSCAPE, rng_get_next(rng), MATCH_MAP_SIZE);
    grid_set_rules(&race->grid, &world->rules);
    grid_refresh_rows(&race->grid, 0, MATCH_MAP_SIZE.height - 1);

    for (int i = 0; i < QUERIES_PER_MAP; i++) {
        int distance = ROUNDS[race->round].min_distance + rng_get_in_range(rng, 0, 4);
        world->start.x = rng_get_in_range(rng, 2, MATCH_MAP_SIZE.width - 3 - distance);
        world->start.y = rng_get_in_range(rng, 2, MATCH_MAP_SIZE.height - 3);
        world->target.x = world->start.x + distance;
        world->target.y = rng_get_in_range(rng, 2, MATCH_MAP_SIZE.height - 3);
        if (map_get_tile(&world->map, world->start) == TERRAIN_OPEN &&
            map_get_tile(&world->map, world->target) != TERRAIN_WATER &&
            is_query_difficult(race, difficulty_factor))
            return true;
    }
    return false;
}

void race_round_generate(Race *race)
{
    race->world.rules.walker = ROUNDS[race->round].walker;
    Rng rng = rng_create(race->seed, (uint32_t)race->round);

    /* The thresholds fall after STRICT_ATTEMPT_COUNT maps, so the loop ends for every seed. */
    for (int attempt = 0;
         !try_random_map(race, &rng, 1 - 0.01 * max_int(attempt - STRICT_ATTEMPT_COUNT, 0));
         attempt++)
        continue;
}
