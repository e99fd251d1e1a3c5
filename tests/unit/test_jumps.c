/* Jump point search against Bellman-Ford, on maps that are large and uniform enough to jump on. */
#include <stdlib.h>

#include "planning/snapshot.h"
#include "support/reference.h"
#include "support/testing.h"

constexpr SearchConfig ASTAR = {ALGORITHM_ASTAR, HEURISTIC_OCTILE, 1};

/* Each parent must lie on a straight or diagonal line, and the path must list every cell. */
static void check_path(const PlannerFixture *fixture)
{
    SearchSnapshot snapshot = snapshot_from_planner(&fixture->planner);
    const Path *path = snapshot.path;
    assert_true(point_equals(path->cells[0], fixture->world.start));
    NodeInfo node = snapshot_get_node(&snapshot, fixture->world.target);
    double g = node.g;
    for (size_t i = path->count - 1; i > 0; i--) {
        int dx = abs(node.cell.x - node.parent.x);
        int dy = abs(node.cell.y - node.parent.y);
        assert_true(dx == 0 || dy == 0 || dx == dy);
        g -= reference_get_step_cost(&fixture->world, path->cells[i - 1], path->cells[i]);
        if (point_equals(path->cells[i - 1], node.parent)) {
            node = snapshot_get_node(&snapshot, node.parent);
            assert_int_equal(node.status, NODE_INTERIOR);
            assert_true(fabs(node.g - g) <= 1e-6 * snapshot.cost);
        }
    }
    assert_true(point_equals(node.cell, fixture->world.start));
}

static void check_random_targets(PlannerFixture *fixture, Rng *rng)
{
    World *world = &fixture->world;
    double *costs = reference_compute_costs(world, world->start);
    for (int i = 0; i < 30; i++) {
        world->target = reference_get_random_cell(world, rng);
        SearchConfig config = {ALGORITHM_JPS, (Heuristic)(i % HEURISTIC_COUNT), i % 7 ? 1 : 0.5};
        if (!search_config_is_optimal(config, &world->rules))
            continue;
        assert_close(fixture_solve(fixture, config),
                     costs[world->target.y * world->map.width + world->target.x]);
        if (fixture->planner.status == PLAN_FOUND)
            check_path(fixture);
    }
    free(costs);
}

static void edit_map_or_rules(PlannerFixture *fixture, Rng *rng)
{
    World *world = &fixture->world;
    if (rng_get_in_range(rng, 0, 1)) {
        Point cell = reference_get_random_cell(world, rng);
        map_set_tile(&world->map, cell, (Tile)rng_get_in_range(rng, 0, TERRAIN_ROCK));
        grid_refresh_rows(&fixture->grid, cell.y, cell.y);
    } else {
        world->rules.moves = rng_get_in_range(rng, 0, 1) ? 8 : 4;
        world->rules.cut_corners = rng_get_in_range(rng, 0, 1);
        world->rules.charge_enter = rng_get_in_range(rng, 0, 1);
        grid_set_rules(&fixture->grid, &world->rules);
    }
    landmarks_invalidate(&fixture->landmarks);
}

TEST(test_jps_is_optimal_under_all_rules_and_after_edits)
{
    /* The long sides exceed a word of the bitmaps, and the longest walk. */
    static const Size SIZES[] = {{30, 30}, {17, 23}, {140, 7}, {8, 131}};
    int kind_counts[JUMP_BLOCK + 1] = {};
    for (uint32_t seed = 0; seed < 160; seed++) {
        Rng rng = rng_create(seed, 0);
        PlannerFixture fixture;
        reference_create_patch_world(&fixture.world, &rng, SIZES[seed % ARRAY_LENGTH(SIZES)]);
        fixture_init(&fixture);
        check_random_targets(&fixture, &rng);
        kind_counts[fixture.planner.jumps.kind]++;
        edit_map_or_rules(&fixture, &rng);
        check_random_targets(&fixture, &rng);
        fixture_free(&fixture);
    }
    assert_in_range(kind_counts[JUMP_WALKING], 80, 160);
    assert_in_range(kind_counts[JUMP_BLOCK], 25, 160);
}

/* The border is also rock, but is always blocked. */
TEST(test_jps_is_optimal_with_unblocked_rock)
{
    for (uint32_t seed = 0; seed < 80; seed++) {
        Rng rng = rng_create(seed, 0);
        PlannerFixture fixture;
        reference_create_patch_world(&fixture.world, &rng, (Size){24, 18});
        for (int i = 0; i < 6; i++) {
            Point corner = reference_get_random_cell(&fixture.world, &rng);
            for (int j = 0; j < 48; j++)
                map_set_tile(&fixture.world.map,
                             map_clamp_cell(&fixture.world.map,
                                            point_add(corner, (Point){j % 8 - 4, j / 8 - 3})),
                             TERRAIN_ROCK);
        }
        fixture.world.rules.cost_overrides[TERRAIN_ROCK] = seed % 2 ? 0.5 : 5;
        fixture_init(&fixture);
        check_random_targets(&fixture, &rng);
        fixture_free(&fixture);
    }
}

static size_t count_expansions(PlannerFixture *fixture, SearchConfig config)
{
    fixture_solve(fixture, config);
    return fixture->planner.search.expanded_count;
}

TEST(test_jps_expands_few_cells_on_landscape_and_behind_wall)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 200);
    assert_true(3 * count_expansions(&fixture, SEARCH_CONFIG_FASTEST) <
                count_expansions(&fixture, ASTAR));
    fixture_free(&fixture);

    world_init(&fixture.world);
    map_init_filled(&fixture.world.map, (Size){100, 100}, TERRAIN_OPEN);
    for (int y = 10; y < 90; y++)
        map_set_tile(&fixture.world.map, (Point){50, y}, TERRAIN_ROCK);
    fixture.world.start = (Point){20, 40};
    fixture.world.target = (Point){80, 45};
    fixture_init(&fixture);
    assert_in_range(count_expansions(&fixture, SEARCH_CONFIG_FASTEST), 4, 12);
    fixture_free(&fixture);
}

TEST(test_jps_equals_astar_on_noise_and_with_overestimate)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 60);
    assert_int_equal(
        count_expansions(&fixture, (SearchConfig){ALGORITHM_JPS, HEURISTIC_OCTILE, 2}),
        count_expansions(&fixture, (SearchConfig){ALGORITHM_ASTAR, HEURISTIC_OCTILE, 2}));
    Rng rng = rng_create(1, 0);
    for (int i = 0; i < 60 * 60; i++)
        map_set_tile(&fixture.world.map, (Point){i % 60, i / 60},
                     (Tile)rng_get_in_range(&rng, 0, TERRAIN_ROCK - 1));
    grid_refresh_rows(&fixture.grid, 0, 59);
    assert_int_equal(count_expansions(&fixture, SEARCH_CONFIG_FASTEST),
                     count_expansions(&fixture, ASTAR));
    double expected_cost = fixture.planner.cost;
    assert_close(fixture_solve(&fixture, (SearchConfig){ALGORITHM_JPS, HEURISTIC_LANDMARKS, 1}),
                 expected_cost);
    fixture_free(&fixture);
}

TEST(test_full_pattern_table_keeps_search_optimal)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 100);
    size_t initial_count = count_expansions(&fixture, SEARCH_CONFIG_FASTEST);
    double expected_cost = fixture.planner.cost;

    grid_set_rules(&fixture.grid, &fixture.world.rules);
    planner_start(&fixture.planner, SEARCH_CONFIG_FASTEST, fixture.world.start,
                  fixture.world.target);
    PruningTable *table = &fixture.planner.jumps.pruning;
    table->pattern_count = table->capacity - 10;
    assert_true(count_expansions(&fixture, SEARCH_CONFIG_FASTEST) > initial_count);
    assert_int_equal(table->pattern_count, table->capacity);
    assert_close(fixture.planner.cost, expected_cost);
    fixture_free(&fixture);
}

TEST(test_block_jumps_of_large_map_are_prepared_in_slices_once)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_MAZE, 400);
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++)
        fixture.world.rules.cost_overrides[terrain] = 2;
    grid_set_rules(&fixture.grid, &fixture.world.rules);
    double expected_cost = fixture_solve(&fixture, ASTAR);

    planner_start(&fixture.planner, SEARCH_CONFIG_FASTEST, fixture.world.start,
                  fixture.world.target);
    int slice_count = 0;
    for (int percent = 0; fixture.planner.status == PLAN_PREPARING; slice_count++) {
        int next_percent = snapshot_from_planner(&fixture.planner).preparation_percent;
        assert_in_range(next_percent, percent + 1, 99);
        percent = next_percent;
        planner_advance(&fixture.planner, 1000);
    }
    assert_in_range(slice_count, 10, 30);
    planner_advance(&fixture.planner, SIZE_MAX);
    assert_close(fixture.planner.cost, expected_cost);

    planner_start(&fixture.planner, SEARCH_CONFIG_FASTEST, fixture.world.start,
                  fixture.world.target);
    assert_int_equal(fixture.planner.status, PLAN_SEARCHING);
    fixture_free(&fixture);
}

TEST(test_step_lists_only_jump_points)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 100);
    Playback playback = {};
    playback_start(&playback, &(PlaybackQuery){&fixture.grid, nullptr, SEARCH_CONFIG_FASTEST,
                                               fixture.world.start, fixture.world.target,
                                               .keep_history = true});
    int longest_jump = 0;
    while (planner_is_running(&playback.planner)) {
        playback.target_step++;
        playback_run_slice(&playback, 1);
        SearchSnapshot snapshot = snapshot_from_playback(&playback);
        SearchStep step = snapshot_get_last_step(&snapshot);
        assert_int_equal(step.events[0].kind, EVENT_EXPANDED);
        for (int i = 1; i < step.event_count; i++) {
            NodeInfo node = step.events[i].node;
            assert_int_equal(node.status, NODE_FRONTIER);
            assert_true(point_equals(node.parent, step.events[0].node.cell));
            longest_jump = max_int(longest_jump, point_count_steps(node.parent, node.cell, 8));
        }
    }
    assert_in_range(longest_jump, 10, 100);
    playback_free(&playback);
    fixture_free(&fixture);
}
