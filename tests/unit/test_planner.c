/* Compares the planner with an independent Bellman-Ford, and sliced searches with whole ones. */
#include <stdlib.h>

#include "planning/regions.h"
#include "planning/snapshot.h"
#include "planning/step_losses.h"
#include "support/reference.h"
#include "support/testing.h"

/* The linker's --wrap option redirects this program's allocations to these functions. */
/* NOLINTBEGIN(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */
static int allocation_count;
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *pointer, size_t size);

void *__wrap_malloc(size_t size)
{
    allocation_count++;
    return __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    allocation_count++;
    return __real_calloc(count, size);
}

void *__wrap_realloc(void *pointer, size_t size)
{
    allocation_count++;
    return __real_realloc(pointer, size);
}
/* NOLINTEND(*-reserved-identifier,cert-dcl*,misc-use-internal-linkage) */

static SearchConfig get_random_config(Rng *rng)
{
    SearchConfig config = {(Algorithm)rng_get_in_range(rng, 0, ALGORITHM_COUNT - 1),
                           HEURISTIC_EUCLID, 1};
    config.heuristic = (Heuristic)rng_get_in_range(rng, 0, HEURISTIC_COUNT - 1);
    config.weight = rng_get_in_range(rng, 0, 1) ? 1 : 2.5;
    return config;
}

static void check_path(const PlannerFixture *fixture)
{
    const Path *path = &fixture->planner.path;
    double cost = 0;
    assert_true(point_equals(path->cells[0], fixture->world.start));
    assert_true(point_equals(path_get_last_cell(path), fixture->world.target));
    for (size_t i = 1; i < path->count; i++)
        cost += reference_get_step_cost(&fixture->world, path->cells[i - 1], path->cells[i]);
    assert_close(fixture->planner.cost, cost);
}

static void check_all_configs(PlannerFixture *fixture, Rng *rng)
{
    World *world = &fixture->world;
    double *costs = reference_compute_costs(world, world->start);
    constexpr int CONFIG_COUNT = (int)ALGORITHM_COUNT * HEURISTIC_COUNT;
    Regions regions;
    regions_init(&regions, &fixture->grid);
    for (int i = 0; i < CONFIG_COUNT * 2; i++) {
        SearchConfig config = {(Algorithm)(i % ALGORITHM_COUNT),
                               (Heuristic)(i / ALGORITHM_COUNT % HEURISTIC_COUNT),
                               i < CONFIG_COUNT ? 1 : 2};
        world->target = reference_get_random_cell(world, rng);
        double expected_cost = costs[world->target.y * world->map.width + world->target.x];
        double cost = fixture_solve(fixture, config);
        assert_int_equal(isinf(cost) != 0, isinf(expected_cost) != 0);
        if (!grid_is_blocked(&fixture->grid, world->start))
            assert_int_equal(regions_are_connected(&regions, world->start, world->target),
                             !isinf(expected_cost));
        if (isinf(expected_cost))
            continue;
        check_path(fixture);
        if (search_config_is_optimal(config, &world->rules))
            assert_close(cost, expected_cost);
        else if (search_config_uses_weight(config) && config.heuristic != HEURISTIC_MANHATTAN)
            assert_true(cost <= config.weight * expected_cost * (1 + 1e-6));
    }
    regions_free(&regions);
    free(costs);
}

TEST(test_every_config_agrees_with_bellman_ford)
{
    reference_run_on_random_worlds(1500, check_all_configs);
}

/* Hashes the statistics, every g, every reached node and the head of the frontier. */
static uint64_t hash_search_state(const Planner *planner)
{
    const Search *search = &planner->search;
    uint64_t hash = search->expanded_count + 31 * search->decrease_key_count +
                    977 * search->max_frontier_size + planner->status;
    for (State state = 0; state < search->nodes.state_count; state++) {
        hash = hash * 31 + search->nodes.encoded_costs[state];
        if (search_get_status(search, state) == NODE_NEW)
            continue;
        Node node = search_get_node(search, state);
        hash = hash * 1000003 + search_get_status(search, state) + (uint64_t)state * node.parent;
    }
    QueueEntry head[8];
    for (int i = queue_copy_head(&search->frontier, head, ARRAY_LENGTH(head)); i-- > 0;)
        hash = hash * 31 + head[i].state;
    return hash + planner->path.count;
}

static void seek_to_step(Playback *playback, size_t step)
{
    playback->target_step = step;
    while (playback_has_work(playback))
        playback_run_slice(playback, 14);
}

static void check_seeking(PlannerFixture *fixture, Rng *rng)
{
    constexpr int MAX_STEP_COUNT = 20 * 16 + 1;
    SearchConfig config = get_random_config(rng);
    fixture_solve(fixture, config);
    Playback playback = {};
    playback_start(&playback,
                   &(PlaybackQuery){&fixture->grid, &fixture->landmarks, config,
                                    fixture->world.start, fixture->world.target, true, true});
    uint64_t expected_hashes[MAX_STEP_COUNT];
    int last_step = (int)fixture->planner.search.expanded_count;
    for (int step = 0; step <= last_step; step++) {
        seek_to_step(&playback, (size_t)step);
        expected_hashes[step] = hash_search_state(&playback.planner);
    }
    assert_int_equal(expected_hashes[last_step], hash_search_state(&fixture->planner));
    for (int i = 0; i < 20; i++) {
        int step = rng_get_in_range(rng, 0, last_step);
        seek_to_step(&playback, (size_t)step);
        assert_int_equal(hash_search_state(&playback.planner), expected_hashes[step]);
    }
    playback_free(&playback);
}

TEST(test_seeking_in_either_direction_matches_whole_search)
{
    reference_run_on_random_worlds(500, check_seeking);
}

/* The path visits random cells, so it may have cycles and lead away from its end. */
static void check_step_losses(PlannerFixture *fixture, Rng *rng)
{
    const World *world = &fixture->world;
    Path path = {};
    path_append_cell(&path, world->start);
    for (int i = 0; i < 3; i++)
        path_append_line(&path, &fixture->grid, reference_get_random_cell(world, rng));
    double *losses = path_compute_step_losses(&fixture->grid, &path);
    Point end = path_get_last_cell(&path);
    size_t first = (size_t)rng_get_in_range(rng, 0, (int)path.count - 1);
    double *costs = reference_compute_costs(world, path.cells[first]);
    double cost = costs[end.y * world->map.width + end.x];
    for (size_t i = first + 1; i < path.count; i++)
        cost += losses[i];
    if (path.count > 1)
        assert_close(cost, path_compute_partial_cost(&path, &fixture->grid, first, path.count - 1));
    free(costs);
    free(losses);
    path_free(&path);
}

TEST(test_step_losses_sum_to_excess_over_optimum)
{
    reference_run_on_random_worlds(600, check_step_losses);
}

TEST(test_playback_seeks_backward_past_history_buffer)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 150);
    SearchConfig config = search_config_with_algorithm(SEARCH_CONFIG_DEFAULT, ALGORITHM_UCS);
    Playback playback = {};
    playback_start(&playback, &(PlaybackQuery){&fixture.grid, nullptr, config, fixture.world.start,
                                               fixture.world.target, true, false});
    seek_to_step(&playback, 2000);
    uint64_t expected_hash = hash_search_state(&playback.planner);
    seek_to_step(&playback, 14000);
    for (size_t step = 14000; step >= 2000; step -= 500) {
        seek_to_step(&playback, step);
        assert_int_not_equal(history_count_step_events(&playback.history), 0);
    }
    assert_int_equal(hash_search_state(&playback.planner), expected_hash);
    playback_free(&playback);
    fixture_free(&fixture);
}

static void check_expansion_order(void *context, const SearchEvent *event)
{
    double *last_key = context;
    if (event->kind != EVENT_EXPANDED)
        return;
    assert_true(event->old_entry.key >= *last_key * (1 - 1e-14));
    *last_key = event->old_entry.key;
}

TEST(test_search_expands_in_priority_order_on_large_map)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 400);
    double expected_cost =
        fixture_solve(&fixture, search_config_with_algorithm(SEARCH_CONFIG_DEFAULT, ALGORITHM_UCS));
    size_t previous_count = fixture.planner.search.expanded_count;
    for (Heuristic heuristic = 0; heuristic <= HEURISTIC_LANDMARKS; heuristic++) {
        double last_key = 0;
        fixture.planner.search.observer = check_expansion_order;
        fixture.planner.search.observer_context = &last_key;
        assert_close(fixture_solve(&fixture, (SearchConfig){ALGORITHM_ASTAR, heuristic, 1}),
                     expected_cost);
        assert_in_range(fixture.planner.search.expanded_count, 1, previous_count - 1);
        previous_count = fixture.planner.search.expanded_count;
    }
    fixture_free(&fixture);
}

TEST(test_repeated_searches_allocate_nothing_and_dirty_few_blocks)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 200);
    assert_int_not_equal(allocation_count, 0);
    fixture_solve(&fixture, SEARCH_CONFIG_DEFAULT);
    allocation_count = 0;
    fixture_solve(&fixture, SEARCH_CONFIG_DEFAULT);
    planner_solve(&fixture.planner, SEARCH_CONFIG_DEFAULT, (Point){50, 50}, (Point){51, 50});
    assert_int_equal(allocation_count, 0);
    assert_in_range(fixture.planner.search.nodes.dirty_block_count, 1, 40);
    fixture_free(&fixture);
}

TEST(test_straightened_path_follows_straight_line)
{
    for (int i = 0; i < 2 * ALGORITHM_BFS; i++) {
        PlannerFixture fixture;
        world_init(&fixture.world);
        map_init_filled(&fixture.world.map, (Size){41, 16}, TERRAIN_OPEN);
        fixture.world.rules.moves = i % 2 ? 4 : 8;
        fixture.world.target = (Point){40, 15};
        fixture_init(&fixture);
        fixture_solve(&fixture, (SearchConfig){(Algorithm)(i / 2), HEURISTIC_OCTILE, 1});
        path_straighten(&fixture.planner.path, &fixture.grid);
        for (size_t step = 0; step < fixture.planner.path.count; step++) {
            Point cell = fixture.planner.path.cells[step];
            assert_true(fabs(cell.y - cell.x * 15 / 40.0) < 1);
        }
        fixture_free(&fixture);
    }
}

TEST(test_bfs_is_fifo_and_goes_straight)
{
    PlannerFixture fixture;
    world_init(&fixture.world);
    map_init_filled(&fixture.world.map, (Size){21, 11}, TERRAIN_FOREST);
    fixture_init(&fixture);
    SearchConfig config = search_config_with_algorithm(SEARCH_CONFIG_DEFAULT, ALGORITHM_BFS);
    Playback playback = {};
    playback_start(
        &playback,
        &(PlaybackQuery){&fixture.grid, nullptr, config, {2, 5}, {18, 5}, .keep_history = true});
    Point fifo[21 * 11] = {{2, 5}};
    size_t added_count = 1;
    for (size_t i = 0; planner_is_running(&playback.planner); i++) {
        seek_to_step(&playback, i + 1);
        SearchSnapshot snapshot = snapshot_from_playback(&playback);
        SearchStep step = snapshot_get_last_step(&snapshot);
        assert_true(point_equals(step.events[0].node.cell, fifo[i]));
        assert_close(step.events[0].node.f, point_count_steps(fifo[0], fifo[i], 8));
        for (int event = 1; event < step.event_count; event++)
            fifo[added_count++] = step.events[event].node.cell;
    }
    assert_int_equal(playback.planner.path.count, 17);
    for (int i = 0; i < 17; i++)
        assert_point(playback.planner.path.cells[i], 2 + i, 5);
    playback_free(&playback);
    fixture_free(&fixture);
}

TEST(test_failure_message_names_cause)
{
    static const struct {
        Point from, to;
        const char *expected;
    } CASES[] = {
        {{1, 0}, {0, 0}, "the start 1,0 is blocked (rock)"},
        {{0, 0}, {1, 0}, "the target 1,0 is blocked (rock)"},
        {{1, 0}, {1, 0}, "the start 1,0 is blocked"},
        {{0, 0}, {1, 1}, "1,1 is cut off"},
    };
    PlannerFixture fixture;
    testing_make_world(&fixture.world, ".#\n#.\n");
    fixture_init(&fixture);
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        assert_false(
            planner_solve(&fixture.planner, SEARCH_CONFIG_DEFAULT, CASES[i].from, CASES[i].to));
        SearchSnapshot snapshot = snapshot_from_planner(&fixture.planner);
        assert_contains(snapshot_format_failure(&snapshot).text, CASES[i].expected);
    }
    fixture_free(&fixture);
}
