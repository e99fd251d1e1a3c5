/*
 * Jump point search on weighted terrain. A cell whose only successor lies straight ahead has no
 * choice to make, so the search walks through it without queueing it. The cell where a choice
 * appears, the jump point, is the successor.
 *
 * A walk stores g in each cell that it passes, and stops where it no longer lowers g. Otherwise
 * the rays from a terrain boundary would each cross the whole area behind it.
 */
#ifndef BAYOU_PLANNING_WALKING_JUMPS_H
#define BAYOU_PLANNING_WALKING_JUMPS_H

#include "planning/pruning.h"
#include "search/search_inline.h"

/* Bounds the time of one expansion, and the work spent on walks away from the target. */
constexpr uint32_t MAX_WALK_LENGTH = 32;

/* A jump raises f by up to about this many times as much as a step. See search_start(). */
constexpr double WALKING_KEY_DELTA_FACTOR = 32;

/* Prefetches the cache lines that are read first when `state` is expanded. `state` may be 0. */
ALWAYS_INLINE void walking_jumps_prefetch(const PruningTable *table, const NodeTable *nodes,
                                          State state)
{
    size_t stride = table->grid->offsets[DIRECTION_SOUTH];
    size_t center = max_size(state, stride + 1);
    for (size_t row = center - stride; row <= center + stride; row += stride) {
        node_table_prefetch(nodes, row);
        __builtin_prefetch(&table->pattern_ids[row]);
    }
}

/* Advances `node` from a neighbor to a jump point, and returns whether it found one. */
ALWAYS_INLINE bool walking_jumps_find_jump_point(PruningTable *table, Search *search, State target,
                                                 uint32_t direction, Node *node)
{
    const uint32_t offset = table->grid->offsets[direction];
    const State last = node->parent + offset * MAX_WALK_LENGTH;
    while (node_table_is_cheaper(&search->nodes, node->state, node->g)) {
        const Pattern *pattern = pruning_get_pattern(table, node->state);
        uint32_t directions = pattern->successors[direction];
        if (directions & ~(1U << direction) || node->state == target || node->state == last ||
            search_get_status(search, node->state) != NODE_NEW)
            return true;
        search_skip_state(search, node->state, node->g);
        if (!directions)
            break;
        node->state += offset;
        node->g += pattern->step_costs[direction];
    }
    return false;
}

/* The successor function. `get_step_cost` is the table's. `target` is 0 if there is none. */
ALWAYS_INLINE uint32_t walking_jumps_get_successors(PruningTable *table, Search *search,
                                                    StepCostFunction *get_step_cost, State target,
                                                    Node node, Successors *successors)
{
    const Grid *grid = table->grid;
    const Pattern *pattern = pruning_get_pattern(table, node.state);

    /* Pruning relies on exact ties, so it also stops where the sums of a walk might be rounded. */
    if (pattern == &table->patterns[PATTERN_UNPRUNED] ||
        node.g + MAX_WALK_LENGTH * grid->max_step_cost > 2 * grid->max_exact_cost)
        return grid_get_successors(grid, &search->nodes, node, get_step_cost, successors);

    Direction arrival =
        grid_get_heading(grid_get_point(grid, node.parent), grid_get_point(grid, node.state));
    uint32_t mask = 0;
    for (uint32_t directions = pattern->successors[arrival]; directions;
         directions &= directions - 1) {
        uint32_t i = count_trailing_zeros(directions);
        Node next = {node.state + grid->offsets[i], node.state, node.g + pattern->step_costs[i]};
        if (walking_jumps_find_jump_point(table, search, target, i, &next)) {
            successors->states[i] = next.state;
            successors->g[i] = next.g;
            mask |= 1U << i;
        }
    }
    return mask;
}

#endif
