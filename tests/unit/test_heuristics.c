/* The consistency of the heuristics, and the preparation of landmarks. */
#include "support/reference.h"
#include "support/testing.h"

static void check_consistency(PlannerFixture *fixture, [[maybe_unused]] Rng *rng)
{
    const Map *map = &fixture->world.map;
    for (Heuristic heuristic = 0; heuristic < HEURISTIC_COUNT; heuristic++) {
        SearchConfig config = {ALGORITHM_ASTAR, heuristic, 1};
        if (!search_config_is_optimal(config, &fixture->grid.rules) ||
            isinf(fixture_solve(fixture, config)))
            continue;
        assert_true(planner_estimate_cost(&fixture->planner,
                                          map_get_index(map, fixture->world.target)) == 0);
        for (State cell = 0; cell < map_get_index_count(map); cell++) {
            for (unsigned moves = fixture->grid.move_masks[cell]; moves; moves &= moves - 1) {
                State next = cell + fixture->grid.offsets[count_trailing_zeros(moves)];
                double step = grid_get_step_cost(&fixture->grid, map_get_point(map, cell),
                                                 map_get_point(map, next));
                double h = planner_estimate_cost(&fixture->planner, cell);
                assert_true(h * (1 - 1e-14) <=
                            step * (1 + 1e-6) + planner_estimate_cost(&fixture->planner, next));
            }
        }
    }
}

TEST(test_admissible_heuristics_are_consistent_under_all_rules)
{
    reference_run_on_random_worlds(500, check_consistency);
}

/* The cheap steps are so far from a landmark that a double cannot add them to its distance. */
TEST(test_landmarks_stay_consistent_at_huge_distances)
{
    constexpr int LENGTH = 8000;
    PlannerFixture fixture;
    World *world = &fixture.world;
    Rng rng = rng_create(1, 0);
    world_init(world);
    map_init_filled(&world->map, (Size){LENGTH, 3}, TERRAIN_WATER);
    world->rules.cost_overrides[TERRAIN_WATER] = COST_MAX;
    world->rules.cost_overrides[TERRAIN_OPEN] = COST_MIN;
    world->rules.cost_overrides[TERRAIN_FOREST] = COST_MIN * 1.0001;
    for (int i = 0; i < 600; i++)
        map_set_tile(&world->map, (Point){LENGTH - 1 - i / 3, i % 3},
                     (Tile)rng_get_in_range(&rng, 0, 1));
    fixture_init(&fixture);
    landmarks_prepare(&fixture.landmarks, SIZE_MAX);
    for (int x = LENGTH - 200; x < LENGTH - 1; x++) {
        State cell = map_get_index(&world->map, (Point){x, 1});
        assert_true(landmarks_get_lower_bound(&fixture.landmarks, cell, cell + 1) <=
                    fixture.grid.step_costs[world->map.tiles[cell]][0]);
    }
    fixture_free(&fixture);
}

TEST(test_landmarks_are_equal_on_threads_and_in_slices)
{
    PlannerFixture fixture;
    reference_init_generated_fixture(&fixture, STYLE_LANDSCAPE, 90);
    int slice_count = 1;
    while (!landmarks_prepare(&fixture.landmarks, 500))
        slice_count++;
    assert_in_range(slice_count, 50, 1000);

    Landmarks threaded;
    landmarks_init(&threaded, &fixture.grid);
    threaded.thread_count = 3;
    assert_true(landmarks_prepare(&threaded, SIZE_MAX));
    assert_memory_equal(threaded.distances, fixture.landmarks.distances,
                        map_get_index_count(&fixture.world.map) * LANDMARKS_MAX_COUNT *
                            sizeof(double));
    landmarks_free(&threaded);
    fixture_free(&fixture);
}
