/*
 * A map under its rules, laid out for searching: the legal moves of each cell, and the cost of each
 * step. A cell's index in the map is its state in the search.
 *
 * Step costs are rounded to multiples of a power of two near 2^-26 of the lowest cost. Their sums
 * are then exact for millions of steps, so paths of equal cost tie in any order of their steps. The
 * relative error is below 1e-7, and a path's reported cost is summed again without rounding.
 */
#ifndef BAYOU_PLANNING_GRID_H
#define BAYOU_PLANNING_GRID_H

#include "map/map.h"
#include "map/rules.h"
#include "search/search.h"

constexpr int STRIDE_RECIPROCAL_BITS = 42;

typedef struct {
    const Map *map;
    Rules rules;
    uint8_t *move_masks; /* by state: a bit for each legal Direction; 8 bytes of padding */
    uint32_t offsets[DIRECTION_COUNT]; /* from a state to its neighbor, modulo 2^32 */
    double *tile_costs;                /* by tile; exact */
    double (*step_costs)[2];           /* by tile; rounded: cardinal, then diagonal */
    double min_step_costs[2];          /* those of the cheapest tile on the map */
    double max_step_cost;
    double max_exact_cost;      /* sums of steps and half steps are exact up to this */
    double max_key_delta;       /* see search_start() */
    bool has_uniform_cost;      /* every unblocked cell costs the same */
    uint64_t stride_reciprocal; /* in fixed point, to divide by a multiplication */
    uint64_t revision;          /* nonzero; differs between grids, and after each change */
} Grid;

void grid_init(Grid *grid, const Map *map, const Rules *rules);
void grid_free(Grid *grid);

void grid_set_rules(Grid *grid, const Rules *rules);

/* Call after changing tiles of the map in the rows from `first_row` to `last_row`. */
void grid_refresh_rows(Grid *grid, int first_row, int last_row);

/* Estimates the size of a large frontier: a perimeter, so it is linear in the map's sides. */
static inline size_t grid_estimate_frontier_size(const Grid *grid)
{
    return 2 * (size_t)(grid->map->width + grid->map->height);
}

/* Equals map_get_point(), without its division. */
ALWAYS_INLINE Point grid_get_point(const Grid *grid, State state)
{
    uint32_t row = (uint32_t)(state * grid->stride_reciprocal >> STRIDE_RECIPROCAL_BITS);
    return (Point){(int)(state - row * grid->offsets[DIRECTION_SOUTH]) - 1, (int)row - 1};
}

/* Returns the direction of a straight or diagonal line, or DIRECTION_COUNT if its length is 0. */
ALWAYS_INLINE Direction grid_get_heading(Point from, Point to)
{
    static const Direction DIRECTIONS[] = {
        DIRECTION_NORTH_WEST, DIRECTION_NORTH, DIRECTION_NORTH_EAST,
        DIRECTION_WEST,       DIRECTION_COUNT, DIRECTION_EAST,
        DIRECTION_SOUTH_WEST, DIRECTION_SOUTH, DIRECTION_SOUTH_EAST};
    return DIRECTIONS[4 + 3 * ((to.y > from.y) - (to.y < from.y)) + (to.x > from.x) -
                      (to.x < from.x)];
}

static inline bool grid_is_blocked(const Grid *grid, Point cell)
{
    return grid->tile_costs[map_get_tile(grid->map, cell)] == COST_BLOCKED;
}

/* `from` must be on the map. `to` may be anywhere. */
static inline bool grid_can_step(const Grid *grid, Point from, Point to)
{
    return grid->move_masks[map_get_index(grid->map, from)] >> point_get_direction(from, to) & 1;
}

/* Returns the tile whose cost applies to a step between neighbors. */
static inline Tile grid_get_charged_tile(const Grid *grid, Point from, Point to)
{
    return map_get_tile(grid->map, grid->rules.charge_enter ? to : from);
}

/* Returns the exact cost of a legal step. */
static inline double grid_get_step_cost(const Grid *grid, Point from, Point to)
{
    bool is_diagonal = from.x != to.x && from.y != to.y;
    return grid->tile_costs[grid_get_charged_tile(grid, from, to)] * (is_diagonal ? M_SQRT2 : 1);
}

/* Prefetches the cache lines that are read when `state` is expanded. `state` may be 0. */
ALWAYS_INLINE void grid_prefetch(const Grid *grid, const NodeTable *nodes, State state)
{
    size_t stride = grid->offsets[DIRECTION_SOUTH];
    size_t center = max_size(state, stride + 1);
    node_table_prefetch(nodes, center - stride);
    node_table_prefetch(nodes, center);
    node_table_prefetch(nodes, center + stride);
    __builtin_prefetch(&grid->map->tiles[center]);
    __builtin_prefetch(&grid->move_masks[center]);
}

/* Returns the rounded cost of a step. For an illegal one, the result is unspecified. */
typedef double StepCostFunction(const Grid *grid, State state, unsigned direction);

/* Ignores Rules.charge_enter. */
ALWAYS_INLINE double grid_get_exit_cost(const Grid *grid, State state, unsigned direction)
{
    return grid->step_costs[grid->map->tiles[state]][direction_is_diagonal(direction)];
}

static inline double grid_get_charged_cost(const Grid *grid, State state, unsigned direction)
{
    State charged = grid->rules.charge_enter ? state + grid->offsets[direction] : state;
    return grid_get_exit_cost(grid, charged, direction);
}

/*
 * The successor function of a grid: the legal neighbors of `node` whose g it lowers. All eight are
 * compared without a branch, because the outcomes are unpredictable.
 */
ALWAYS_INLINE uint32_t grid_get_successors(const Grid *grid, const NodeTable *nodes, Node node,
                                           StepCostFunction *get_step_cost, Successors *successors)
{
    uint32_t mask = 0;
#pragma GCC unroll 8
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++) {
        State state = successors->states[direction] = node.state + grid->offsets[direction];
        double g = successors->g[direction] = node.g + get_step_cost(grid, node.state, direction);
        mask |= (uint32_t)node_table_is_cheaper(nodes, state, g) << direction;
    }
    return mask & grid->move_masks[node.state];
}

#endif
