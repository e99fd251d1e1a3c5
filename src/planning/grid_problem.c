/* A planner's query as a SearchProblem: its successors, its heuristic and its goal test. */
#include "planning/planner_internal.h"

#include "planning/walking_jumps.h"
#include "search/search_loop.h"

/* In every callback of this file, `context` is the Planner. */

/* ---- Successors ---- */

ALWAYS_INLINE double get_unit_cost(const Grid *, State, unsigned)
{
    return 1;
}

/* Defines `name`, the successor function for one constant StepCostFunction. */
#define DEFINE_NEIGHBORS(name, get_step_cost)                                                      \
    ALWAYS_INLINE uint32_t name(void *context, Node node, Successors *successors)                  \
    {                                                                                              \
        const Planner *planner = context;                                                          \
        return grid_get_successors(planner->grid, &planner->search.nodes, node, get_step_cost,     \
                                   successors);                                                    \
    }

DEFINE_NEIGHBORS(get_neighbors, grid_get_charged_cost)
DEFINE_NEIGHBORS(get_neighbors_by_exit_cost, grid_get_exit_cost)
DEFINE_NEIGHBORS(get_neighbors_by_unit_cost, get_unit_cost)

ALWAYS_INLINE uint32_t get_walking_jumps(void *context, Node node, Successors *successors)
{
    Planner *planner = context;
    uint32_t mask = walking_jumps_get_successors(
        &planner->jumps.pruning, &planner->search, grid_get_charged_cost,
        planner->heuristic_context.target, node, successors);

    /* The next cell in the same direction is the likeliest successor of a jump point. */
    if (planner->config.heuristic == HEURISTIC_LANDMARKS) {
        for (uint32_t directions = mask; directions; directions &= directions - 1) {
            uint32_t i = count_trailing_zeros(directions);
            landmarks_prefetch_cell(planner->landmarks, successors->states[i]);
            landmarks_prefetch_cell(planner->landmarks,
                                    successors->states[i] + planner->grid->offsets[i]);
        }
    }
    return mask;
}

ALWAYS_INLINE uint32_t get_block_jumps(void *context, Node node, Successors *successors)
{
    Planner *planner = context;
    return block_jumps_get_successors(&planner->jumps.blocks, planner->to, node, successors);
}

/* ---- Heuristics ---- */

ALWAYS_INLINE double estimate_euclid(const void *context, State state)
{
    return heuristic_estimate_euclid(&((const Planner *)context)->heuristic_context, state);
}

ALWAYS_INLINE double estimate_octile(const void *context, State state)
{
    return heuristic_estimate_octile(&((const Planner *)context)->heuristic_context, state);
}

ALWAYS_INLINE double estimate_landmarks(const void *context, State state)
{
    const Planner *planner = context;
    landmarks_prefetch_neighbors(planner->landmarks, state);
    return heuristic_estimate_landmarks(&planner->heuristic_context, state);
}

ALWAYS_INLINE double estimate_configured(const void *context, State state)
{
    return planner_estimate_cost(context, state);
}

/* Inlines the usual heuristics of jump point search. */
ALWAYS_INLINE double estimate_for_jumps(const void *context, State state)
{
    const Planner *planner = context;
    const HeuristicContext *heuristic = &planner->heuristic_context;
    if (planner->config.weight == 1 && planner->config.heuristic == HEURISTIC_OCTILE)
        return heuristic_estimate_octile(heuristic, state);
    if (planner->config.weight == 1 && planner->config.heuristic == HEURISTIC_LANDMARKS)
        return heuristic_estimate_landmarks(heuristic, state);
    return planner_estimate_cost(planner, state);
}

/* ---- Problems ---- */

ALWAYS_INLINE bool is_target(const void *context, State state)
{
    return state == ((const Planner *)context)->heuristic_context.target;
}

ALWAYS_INLINE void prefetch_cell(const void *context, State state)
{
    const Planner *planner = context;
    grid_prefetch(planner->grid, &planner->search.nodes, state);
}

ALWAYS_INLINE void prefetch_jump_point(const void *context, State state)
{
    const Planner *planner = context;
    walking_jumps_prefetch(&planner->jumps.pruning, &planner->search.nodes, state);
}

/* Defines `name`, a copy of the search loop that is compiled for one constant SearchProblem. */
#define DEFINE_SEARCH(name, get_successors, estimate_cost, ...)                                    \
    [[gnu::noinline]] static SearchOutcome name(Planner *planner, size_t budget)                   \
    {                                                                                              \
        static const SearchProblem PROBLEM = {get_successors, estimate_cost, is_target,            \
                                              __VA_ARGS__};                                        \
        return search_advance(&planner->search, &PROBLEM, planner, budget);                        \
    }

/* These cover every configuration. */
DEFINE_SEARCH(advance_best_first, get_neighbors, estimate_configured, .prefetch = prefetch_cell)
DEFINE_SEARCH(advance_greedy, get_neighbors, estimate_configured, .prefetch = prefetch_cell,
              .order = ORDER_LOWEST_H)
DEFINE_SEARCH(advance_breadth_first, get_neighbors_by_unit_cost, search_estimate_zero,
              .prefetch = prefetch_cell, .order = ORDER_FIFO)
DEFINE_SEARCH(advance_walking_jumps, get_walking_jumps, estimate_for_jumps,
              .prefetch = prefetch_jump_point, .is_sparse = true)
DEFINE_SEARCH(advance_block_jumps, get_block_jumps, estimate_for_jumps, .is_sparse = true)

/* These give the same results as advance_best_first() for the common ones, faster. */
DEFINE_SEARCH(advance_uniform_cost, get_neighbors_by_exit_cost, search_estimate_zero,
              .prefetch = prefetch_cell)
DEFINE_SEARCH(advance_euclid, get_neighbors_by_exit_cost, estimate_euclid,
              .prefetch = prefetch_cell)
DEFINE_SEARCH(advance_octile, get_neighbors_by_exit_cost, estimate_octile,
              .prefetch = prefetch_cell)
DEFINE_SEARCH(advance_landmarks, get_neighbors_by_exit_cost, estimate_landmarks,
              .prefetch = prefetch_cell)

SearchOutcome grid_problem_advance(Planner *planner, size_t budget)
{
    static SearchOutcome (*const SPECIALIZED[HEURISTIC_COUNT])(Planner *, size_t) = {
        [HEURISTIC_EUCLID] = advance_euclid,
        [HEURISTIC_OCTILE] = advance_octile,
        [HEURISTIC_LANDMARKS] = advance_landmarks,
    };
    SearchConfig config = planner->config;
    const AlgorithmOps *algorithm = &ALGORITHMS[config.algorithm];
    if (planner->jump_kind == JUMP_WALKING)
        return advance_walking_jumps(planner, budget);
    if (planner->jump_kind == JUMP_BLOCK)
        return advance_block_jumps(planner, budget);
    if (algorithm->counts_steps)
        return advance_breadth_first(planner, budget);
    if (!algorithm->uses_g)
        return advance_greedy(planner, budget);
    if (!planner->grid->rules.charge_enter) {
        if (!algorithm->uses_heuristic)
            return advance_uniform_cost(planner, budget);
        if (config.weight == 1 && SPECIALIZED[config.heuristic])
            return SPECIALIZED[config.heuristic](planner, budget);
    }
    return advance_best_first(planner, budget);
}
