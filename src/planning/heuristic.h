/*
 * Estimates of the cost from a cell to the target. Each geometric one is a distance times the
 * lowest cost on the map. To add a heuristic, write its function and give it a row in HEURISTICS.
 */
#ifndef BAYOU_PLANNING_HEURISTIC_H
#define BAYOU_PLANNING_HEURISTIC_H

#include <stdlib.h>

#include "planning/landmarks.h"

typedef enum : uint8_t {
    HEURISTIC_EUCLID,
    HEURISTIC_OCTILE,
    HEURISTIC_LANDMARKS,
    HEURISTIC_MANHATTAN,
    HEURISTIC_CHEBYSHEV,
    HEURISTIC_COUNT
} Heuristic;

/* The values that are constant during one query. */
typedef struct {
    State target;
    int target_column, target_row; /* counted with the map's border */
    uint32_t stride;
    uint64_t stride_reciprocal;
    double cardinal_cost, diagonal_cost;
    const Landmarks *landmarks;
} HeuristicContext;

typedef struct {
    const char *name;
    double (*estimate_cost)(const HeuristicContext *context, State state);
    int max_admissible_moves; /* it never overestimates if Rules.moves is at most this */
} HeuristicInfo;

extern const HeuristicInfo HEURISTICS[HEURISTIC_COUNT];

HeuristicContext heuristic_create_context(const Grid *grid, const Landmarks *landmarks,
                                          Point target);

/* Returns the absolute differences in column and in row between `state` and the target. */
ALWAYS_INLINE Point heuristic_get_delta(const HeuristicContext *context, State state)
{
    uint32_t row = (uint32_t)(state * context->stride_reciprocal >> STRIDE_RECIPROCAL_BITS);
    uint32_t column = state - row * context->stride;
    return (Point){abs((int)column - context->target_column), abs((int)row - context->target_row)};
}

/* These three are inline because the search loop is specialized for each. */

static inline double heuristic_estimate_euclid(const HeuristicContext *context, State state)
{
    Point delta = heuristic_get_delta(context, state);
    return sqrt(delta.x * delta.x + delta.y * delta.y) * context->cardinal_cost;
}

static inline double heuristic_estimate_octile(const HeuristicContext *context, State state)
{
    Point delta = heuristic_get_delta(context, state);
    return min_int(delta.x, delta.y) * context->diagonal_cost +
           abs(delta.x - delta.y) * context->cardinal_cost;
}

static inline double heuristic_estimate_landmarks(const HeuristicContext *context, State state)
{
    double bound = landmarks_get_lower_bound(context->landmarks, state, context->target);
    double octile = heuristic_estimate_octile(context, state);
    return bound > octile ? bound : octile;
}

#endif
