/*
 * A model of a student's program: the project's search loop, with one or more deliberate changes.
 * A zeroed Variant is a correct uniform-cost search.
 */
#ifndef BAYOU_GRADER_VARIANT_H
#define BAYOU_GRADER_VARIANT_H

#include "grader/grade.h"
#include "planning/heuristic.h"

typedef enum : uint8_t {
    MOVES_LEGAL,
    MOVES_CARDINAL,
    MOVES_PAST_ONE_CORNER, /* a diagonal step needs only one unblocked cell beside it */
    MOVES_PAST_ANY_CORNER,
} MoveModel;

typedef enum : uint8_t {
    COSTS_CORRECT,
    COSTS_OF_OTHER_CELL,
    COSTS_SHORT_DIAGONAL, /* a diagonal step has length 1 */
    COSTS_FREE_DIAGONAL,  /* a diagonal step costs 1 on any terrain */
    COSTS_STEP_COUNT,
    COSTS_DISTANCE,
    COSTS_LONG_DIAGONAL, /* a diagonal step has length 2 */
    COSTS_OF_BOTH_CELLS, /* their mean */
    COSTS_MISTYPED,      /* forest and desert have each other's cost */
} CostModel;

/* The response to a cheaper path to a state that has been reached before. */
typedef enum : uint8_t {
    REVISIT_DEFAULT,  /* decrease-key in the frontier, and nothing in the interior */
    REVISIT_IGNORE,   /* in the frontier */
    REVISIT_REOPEN,   /* in the interior */
    REVISIT_IN_PLACE, /* g and the parent change, but not the queue */
} RevisitModel;

typedef struct {
    MoveModel moves;
    CostModel costs;

    /* h is `weight` times the distance times the lowest cost of a step. */
    Heuristic distance;
    double weight;
    bool squares_distance;
    bool scales_by_cell; /* by the cost of the cell itself, not the lowest */

    bool is_greedy, tests_goal_early;
    RevisitModel on_frontier, on_interior;
} Variant;

/* The buffers of variant_run(), which are reused between runs. */
typedef struct {
    Search search;
    Path path;
} VariantRunner;

typedef struct {
    double signature; /* see variant_compute_signature() */
    double g;         /* the variant's own cost for the target; infinite without a path */
    size_t expanded_count;
} VariantResult;

void variant_runner_init(VariantRunner *runner);
void variant_runner_free(VariantRunner *runner);

/* Each `tie_break` selects a different order among equal priorities and among neighbors. */
VariantResult variant_run(VariantRunner *runner, const Variant *variant, const GradingQuery *query,
                          int tie_break);

/* Whether it always finds a cheapest path under its own moves and costs. */
bool variant_is_optimal(const Variant *variant);

/* Returns the cost of `path` under the variant's moves and costs, or infinity if it is illegal. */
double variant_compute_path_cost(const Variant *variant, const GradingQuery *query,
                                 const Path *path);

/* Summarizes a path for comparison: its true cost, infinity if it is empty, or -1 if illegal. */
double variant_compute_signature(const GradingQuery *query, const Path *path);

/* Allows for rounding error. */
bool variant_costs_are_equal(double a, double b);

#endif
