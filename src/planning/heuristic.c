#include "planning/heuristic.h"

static double estimate_manhattan(const HeuristicContext *context, State state)
{
    Point delta = heuristic_get_delta(context, state);
    return (delta.x + delta.y) * context->cardinal_cost;
}

static double estimate_chebyshev(const HeuristicContext *context, State state)
{
    Point delta = heuristic_get_delta(context, state);
    return max_int(delta.x, delta.y) * context->cardinal_cost;
}

const HeuristicInfo HEURISTICS[HEURISTIC_COUNT] = {
    [HEURISTIC_EUCLID] = {"euclid", heuristic_estimate_euclid, 8},
    [HEURISTIC_OCTILE] = {"octile", heuristic_estimate_octile, 8},
    [HEURISTIC_LANDMARKS] = {"landmarks", heuristic_estimate_landmarks, 8},
    [HEURISTIC_MANHATTAN] = {"manhattan", estimate_manhattan, 4},
    [HEURISTIC_CHEBYSHEV] = {"chebyshev", estimate_chebyshev, 8},
};

HeuristicContext heuristic_create_context(const Grid *grid, const Landmarks *landmarks,
                                          Point target)
{
    return (HeuristicContext){
        .target = map_get_index(grid->map, target),
        .target_column = target.x + 1,
        .target_row = target.y + 1,
        .stride = (uint32_t)grid->map->stride,
        .stride_reciprocal = grid->stride_reciprocal,
        .cardinal_cost = grid->min_step_costs[0],
        .diagonal_cost = grid->min_step_costs[1],
        .landmarks = landmarks,
    };
}
