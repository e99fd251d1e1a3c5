/*
 * What a search knows about each state: the status array, and g. It takes 12 bytes a state.
 *
 * Zeroed memory means NODE_NEW with no g, and only entries that were written are cleared
 * between searches. A search of a huge space therefore pays only for the pages that it touches.
 */
#ifndef BAYOU_SEARCH_NODE_TABLE_H
#define BAYOU_SEARCH_NODE_TABLE_H

#include "base/common.h"

/* States are numbered from 0, and are below 2^30. */
typedef uint32_t State;

typedef enum : uint8_t { NODE_NEW, NODE_FRONTIER, NODE_INTERIOR } NodeStatus;

constexpr uint32_t NODE_STATUS_BITS = 2;
constexpr uint32_t NODE_BLOCK_SIZE = 32;

typedef struct {
    size_t state_count;

    /* A NodeStatus below a link: the queue handle of a frontier state, or else the parent. */
    uint32_t *statuses;

    /* The inverted bits of g. A larger value is a lower cost, and 0 is above every cost. */
    uint64_t *encoded_costs;

    bool *is_block_dirty;
    void *allocation; /* of the three arrays above */
    uint32_t *dirty_blocks;
    size_t dirty_block_count;

    /* The first states of node_table_insert_sparse(), which are cleared singly. */
    State *dirty_states;
    uint32_t dirty_state_count, max_dirty_state_count;
} NodeTable;

void node_table_init(NodeTable *table, size_t state_count);
void node_table_free(NodeTable *table);

/* Makes every state NODE_NEW, in time proportional to the number that were written. */
void node_table_clear(NodeTable *table);

/* Makes one state NODE_NEW. */
void node_table_remove(NodeTable *table, State state);

ALWAYS_INLINE NodeStatus node_table_get_status(const NodeTable *table, State state)
{
    return (NodeStatus)(table->statuses[state] % (1U << NODE_STATUS_BITS));
}

ALWAYS_INLINE uint32_t node_table_get_link(const NodeTable *table, State state)
{
    return table->statuses[state] >> NODE_STATUS_BITS;
}

ALWAYS_INLINE void node_table_set_status(NodeTable *table, State state, NodeStatus status,
                                         uint32_t link)
{
    table->statuses[state] = link << NODE_STATUS_BITS | status;
}

/* Returns NAN if `state` has no g. */
ALWAYS_INLINE double node_table_get_g(const NodeTable *table, State state)
{
    return make_double_from_bits(~table->encoded_costs[state]);
}

/* Returns whether `g` is below the stored g of `state`, or `state` has none. */
ALWAYS_INLINE bool node_table_is_cheaper(const NodeTable *table, State state, double g)
{
    return ~get_double_bits(g) > table->encoded_costs[state];
}

/* `state` must have been inserted. */
ALWAYS_INLINE void node_table_set_g(NodeTable *table, State state, double g)
{
    table->encoded_costs[state] = ~get_double_bits(g);
}

/* Stores a g for a NODE_NEW state. */
ALWAYS_INLINE void node_table_insert(NodeTable *table, State state, double g)
{
    node_table_set_g(table, state, g);
    uint32_t block = state / NODE_BLOCK_SIZE;
    if (!table->is_block_dirty[block]) {
        table->is_block_dirty[block] = true;
        table->dirty_blocks[table->dirty_block_count++] = block;
    }
}

/* The same for states that lie far apart, where clearing a whole block for each would be slow. */
ALWAYS_INLINE void node_table_insert_sparse(NodeTable *table, State state, double g)
{
    if (table->dirty_state_count == table->max_dirty_state_count) {
        node_table_insert(table, state, g);
        return;
    }
    node_table_set_g(table, state, g);
    table->dirty_states[table->dirty_state_count++] = state;
}

/* Prefetches the entries of the states from `state - 1` to `state + 1`. */
ALWAYS_INLINE void node_table_prefetch(const NodeTable *table, size_t state)
{
    __builtin_prefetch(&table->encoded_costs[state - 1]);
    __builtin_prefetch(&table->encoded_costs[state + 1]);
    __builtin_prefetch(&table->statuses[state]);
    __builtin_prefetch(&table->is_block_dirty[state / NODE_BLOCK_SIZE]);
}

#endif
