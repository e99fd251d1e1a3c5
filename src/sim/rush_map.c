#include "sim/rush_map.h"

#include "base/rng.h"
#include "map/generator.h"
#include "planning/planner.h"

constexpr int RIVER_WIDTH = 5;

/* Each is a ratio to the cost of the cheapest route. */
constexpr double MAX_BRIDGE_COST_RATIO = 1.25;
constexpr double MIN_SWIM_COST_RATIO = 1.5;

int rush_map_find_bridge(const RushMap *map, Point cell)
{
    for (int i = 0; i < map->bridge_count; i++) {
        Point end = map->bridges[i].west_end;
        if (cell.y == end.y && cell.x >= end.x && cell.x < end.x + map->bridges[i].length)
            return i;
    }
    return NO_BRIDGE;
}

RushRoute rush_map_evaluate_route(const RushMap *map, const Route *route)
{
    Path path = {};
    route_build_path(route, &map->world, &map->grid, &path);
    RushRoute result = {*route, .cost = path_compute_cost(&path, &map->grid)};
    for (size_t i = 0; i < path.count; i++) {
        int bridge = rush_map_find_bridge(map, path.cells[i]);
        if (bridge != NO_BRIDGE)
            result.bridge_mask |= 1U << bridge;
    }
    path_free(&path);
    return result;
}

/* ---- Terrain ---- */

static void fill_row(Map *map, Point first, int length, Terrain terrain)
{
    for (int i = 0; i < length; i++)
        map_set_tile(map, (Point){first.x + i, first.y}, terrain);
}

static void generate_terrain(RushMap *map, Rng *rng)
{
    World *world = &map->world;
    world_init(world);
    generator_create_landscape(&world->map, rng_get_next(rng), MATCH_MAP_SIZE, 0);

    /* The landscape's own streams would look like a second river. */
    for (Point cell = {0, 0}; cell.y < MATCH_MAP_SIZE.height; cell.y++)
        for (cell.x = 0; cell.x < MATCH_MAP_SIZE.width; cell.x++)
            if (map_get_tile(&world->map, cell) == TERRAIN_WATER)
                map_set_tile(&world->map, cell, TERRAIN_OPEN);

    /* The river's west bank is a random walk that keeps its slope for a few rows. */
    for (int y = 0, x = rng_get_in_range(rng, 15, 20), slope = 0; y < MATCH_MAP_SIZE.height; y++) {
        if (y % 4 == 0)
            slope = rng_get_in_range(rng, -1, 1);
        x = clamp_int(x + (y % 2 ? slope : 0), 14, 21);
        fill_row(&world->map, (Point){x, y}, RIVER_WIDTH, TERRAIN_WATER);
    }

    /* The banks at a bridge's ends are open too, so that no path gains by touching a bridge. */
    map->bridge_count = rng_get_in_range(rng, 3, RUSH_MAX_BRIDGES);
    for (int i = 0; i < map->bridge_count; i++) {
        int y = 2 + 14 * i / (map->bridge_count - 1) + rng_get_in_range(rng, 0, 1);
        int x = 0;
        while (map_get_tile(&world->map, (Point){x, y}) != TERRAIN_WATER)
            x++;
        map->bridges[i] = (Bridge){{x, y}, RIVER_WIDTH};
        fill_row(&world->map, (Point){x - 1, y}, RIVER_WIDTH + 2, TERRAIN_OPEN);
    }

    world->start = (Point){2, rng_get_in_range(rng, 6, 13)};
    world->target = (Point){MATCH_MAP_SIZE.width - 3, rng_get_in_range(rng, 6, 13)};
    world->has_start = world->has_target = true;
    map_set_tile(&world->map, world->start, TERRAIN_OPEN);
    map_set_tile(&world->map, world->target, TERRAIN_OPEN);

    /* The bridges that a search excludes are rock, which must not also block diagonal steps. */
    world->rules.cut_corners = true;
    grid_init(&map->grid, &world->map, &world->rules);
}

/* ---- Routes ---- */

static bool is_straight_line(const Point *cells, int step_count)
{
    bool is_straight = point_count_steps(cells[0], cells[step_count], 8) == step_count;
    for (int step = 1; is_straight && step < step_count; step++)
        is_straight =
            point_equals(cells[step], point_interpolate(cells[0], cells[step_count], 8, step));
    return is_straight;
}

/* Joins the steps of `path` into the longest segments that reproduce its cells. */
static Route convert_path(const Path *path, const World *world)
{
    Route route = {};
    for (int first = 0, last_index = (int)path->count - 1; first < last_index;) {
        int last = last_index;
        while (!is_straight_line(path->cells + first, last - first))
            last--;
        route_append_segment(&route, world, path->cells[last]);
        first = last;
    }
    route_append_segment(&route, world, world->target);
    return route;
}

static void set_open_bridges(RushMap *map, unsigned bridge_mask)
{
    for (int i = 0; i < map->bridge_count; i++)
        fill_row(&map->world.map, map->bridges[i].west_end, map->bridges[i].length,
                 bridge_mask >> i & 1 ? TERRAIN_OPEN : TERRAIN_ROCK);
    grid_refresh_rows(&map->grid, 0, MATCH_MAP_SIZE.height - 1);
}

static RushRoute find_route(RushMap *map, Algorithm algorithm, unsigned allowed_bridge_mask)
{
    set_open_bridges(map, allowed_bridge_mask);
    Planner planner;
    planner_init(&planner, &map->grid, nullptr);
    planner_solve(&planner, search_config_with_algorithm(SEARCH_CONFIG_DEFAULT, algorithm),
                  map->world.start, map->world.target);
    path_straighten(&planner.path, &map->grid);
    Route route = convert_path(&planner.path, &map->world);
    planner_free(&planner);
    set_open_bridges(map, ~0U);
    return rush_map_evaluate_route(map, &route);
}

/* Fills `best_routes`, and returns whether every bridge is a real choice and swimming is not. */
static bool find_balanced_routes(RushMap *map)
{
    double min_cost = INFINITY;
    double max_cost = 0;
    for (int i = 0; i < map->bridge_count; i++) {
        map->best_routes[i] = find_route(map, ALGORITHM_ASTAR, 1U << i);
        min_cost = fmin(min_cost, map->best_routes[i].cost);
        max_cost = fmax(max_cost, map->best_routes[i].cost);
        if (max_cost > MAX_BRIDGE_COST_RATIO * min_cost)
            return false;
    }
    map->best_routes[map->bridge_count] = find_route(map, ALGORITHM_ASTAR, 0);
    return map->best_routes[map->bridge_count].cost >= MIN_SWIM_COST_RATIO * min_cost;
}

void rush_map_generate(RushMap *map, uint32_t seed, int index)
{
    if (map->bridge_count > 0 && map->seed == seed && map->index == index)
        return;
    Rng rng = rng_create(seed, (uint32_t)index);
    do {
        rush_map_free(map);
        generate_terrain(map, &rng);
    } while (!find_balanced_routes(map));

    /* Greedy search ignores costs, so it would swim in every round if water were not blocked. */
    Rules dry_rules = map->world.rules;
    dry_rules.cost_overrides[TERRAIN_WATER] = COST_BLOCKED;
    grid_set_rules(&map->grid, &dry_rules);
    Route greedy_route = find_route(map, ALGORITHM_GREEDY, ~0U).route;
    grid_set_rules(&map->grid, &map->world.rules);
    map->greedy_route = rush_map_evaluate_route(map, &greedy_route);
    map->seed = seed;
    map->index = index;
}

void rush_map_free(RushMap *map)
{
    if (map->bridge_count > 0) {
        grid_free(&map->grid);
        world_free(&map->world);
    }
    *map = (RushMap){};
}
