/*
 * Neighbor pruning for jump point search on weighted terrain. A cell need not generate a neighbor
 * that its parent reaches more cheaply within the cell's 3x3 neighborhood, or as cheaply with a
 * last step of lower rank. Of all cheapest paths to a cell, the one whose last step has the lowest
 * rank is never pruned, so the search stays optimal whichever optimal parent each cell has.
 *
 * The result depends only on the neighborhood's tiles and moves, its pattern. Each pattern is
 * computed once, and each cell is classified when a search first reaches it, so nothing needs
 * preparation.
 */
#ifndef BAYOU_PLANNING_PRUNING_H
#define BAYOU_PLANNING_PRUNING_H

#include "planning/grid.h"

/* An expansion with jumps takes about as long as this many plain ones. */
constexpr size_t JUMP_EXPANSION_WEIGHT = 4;

typedef struct {
    /*
     * By the direction of arrival: a bit for each direction that is not pruned. The entry
     * DIRECTION_COUNT, for a cell without a parent, has every legal move.
     */
    uint8_t successors[DIRECTION_COUNT + 1];
    double step_costs[DIRECTION_COUNT];
} Pattern;

/* The first two ids. An unpruned cell has every direction as a successor, and no step costs. */
enum : uint16_t { PATTERN_UNKNOWN, PATTERN_UNPRUNED };

/* The three rows of a neighborhood, of three tiles each, and the center's legal moves. */
typedef struct {
    uint64_t rows[3];
} PatternKey;

/* A zeroed PruningTable may be freed. */
typedef struct {
    const Grid *grid;
    StepCostFunction *get_step_cost;
    uint16_t *pattern_ids; /* by state */
    void *allocation;      /* of `pattern_ids` */
    Pattern *patterns;     /* by id */
    PatternKey *keys;      /* by id */
    uint16_t *slots;       /* an open-addressing hash table of ids */
    uint32_t pattern_count, capacity;
    int max_tile_count; /* a neighborhood with more distinct tiles is not pruned */
} PruningTable;

/* The table is valid until `grid` changes. */
void pruning_init(PruningTable *table, const Grid *grid, StepCostFunction *get_step_cost);
void pruning_free(PruningTable *table);

/* Estimates from a sample whether `grid` has enough areas of equal cost for pruning to pay. */
bool pruning_is_effective(const Grid *grid);

/* The slow path of pruning_get_pattern(). Returns an index into `patterns`. */
uint32_t pruning_classify_cell(PruningTable *table, State state);

/* `state` must be an unblocked cell. */
ALWAYS_INLINE const Pattern *pruning_get_pattern(PruningTable *table, State state)
{
    uint32_t id = table->pattern_ids[state];
    if (__builtin_expect(id == PATTERN_UNKNOWN, false))
        id = pruning_classify_cell(table, state);
    return &table->patterns[id];
}

#endif
