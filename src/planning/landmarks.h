/*
 * The differential (ALT) heuristic. If d(L, c) is known from a landmark L to every cell c, the
 * triangle inequality bounds the distance between any two cells: d(a, b) >= |d(L, a) - d(L, b)|.
 *
 * That requires symmetric distances, but a step's cost depends on its direction. So each step gets
 * a symmetric cost: for a cardinal step, the mean of its two cells' costs. Along any path the
 * differences from the true costs telescope, which gives
 *
 *     cost(a to b) >= d(a, b) + (cost of a - cost of b) / 2
 *
 * with the last term negated under charge_enter. One table then serves both directions. It holds
 * doubles, so distances are exact, paths of equal cost tie, and the search follows one of them
 * instead of expanding all. A distance too large to be exact is clamped, which keeps bounds valid.
 */
#ifndef BAYOU_PLANNING_LANDMARKS_H
#define BAYOU_PLANNING_LANDMARKS_H

#include "planning/grid.h"
#include "planning/vec2d.h"

/* The table has as many landmarks as fit in LANDMARKS_BUDGET_MB, within these limits. */
constexpr int LANDMARKS_MIN_COUNT = 2;
constexpr int LANDMARKS_MAX_COUNT = 16;
constexpr size_t LANDMARKS_BUDGET_MB = 300;

typedef struct LandmarkWorker LandmarkWorker;

typedef struct {
    const Grid *grid;
    int thread_count;  /* 1, unless the caller raises it before preparation starts */
    int count;         /* even; 0 until preparation starts */
    double *distances; /* by state, then by landmark */
    void *allocation;

    /* Preparation is one sweep of the map for each landmark. */
    Point positions[LANDMARKS_MAX_COUNT];
    LandmarkWorker *workers; /* nullptr before and after the sweeps */
    int worker_count;
    size_t slice_budget; /* for each worker */
    size_t transposed_group_count;
} Landmarks;

/* Allocates nothing until preparation starts. */
void landmarks_init(Landmarks *landmarks, const Grid *grid);
void landmarks_free(Landmarks *landmarks);

/* Call after any change to the grid. */
void landmarks_invalidate(Landmarks *landmarks);

/* Does the work of about `budget` expansions on each thread. Returns whether the table is ready. */
bool landmarks_prepare(Landmarks *landmarks, size_t budget);

bool landmarks_are_ready(const Landmarks *landmarks);
int landmarks_get_percent(const Landmarks *landmarks);

/* Returns the largest absolute difference between elements of `a` and `b`. `count` is even. */
static inline double landmarks_get_max_difference(const double *a, const double *b, int count)
{
    Vec2d maximum = {0, 0};
    for (int i = 0; i < count; i += 2) {
        Vec2d difference = vec2d_load(a + i) - vec2d_load(b + i);
        maximum = vec2d_get_max(maximum, vec2d_get_max(difference, -difference));
    }
    return maximum[0] > maximum[1] ? maximum[0] : maximum[1];
}

ALWAYS_INLINE void landmarks_prefetch_cell(const Landmarks *landmarks, State state)
{
    const double *row = &landmarks->distances[(size_t)state * (size_t)landmarks->count];
    __builtin_prefetch(row);
    __builtin_prefetch(row + landmarks->count - 1);
}

/* Prefetches the table's rows for the cardinal neighbors of `state`, which is on the map. */
ALWAYS_INLINE void landmarks_prefetch_neighbors(const Landmarks *landmarks, State state)
{
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
        landmarks_prefetch_cell(landmarks, state + landmarks->grid->offsets[i]);
}

/* Returns a lower bound on the cost between two cells. It may be negative. */
static inline double landmarks_get_lower_bound(const Landmarks *landmarks, State from, State to)
{
    const double *a = &landmarks->distances[(size_t)from * (size_t)landmarks->count];
    const double *b = &landmarks->distances[(size_t)to * (size_t)landmarks->count];
    double distance = landmarks_get_max_difference(a, b, landmarks->count);

    const Grid *grid = landmarks->grid;
    double cost_difference =
        grid->step_costs[grid->map->tiles[from]][0] - grid->step_costs[grid->map->tiles[to]][0];
    return distance + cost_difference * (grid->rules.charge_enter ? -0.5 : 0.5);
}

#endif
