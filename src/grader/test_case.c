#include "grader/test_case.h"

#include "base/memory.h"
#include "formats/map_file.h"
#include "map/generator.h"
#include "planning/planner.h"
#include "planning/regions.h"

constexpr Size LARGE_MAP_SIZE = {120, 60};
constexpr int HEURISTIC_MAP_RADIUS = 9;

/* Takes ownership of `map`. */
static TestCase *create_case(CaseKind kind, Map map, const Assignment *assignment)
{
    TestCase *test_case = memory_allocate_array(1, sizeof *test_case);
    *test_case = (TestCase){.kind = kind, .map = map};
    grid_init(&test_case->grid, &test_case->map, &assignment->rules);
    return test_case;
}

void test_case_free(TestCase *test_case)
{
    grid_free(&test_case->grid);
    map_free(&test_case->map);
    free(test_case);
}

static Terrain find_cheapest_terrain(const Assignment *assignment)
{
    Terrain cheapest = TERRAIN_OPEN;
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++)
        if (rules_get_terrain_cost(&assignment->rules, terrain) <
            rules_get_terrain_cost(&assignment->rules, cheapest))
            cheapest = terrain;
    return cheapest;
}

static size_t count_expansions(const Grid *grid, Algorithm algorithm, Point start, Point target)
{
    Planner planner;
    planner_init(&planner, grid, nullptr);
    planner_solve(&planner, search_config_with_algorithm(SEARCH_CONFIG_FASTEST, algorithm), start,
                  target);
    size_t expanded_count = planner.search.expanded_count;
    planner_free(&planner);
    return expanded_count;
}

/*
 * Each map has its own mixture of terrains, in which 15% to 40% of the cells may be blocked. Half
 * of the maps are mostly of the cheapest terrain, where even a slightly excessive h overestimates.
 */
static void fill_random_terrain(Map *map, const Assignment *assignment, Rng *rng)
{
    constexpr int MAX_WEIGHT = 4;
    constexpr int DOMINANT_WEIGHT = 16;
    Terrain dominant =
        rng_get_in_range(rng, 0, 1) ? find_cheapest_terrain(assignment) : TERRAIN_ROCK;
    Terrain pools[2][TERRAIN_ROCK * DOMINANT_WEIGHT]; /* unblocked, then blocked */
    int pool_sizes[2] = {};
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++) {
        bool is_blocked = rules_get_terrain_cost(&assignment->rules, terrain) == COST_BLOCKED;
        int weight = terrain == dominant ? DOMINANT_WEIGHT : rng_get_in_range(rng, 1, MAX_WEIGHT);
        for (; weight > 0; weight--)
            pools[is_blocked][pool_sizes[is_blocked]++] = terrain;
    }
    int blocked_percent = pool_sizes[true] ? rng_get_in_range(rng, 15, 40) : 0;
    for (Point cell = {}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            bool is_blocked = rng_get_in_range(rng, 0, 99) < blocked_percent;
            int index = rng_get_in_range(rng, 0, pool_sizes[is_blocked] - 1);
            map_set_tile(map, cell, pools[is_blocked][index]);
        }
    }
    assignment_restrict_map(assignment, map);
}

static Point sample_cell(Size size, Rng *rng)
{
    int x = rng_get_in_range(rng, 0, size.width - 1);
    return (Point){x, rng_get_in_range(rng, 0, size.height - 1)};
}

TestCase *test_case_create_random(const Assignment *assignment, Size size, Rng *rng)
{
    Point start = {};
    Point target = {};
    while (point_count_steps(start, target, 4) < (size.width + size.height) / 2) {
        start = sample_cell(size, rng);
        target = sample_cell(size, rng);
    }
    Map map;
    map_init_filled(&map, size, TERRAIN_OPEN);
    fill_random_terrain(&map, assignment, rng);
    TestCase *test_case = create_case(CASE_SMALL, map, assignment);
    const Grid *grid = &test_case->grid;
    test_case->query = grade_prepare_query(grid, start, target);
    if (isinf(test_case->query.best_cost))
        test_case->kind = CASE_UNREACHABLE;

    /*
     * The cheapest terrain must occur, so that h is the same whether a program takes its scale from
     * the rules or from the map. A search for an unreachable target must reach enough cells to
     * cycle.
     */
    if (map.tile_counts[find_cheapest_terrain(assignment)] > 0 &&
        !map_file_has_ambiguous_digits(&map) &&
        (test_case->kind == CASE_SMALL || count_expansions(grid, ALGORITHM_UCS, start, target) > 3))
        return test_case;
    test_case_free(test_case);
    return nullptr;
}

/* On the cheapest terrain, uniform-cost search expands a disc and A* little more than a line. */
TestCase *test_case_create_heuristic(const Assignment *assignment)
{
    constexpr int RADIUS = HEURISTIC_MAP_RADIUS;
    Map map;
    map_init_filled(&map, (Size){2 * RADIUS + 3, 2 * RADIUS + 1},
                    find_cheapest_terrain(assignment));
    for (int x = 0; x < 2 * TERRAIN_ROCK; x++) /* two of each digit make the grid unambiguous */
        map_set_tile(&map, (Point){x, 0}, (Tile)(x / 2));
    assignment_restrict_map(assignment, &map);

    TestCase *test_case = create_case(CASE_HEURISTIC, map, assignment);
    Point start = {RADIUS, RADIUS};
    test_case->query = grade_prepare_query(&test_case->grid, start, (Point){2 * RADIUS, RADIUS});
    test_case->ucs_expanded_count =
        count_expansions(&test_case->grid, ALGORITHM_UCS, start, (Point){2 * RADIUS - 2, RADIUS});
    return test_case;
}

/* Of the four queries between opposite corners, takes the one with the most A* expansions. */
TestCase *test_case_create_large(const Assignment *assignment, uint32_t seed)
{
    World world;
    world_init(&world);
    generator_create_world(&world, STYLE_LANDSCAPE, seed, LARGE_MAP_SIZE);
    assignment_restrict_map(assignment, &world.map);
    TestCase *test_case = create_case(CASE_LARGE, world.map, assignment);
    const Grid *grid = &test_case->grid;

    Regions regions;
    Point corners[4];
    regions_init(&regions, grid);
    for (int i = 0; i < ARRAY_LENGTH(corners); i++) {
        Point corner = {i % 2 * (LARGE_MAP_SIZE.width - 1), i / 2 * (LARGE_MAP_SIZE.height - 1)};
        if (!regions_find_nearest_in_largest(&regions, corner, &corners[i]))
            corners[i] = corner;
    }
    regions_free(&regions);

    size_t max_count = 0;
    int max_index = 0;
    for (int i = 0; i < ARRAY_LENGTH(corners); i++) {
        size_t count = count_expansions(grid, ALGORITHM_ASTAR, corners[i], corners[3 - i]);
        max_index = count > max_count ? i : max_index;
        max_count = max_size(max_count, count);
    }
    test_case->query = grade_prepare_query(grid, corners[max_index], corners[3 - max_index]);
    return test_case;
}

Message test_case_format_name(const TestCase *test_case)
{
    static const char *const KIND_NAMES[] = {[CASE_SMALL] = "small",
                                             [CASE_UNREACHABLE] = "unreachable",
                                             [CASE_HEURISTIC] = "heuristic",
                                             [CASE_LARGE] = "large"};
    const GradingQuery *query = &test_case->query;
    return message_format("%s %dx%d from %d,%d to %d,%d", KIND_NAMES[test_case->kind],
                          test_case->map.width, test_case->map.height, query->start.x,
                          query->start.y, query->target.x, query->target.y);
}
