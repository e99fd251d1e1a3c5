#include "planning/sweep.h"

#include "planning/walking_jumps.h"
#include "search/search_loop.h"

/* In every callback of this file, `context` is the Sweep. */

static inline double get_symmetric_cost(const Grid *grid, State state, unsigned direction)
{
    const double *from = grid->step_costs[grid->map->tiles[state]];
    const double *to = grid->step_costs[grid->map->tiles[state + grid->offsets[direction]]];
    double half_difference = (to[0] - from[0]) / 2;
    if (!direction_is_diagonal(direction))
        return from[0] + half_difference;
    double forward = from[1] + half_difference;
    double backward = to[1] - half_difference;
    return forward < backward ? forward : backward;
}

ALWAYS_INLINE uint32_t get_neighbors(void *context, Node node, Successors *successors)
{
    const Sweep *sweep = context;
    return grid_get_successors(sweep->grid, &sweep->search.nodes, node, get_symmetric_cost,
                               successors);
}

ALWAYS_INLINE uint32_t get_walking_jumps(void *context, Node node, Successors *successors)
{
    Sweep *sweep = context;
    return walking_jumps_get_successors(&sweep->pruning, &sweep->search, get_symmetric_cost, 0,
                                        node, successors);
}

ALWAYS_INLINE bool is_goal(const void *, State)
{
    return false;
}

ALWAYS_INLINE void prefetch_cell(const void *context, State state)
{
    const Sweep *sweep = context;
    grid_prefetch(sweep->grid, &sweep->search.nodes, state);
}

ALWAYS_INLINE void prefetch_jump_point(const void *context, State state)
{
    const Sweep *sweep = context;
    walking_jumps_prefetch(&sweep->pruning, &sweep->search.nodes, state);
}

void sweep_init(Sweep *sweep, const Grid *grid)
{
    *sweep = (Sweep){.grid = grid};
    search_init(&sweep->search, map_get_index_count(grid->map), grid_estimate_frontier_size(grid));
    if (pruning_is_effective(grid))
        pruning_init(&sweep->pruning, grid, get_symmetric_cost);
}

void sweep_free(Sweep *sweep)
{
    search_free(&sweep->search);
    pruning_free(&sweep->pruning);
}

void sweep_start(Sweep *sweep, Point origin)
{
    double max_key_delta =
        sweep->grid->max_key_delta * (sweep->pruning.grid ? WALKING_KEY_DELTA_FACTOR : 1);
    search_start(&sweep->search, map_get_index(sweep->grid->map, origin), 0, max_key_delta);
}

size_t sweep_advance(Sweep *sweep, size_t budget)
{
    static const SearchProblem PLAIN = {get_neighbors, search_estimate_zero, is_goal,
                                        .prefetch = prefetch_cell};
    static const SearchProblem PRUNED = {get_walking_jumps, search_estimate_zero, is_goal,
                                         .prefetch = prefetch_jump_point};
    size_t initial_count = sweep->search.expanded_count;
    if (!sweep->pruning.grid) {
        search_advance(&sweep->search, &PLAIN, sweep, budget);
        return sweep->search.expanded_count - initial_count;
    }
    search_advance(&sweep->search, &PRUNED, sweep, budget / JUMP_EXPANSION_WEIGHT + 1);
    return min_size(budget, (sweep->search.expanded_count - initial_count) * JUMP_EXPANSION_WEIGHT);
}
