/* The variants of the search, and the suite that is selected with them. */
#include "grader/suite.h"
#include "support/testing.h"

static const Assignment ASSIGNMENTS[] = {
    {.rules = RULES_DEFAULT},
    {.rules = {.moves = 8, .cost_overrides = {[TERRAIN_WATER] = COST_BLOCKED}}},
    {.rules = {.moves = 8, .walker = WALKER_ALLIGATOR, .charge_enter = true}},
};

static void init_suite(Suite *suite, const Assignment *assignment, uint32_t seed)
{
    Error error;
    assert_true(suite_init(suite, assignment, seed, &error));
}

static int count_failures(const Suite *suite, const Variant *variant, int tie_break)
{
    VariantRunner runner;
    variant_runner_init(&runner);
    int failure_count = 0;
    for (int i = 0; i < suite->case_count; i++) {
        const GradingQuery *query = &suite->cases[i]->query;
        failure_count += !variant_costs_are_equal(
            variant_run(&runner, variant, query, tie_break).signature, query->best_cost);
    }
    variant_runner_free(&runner);
    return failure_count;
}

TEST(test_variant_without_a_bug_is_optimal_under_every_tie_break)
{
    for (int i = 0; i < ARRAY_LENGTH(ASSIGNMENTS); i++) {
        Suite suite;
        init_suite(&suite, &ASSIGNMENTS[i], 3);
        for (int tie_break = 0; tie_break < 14; tie_break++)
            assert_int_equal(
                count_failures(&suite,
                               &(Variant){.distance = HEURISTIC_OCTILE, .weight = tie_break % 2},
                               tie_break),
                0);
        suite_free(&suite);
    }
}

TEST(test_suite_exposes_every_representative_bug_under_an_unseen_tie_break)
{
    for (uint32_t seed = 0; seed < 6; seed++) {
        const Assignment *assignment = &ASSIGNMENTS[seed % ARRAY_LENGTH(ASSIGNMENTS)];
        Suite suite;
        init_suite(&suite, assignment, seed);
        for (size_t i = 1; i < suite.catalog.count; i++) {
            const CatalogEntry *entry = &suite.catalog.entries[i];
            if (entry->is_representative &&

                count_failures(&suite, &entry->variant, 20) == 0)
                fail_msg("seed %u: entry %zu, %s", seed, i, DIAGNOSES[entry->diagnosis].name);
        }
        suite_free(&suite);
    }
}

TEST(test_suite_of_the_alligator_has_only_land_and_water_and_unblocked_endpoints)
{
    Suite suite;
    init_suite(&suite, &PRESETS[1], 1);
    int unreachable_count = 0;
    for (int i = 0; i < suite.case_count; i++) {
        const TestCase *test_case = suite.cases[i];
        const uint32_t *counts = test_case->map.tile_counts;
        assert_int_equal(counts[TERRAIN_OPEN] + counts[TERRAIN_WATER],
                         test_case_count_cells(test_case));
        assert_int_not_equal(test_case->map.width, test_case->map.height);
        assert_false(grid_is_blocked(&test_case->grid, test_case->query.start));
        assert_false(grid_is_blocked(&test_case->grid, test_case->query.target));
        unreachable_count += isinf(test_case->query.best_cost) != 0;
    }
    assert_int_equal(unreachable_count, 2);
    suite_free(&suite);
}
