#include "search/node_table.h"

#include <stdlib.h>
#include <string.h>

#include "search/huge_array.h"

constexpr size_t MAX_DIRTY_STATE_COUNT = 1 << 14;

static size_t count_blocks(size_t state_count)
{
    return state_count / NODE_BLOCK_SIZE + 1;
}

void node_table_init(NodeTable *table, size_t state_count)
{
    size_t block_count = count_blocks(state_count);
    size_t capacity = block_count * NODE_BLOCK_SIZE;
    *table = (NodeTable){
        .state_count = state_count,
        .dirty_blocks = memory_allocate_array(block_count, sizeof *table->dirty_blocks),
        .max_dirty_state_count = (uint32_t)min_size(state_count / 8, MAX_DIRTY_STATE_COUNT),
    };
    table->dirty_states =
        memory_resize_array(nullptr, table->max_dirty_state_count, sizeof *table->dirty_states);
    size_t state_size = sizeof *table->encoded_costs + sizeof *table->statuses;
    table->encoded_costs =
        huge_array_allocate(capacity * state_size + block_count, &table->allocation);
    table->statuses = (void *)(table->encoded_costs + capacity);
    table->is_block_dirty = (void *)(table->statuses + capacity);
}

void node_table_free(NodeTable *table)
{
    free(table->allocation);
    free(table->dirty_blocks);
    free(table->dirty_states);
    *table = (NodeTable){};
}

static void clear_blocks(NodeTable *table, size_t first_block, size_t block_count)
{
    size_t first = first_block * NODE_BLOCK_SIZE;
    size_t count = block_count * NODE_BLOCK_SIZE;
    memset(&table->statuses[first], 0, count * sizeof *table->statuses);
    memset(&table->encoded_costs[first], 0, count * sizeof *table->encoded_costs);
    memset(&table->is_block_dirty[first_block], 0, block_count * sizeof *table->is_block_dirty);
}

void node_table_clear(NodeTable *table)
{
    for (size_t i = 0, count = table->dirty_state_count; i < count; i++) {
        table->statuses[table->dirty_states[i]] = 0;
        table->encoded_costs[table->dirty_states[i]] = 0;
    }
    table->dirty_state_count = 0;

    size_t block_count = count_blocks(table->state_count);
    if (table->dirty_block_count < block_count / 8) {
        for (size_t i = 0; i < table->dirty_block_count; i++)
            clear_blocks(table, table->dirty_blocks[i], 1);
    } else {
        /* With many dirty blocks, a scan in address order is faster than random access. */
        for (size_t first = 0, end = 0; first < block_count; first = ++end) {
            while (end < block_count && table->is_block_dirty[end])
                end++;
            if (end > first)
                clear_blocks(table, first, end - first);
        }
    }
    table->dirty_block_count = 0;
}

void node_table_remove(NodeTable *table, State state)
{
    table->statuses[state] = 0;
    table->encoded_costs[state] = 0;
}
