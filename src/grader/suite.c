#include "grader/suite.h"

#include <assert.h>

#include "base/memory.h"

constexpr uint32_t SUITE_RNG_STREAM = 101;
constexpr int RANDOM_CANDIDATE_COUNT = 120;

/* Further, larger maps are kept only if they expose a variant that too few maps have exposed. */
constexpr int MAX_CANDIDATE_COUNT = 170;
constexpr int MIN_EXPOSURE_COUNT = 8;
constexpr int RUN_BUDGET = 2500; /* of searches, for those maps */

constexpr Size MIN_MAP_SIZE = {3, 2};
constexpr Size MAX_MAP_SIZE = {20, 14};
constexpr int TIE_BREAK_COUNT = 3;
constexpr int MAX_VARIANT_COUNT = 48;

constexpr int SMALL_CASE_COUNT = 24;
constexpr int UNREACHABLE_CASE_COUNT = 2;
static_assert(SMALL_CASE_COUNT + UNREACHABLE_CASE_COUNT + 2 <= SUITE_MAX_CASE_COUNT);

/* To expose a bug is worth this many times as much as to tell it from one other bug. */
constexpr double EXPOSURE_WEIGHT = 16;

typedef struct {
    TestCase *test_case; /* nullptr once the suite has taken it */

    /* For two variants: under how many tie-breaks one gives a result that the other never does. */
    uint8_t separations[MAX_VARIANT_COUNT][MAX_VARIANT_COUNT];
} Candidate;

typedef struct {
    const CatalogEntry *entries[MAX_VARIANT_COUNT]; /* the first is the correct search */
    int entry_count;
    int exposure_counts[MAX_VARIANT_COUNT];
    Candidate candidates[MAX_CANDIDATE_COUNT]; /* in roughly increasing size */
    int candidate_count;
    double values[MAX_VARIANT_COUNT][MAX_VARIANT_COUNT]; /* of separating a pair once more */
} Selection;

/* ---- Candidates ---- */

/* A map is never square, so that a program that confuses its axes fails. */
static TestCase *create_candidate_case(const Assignment *assignment, int index, Rng *rng)
{
    int max_width = index < RANDOM_CANDIDATE_COUNT ? 4 + 9 * index / RANDOM_CANDIDATE_COUNT
                                                   : MAX_MAP_SIZE.width;
    for (;;) {
        int width = rng_get_in_range(rng, max_int(MIN_MAP_SIZE.width, max_width - 3), max_width);
        Size size = {width, clamp_int(width + rng_get_in_range(rng, -3, 1), MIN_MAP_SIZE.height,
                                      MAX_MAP_SIZE.height)};
        TestCase *test_case =
            size.width != size.height ? test_case_create_random(assignment, size, rng) : nullptr;
        if (test_case)
            return test_case;
    }
}

static uint8_t count_unshared_results(const double *signatures, const double *others)
{
    uint8_t count = 0;
    for (int i = 0; i < TIE_BREAK_COUNT; i++) {
        bool is_shared = false;
        for (int j = 0; j < TIE_BREAK_COUNT && !is_shared; j++)
            is_shared = variant_costs_are_equal(signatures[i], others[j]);
        count += !is_shared;
    }
    return count;
}

static void add_candidate(Selection *selection, TestCase *test_case, VariantRunner *runner)
{
    Candidate *candidate = &selection->candidates[selection->candidate_count++];
    candidate->test_case = test_case;
    const GradingQuery *query = &test_case->query;
    double signatures[MAX_VARIANT_COUNT][TIE_BREAK_COUNT];
    for (int a = 0; a < selection->entry_count && test_case->kind == CASE_SMALL; a++) {
        /* Most runs are right. To save time, a common bug that is right once is not run again. */
        bool is_right = false;
        for (int tie_break = 0; tie_break < TIE_BREAK_COUNT; tie_break++) {
            signatures[a][tie_break] =
                is_right ? query->best_cost
                         : variant_run(runner, &selection->entries[a]->variant, query, tie_break)
                               .signature;
            is_right = (a == 0 || selection->exposure_counts[a] >= MIN_EXPOSURE_COUNT) &&
                       variant_costs_are_equal(signatures[a][0], query->best_cost);
        }
        for (int b = 0; b < a; b++)
            if (selection->entries[a]->diagnosis != selection->entries[b]->diagnosis)
                candidate->separations[a][b] = count_unshared_results(signatures[a], signatures[b]);
        selection->exposure_counts[a] += candidate->separations[a][0] > 0;
    }
}

static bool has_rare_bug(const Selection *selection)
{
    for (int a = 1; a < selection->entry_count; a++)
        if (selection->exposure_counts[a] < MIN_EXPOSURE_COUNT)
            return true;
    return false;
}

/* Subtracts its runs from `*budget`. */
static bool exposes_rare_bug(const Selection *selection, const TestCase *test_case,
                             VariantRunner *runner, int *budget)
{
    const GradingQuery *query = &test_case->query;
    for (int a = 1; a < selection->entry_count && test_case->kind == CASE_SMALL; a++) {
        if (selection->exposure_counts[a] >= MIN_EXPOSURE_COUNT)
            continue;
        --*budget;
        VariantResult result = variant_run(runner, &selection->entries[a]->variant, query,
                                           abs(*budget) % TIE_BREAK_COUNT);
        if (!variant_costs_are_equal(result.signature, query->best_cost))
            return true;
    }
    return false;
}

static void init_selection(Selection *selection, const Suite *suite)
{
    for (size_t i = 0; i < suite->catalog.count; i++) {
        if (suite->catalog.entries[i].is_representative) {
            assert(selection->entry_count < MAX_VARIANT_COUNT);
            selection->entries[selection->entry_count++] = &suite->catalog.entries[i];
        }
    }
    for (int a = 0; a < selection->entry_count; a++)
        for (int b = 0; b < a; b++)
            selection->values[a][b] = b == 0 ? EXPOSURE_WEIGHT : 1;

    Rng rng = rng_create(suite->seed, SUITE_RNG_STREAM);
    VariantRunner runner;
    variant_runner_init(&runner);
    for (int i = 0; i < RANDOM_CANDIDATE_COUNT; i++)
        add_candidate(selection, create_candidate_case(&suite->assignment, i, &rng), &runner);
    for (int budget = RUN_BUDGET;
         budget > 0 && selection->candidate_count < MAX_CANDIDATE_COUNT && has_rare_bug(selection);
         budget--) {
        TestCase *test_case =
            create_candidate_case(&suite->assignment, selection->candidate_count, &rng);
        if (exposes_rare_bug(selection, test_case, &runner, &budget)) {
            add_candidate(selection, test_case, &runner);
            budget -= TIE_BREAK_COUNT * selection->entry_count;
        } else {
            test_case_free(test_case);
        }
    }
    variant_runner_free(&runner);
}

/* ---- Selection ---- */

static bool is_available(const Candidate *candidate, CaseKind kind)
{
    return candidate->test_case && candidate->test_case->kind == kind;
}

/* Each separation of a pair makes the next one worth less. */
static void take_candidate(Suite *suite, Selection *selection, Candidate *candidate)
{
    static const double DISCOUNTS[TIE_BREAK_COUNT + 1] = {1, 0.9, 0.7, 0.4};
    suite->cases[suite->case_count++] = candidate->test_case;
    candidate->test_case = nullptr;
    for (int a = 0; a < selection->entry_count; a++)
        for (int b = 0; b < a; b++)
            selection->values[a][b] *= DISCOUNTS[candidate->separations[a][b]];
}

/* Takes a smallest map that exposes each bug, to show to the student. */
static void take_smallest_examples(Suite *suite, Selection *selection)
{
    for (int a = 1; a < selection->entry_count; a++) {
        if (selection->entries[a]->diagnosis == selection->entries[a - 1]->diagnosis ||
            selection->values[a][0] < EXPOSURE_WEIGHT / 2)
            continue;
        for (int i = 0; i < selection->candidate_count; i++) {
            Candidate *candidate = &selection->candidates[i];
            if (candidate->test_case && candidate->separations[a][0] == TIE_BREAK_COUNT) {
                take_candidate(suite, selection, candidate);
                break;
            }
        }
    }
}

static Candidate *find_best_candidate(Selection *selection)
{
    Candidate *best = nullptr;
    double best_value = -1;
    for (int i = 0; i < selection->candidate_count; i++) {
        Candidate *candidate = &selection->candidates[i];
        if (!is_available(candidate, CASE_SMALL))
            continue;
        double value = 0;
        for (int a = 0; a < selection->entry_count; a++)
            for (int b = 0; b < a; b++)
                value += selection->values[a][b] * candidate->separations[a][b];
        if (value > best_value) {
            best = candidate;
            best_value = value;
        }
    }
    return best;
}

/* Takes the first and the last. There are none if the rules block no terrain. */
static void take_unreachable_cases(Suite *suite, Selection *selection)
{
    for (int round = 0; round < UNREACHABLE_CASE_COUNT; round++) {
        for (int i = 0; i < selection->candidate_count; i++) {
            Candidate *candidate =
                &selection->candidates[round ? selection->candidate_count - 1 - i : i];
            if (is_available(candidate, CASE_UNREACHABLE)) {
                take_candidate(suite, selection, candidate);
                break;
            }
        }
    }
}

/* A stable insertion sort, so that a seed gives the same order with any C library. */
static void sort_by_size(TestCase **cases, int count)
{
    for (int i = 1; i < count; i++) {
        TestCase *moved = cases[i];
        int j = i;
        for (; j > 0 && test_case_count_cells(cases[j - 1]) > test_case_count_cells(moved); j--)
            cases[j] = cases[j - 1];
        cases[j] = moved;
    }
}

bool suite_init(Suite *suite, const Assignment *assignment, uint32_t seed, Error *error)
{
    bool has_unblocked_terrain = false;
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++)
        has_unblocked_terrain |=
            !assignment->omits_terrain[terrain] &&
            rules_get_terrain_cost(&assignment->rules, terrain) != COST_BLOCKED;
    if (!has_unblocked_terrain)
        return error_set(error, ERROR_USAGE, "--cost: the rules block every terrain");

    *suite = (Suite){.assignment = *assignment, .seed = seed};
    catalog_init(&suite->catalog, &assignment->rules);
    Selection *selection = memory_allocate_array(1, sizeof *selection);
    init_selection(selection, suite);
    take_smallest_examples(suite, selection);
    for (Candidate *best;
         suite->case_count < SMALL_CASE_COUNT && (best = find_best_candidate(selection));)
        take_candidate(suite, selection, best);
    sort_by_size(suite->cases, suite->case_count);
    take_unreachable_cases(suite, selection);
    for (int i = 0; i < selection->candidate_count; i++)
        if (selection->candidates[i].test_case)
            test_case_free(selection->candidates[i].test_case);
    free(selection);

    suite->cases[suite->case_count++] = test_case_create_heuristic(assignment);
    suite->cases[suite->case_count++] = test_case_create_large(assignment, seed);
    return true;
}

void suite_free(Suite *suite)
{
    for (int i = 0; i < suite->case_count; i++)
        test_case_free(suite->cases[i]);
    catalog_free(&suite->catalog);
}
