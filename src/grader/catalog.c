#include "grader/catalog.h"

#include "base/memory.h"

static const Heuristic DISTANCES[] = {HEURISTIC_EUCLID, HEURISTIC_OCTILE, HEURISTIC_MANHATTAN,
                                      HEURISTIC_CHEBYSHEV};

/* With an inconsistent heuristic, programs differ in how they treat an expanded cell. */
static const RevisitModel INTERIOR_MODELS[] = {REVISIT_DEFAULT, REVISIT_REOPEN, REVISIT_IN_PLACE};

static const double EXCESSIVE_WEIGHTS[] = {1.05, 1.1, 1.15, 1.2, 1.25, 1.3, M_SQRT2, 1.5, 1.6,
                                           1.75, 2,   2.25, 2.5, 2.75, 3,   3.5,     4,   4.5,
                                           5,    6,   7,    8,   10,   14,  20};

static void add_entry(Catalog *catalog, Diagnosis diagnosis, Variant variant,
                      bool is_representative)
{
    catalog->entries = memory_reserve_array(catalog->entries, &catalog->capacity,
                                            catalog->count + 1, sizeof *catalog->entries);
    catalog->entries[catalog->count++] = (CatalogEntry){diagnosis, variant, is_representative};
}

static void add_with_interior_models(Catalog *catalog, Diagnosis diagnosis, Variant variant,
                                     bool is_representative)
{
    for (int i = 0; i < ARRAY_LENGTH(INTERIOR_MODELS); i++) {
        variant.on_interior = INTERIOR_MODELS[i];
        add_entry(catalog, diagnosis, variant, is_representative && i < 2);
    }
}

static bool is_admissible(Heuristic distance, const Rules *rules)
{
    return rules->moves <= HEURISTICS[distance].max_admissible_moves;
}

/* The most informed distance that is admissible. */
static Heuristic get_exact_distance(const Rules *rules)
{
    return rules->moves == 4 ? HEURISTIC_MANHATTAN : HEURISTIC_OCTILE;
}

/* Wrong costs may be lower than the true ones, so that a correct heuristic overestimates. */
static void add_cost_bug(Catalog *catalog, Diagnosis diagnosis, CostModel costs)
{
    add_entry(catalog, diagnosis, (Variant){.costs = costs}, true);
    for (Heuristic distance = HEURISTIC_EUCLID; distance <= HEURISTIC_OCTILE; distance++)
        add_with_interior_models(catalog, diagnosis,
                                 (Variant){.costs = costs, .distance = distance, .weight = 1},
                                 false);
}

static void add_cost_bugs(Catalog *catalog, const Rules *rules)
{
    /* With 4 moves, charging the other cell adds the same amount to every path. */
    add_entry(catalog, DIAGNOSIS_WRONG_CELL_CHARGED, (Variant){.costs = COSTS_OF_OTHER_CELL},
              rules->moves == 8);
    add_cost_bug(catalog, DIAGNOSIS_IGNORES_COSTS, COSTS_STEP_COUNT);
    add_entry(catalog, DIAGNOSIS_UNKNOWN, (Variant){.costs = COSTS_MISTYPED}, true);
}

static void add_diagonal_bugs(Catalog *catalog, bool has_corners)
{
    add_entry(catalog, DIAGNOSIS_IGNORES_COSTS, (Variant){.costs = COSTS_DISTANCE}, true);
    add_cost_bug(catalog, DIAGNOSIS_DIAGONAL_COST, COSTS_SHORT_DIAGONAL);
    add_cost_bug(catalog, DIAGNOSIS_DIAGONAL_COST, COSTS_FREE_DIAGONAL);
    add_entry(catalog, DIAGNOSIS_MISSING_MOVES, (Variant){.moves = MOVES_CARDINAL}, true);
    for (MoveModel moves = MOVES_PAST_ONE_CORNER; has_corners && moves <= MOVES_PAST_ANY_CORNER;
         moves++)
        add_entry(catalog, DIAGNOSIS_CUTS_CORNERS, (Variant){.moves = moves}, true);
    add_entry(catalog, DIAGNOSIS_UNKNOWN, (Variant){.costs = COSTS_LONG_DIAGONAL}, true);
    add_entry(catalog, DIAGNOSIS_UNKNOWN, (Variant){.costs = COSTS_OF_BOTH_CELLS}, true);
}

/* Adds `variant` with no heuristic, and with each admissible one. */
static void add_loop_bug(Catalog *catalog, Diagnosis diagnosis, Variant variant, const Rules *rules,
                         double min_cost)
{
    add_entry(catalog, diagnosis, variant, variant.on_frontier != REVISIT_IN_PLACE);
    const double weights[] = {1, 0.5, 1 / min_cost}; /* the last leaves the distance unscaled */
    for (int i = 0; i < ARRAY_LENGTH(DISTANCES); i++) {
        for (int j = 0; j < ARRAY_LENGTH(weights); j++) {
            variant.distance = DISTANCES[i];
            variant.weight = weights[j];
            bool is_usual = i == 0 || variant.distance == get_exact_distance(rules);
            if (is_admissible(variant.distance, rules) && (j == 0 || variant.weight < 1))
                add_entry(catalog, diagnosis, variant, is_usual && j == 0);
        }
    }
}

static void add_greedy_bugs(Catalog *catalog)
{
    for (int i = 0; i < ARRAY_LENGTH(DISTANCES); i++) {
        Variant variant = {.distance = DISTANCES[i], .weight = 1, .is_greedy = true};
        add_with_interior_models(catalog, DIAGNOSIS_GREEDY, variant, false);
        variant.on_frontier = REVISIT_IGNORE;
        add_entry(catalog, DIAGNOSIS_GREEDY, variant, variant.distance != HEURISTIC_CHEBYSHEV);
    }
}

static void add_heuristic_bugs(Catalog *catalog, Heuristic distance, const Rules *rules,
                               double min_cost)
{
    constexpr Diagnosis DIAGNOSIS = DIAGNOSIS_INADMISSIBLE_HEURISTIC;
    Variant variant = {.distance = distance, .weight = 1};
    if (!is_admissible(distance, rules))
        add_with_interior_models(catalog, DIAGNOSIS, variant, true);
    for (int i = 0; i < ARRAY_LENGTH(EXCESSIVE_WEIGHTS); i++) {
        double weight = variant.weight = EXCESSIVE_WEIGHTS[i];
        bool is_representative = distance == HEURISTIC_EUCLID
                                     ? weight == 1.5 || weight == 10
                                     : weight == 1.2 || weight == 2 || weight == 5;
        add_with_interior_models(catalog, DIAGNOSIS, variant,
                                 is_representative && (distance == HEURISTIC_EUCLID ||
                                                       distance == get_exact_distance(rules)));
    }
    /* The wrong scale: the cost of another terrain, or none in place of rock's. */
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        double cost = rules_get_terrain_cost(rules, terrain);
        variant.weight = (cost == COST_BLOCKED ? 1 : cost) / min_cost;
        if (variant.weight > 1)
            add_with_interior_models(catalog, DIAGNOSIS, variant, false);
    }
    add_with_interior_models(catalog, DIAGNOSIS,
                             (Variant){.distance = distance, .weight = 1, .scales_by_cell = true},
                             false);
}

void catalog_init(Catalog *catalog, const Rules *rules)
{
    double min_cost = COST_MAX;
    double max_cost = COST_MIN;
    bool has_walls = false;
    for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++) {
        double cost = rules_get_terrain_cost(rules, terrain);
        has_walls |= cost == COST_BLOCKED;
        min_cost = fmin(min_cost, cost);
        max_cost = cost == COST_BLOCKED ? max_cost : fmax(max_cost, cost);
    }

    *catalog = (Catalog){};
    add_entry(catalog, DIAGNOSIS_NONE, (Variant){}, true);
    add_greedy_bugs(catalog);
    if (rules->moves == 8)
        add_diagonal_bugs(catalog, has_walls && !rules->cut_corners);
    if (rules->moves == 8 || max_cost > min_cost) {
        add_cost_bugs(catalog, rules);
        add_loop_bug(catalog, DIAGNOSIS_EARLY_GOAL_TEST, (Variant){.tests_goal_early = true}, rules,
                     min_cost);
        add_loop_bug(catalog, DIAGNOSIS_NO_DECREASE_KEY, (Variant){.on_frontier = REVISIT_IGNORE},
                     rules, min_cost);
        add_loop_bug(catalog, DIAGNOSIS_NO_DECREASE_KEY, (Variant){.on_frontier = REVISIT_IN_PLACE},
                     rules, min_cost);
    } else {
        /* If every step costs the same, only Manhattan distance's ties make decrease-key matter. */
        Variant variant = {
            .distance = HEURISTIC_MANHATTAN, .weight = 1, .on_frontier = REVISIT_IGNORE};
        add_entry(catalog, DIAGNOSIS_NO_DECREASE_KEY, variant, true);
        variant.on_frontier = REVISIT_IN_PLACE;
        add_entry(catalog, DIAGNOSIS_NO_DECREASE_KEY, variant, true);
    }
    for (int i = 0; i < ARRAY_LENGTH(DISTANCES); i++)
        add_heuristic_bugs(catalog, DISTANCES[i], rules, min_cost);
    add_with_interior_models(catalog, DIAGNOSIS_INADMISSIBLE_HEURISTIC,
                             (Variant){.weight = 1, .squares_distance = true}, true);
}

void catalog_free(Catalog *catalog)
{
    free(catalog->entries);
}
