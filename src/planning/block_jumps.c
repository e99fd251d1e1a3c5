#include "planning/block_jumps.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are loaded from byte arrays");

constexpr uint64_t LOW_BITS = 0x0101010101010101; /* the lowest bit of each byte */

/* ---- Rules ---- */

static JumpRule create_rule(const Rules *rules, Direction direction)
{
    Point heading = DIRECTION_VECTORS[direction];
    uint8_t ahead = 0; /* at 45 degrees */
    uint8_t sides = 0; /* at 90 degrees */
    for (Direction other = 0; other < DIRECTION_COUNT; other++) {
        int product =
            heading.x * DIRECTION_VECTORS[other].x + heading.y * DIRECTION_VECTORS[other].y;
        ahead |= (uint8_t)((product > 0 && other != direction) << other);
        sides |= (uint8_t)((product == 0) << other);
    }
    if (direction_is_diagonal(direction))
        return (JumpRule){.components = ahead, .corners = ahead, .sides = sides};
    if (rules->moves == 4)
        return heading.y ? (JumpRule){.components = sides} : (JumpRule){.forcible = sides};
    return (JumpRule){.forcible = rules->cut_corners ? ahead : ahead | sides};
}

/* Returns nonzero if a step from a cell with `previous_moves` arrives at a jump point. */
ALWAYS_INLINE uint8_t test_jump_point(JumpRule rule, uint8_t previous_moves, uint8_t moves,
                                      uint8_t flags)
{
    return (uint8_t)((((moves & rule.forcible) | rule.corners) & ~previous_moves) |
                     (flags & rule.components));
}

/* ---- Preparation ---- */

ALWAYS_INLINE uint64_t load_word(const uint8_t *bytes)
{
    uint64_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Replaces each nonzero byte of `word` with 1. */
ALWAYS_INLINE uint64_t normalize_bytes(uint64_t word)
{
    return (((word & 0x7f * LOW_BITS) + 0x7f * LOW_BITS) | word) >> 7 & LOW_BITS;
}

/* Bits are in row-major order for east, column-major for south, and reversed for the opposites. */
ALWAYS_INLINE size_t get_bit_index(const BlockJumps *jumps, Point cell, Direction direction)
{
    Size size = jumps->padded_size;
    int index = direction % 2 ? cell.x * size.height + cell.y : cell.y * size.width + cell.x;
    return (size_t)(direction >= DIRECTION_WEST ? size.width * size.height - 1 - index : index);
}

/* Marks the jump points and dead ends of one direction in the 8x8 cells from `corner`. */
ALWAYS_INLINE void mark_stops(BlockJumps *jumps, Point corner, Direction direction)
{
    const Grid *grid = jumps->grid;
    const bool is_reversed = direction >= DIRECTION_WEST;
    uint8_t *bitmap = jumps->stop_bitmaps[direction];
    uint64_t columns = 0;
    for (int row = 0; row < min_int(8, grid->map->height - corner.y); row++) {
        Point cell = {corner.x, corner.y + row};
        State state = map_get_index(grid->map, cell);
        uint64_t moves = load_word(&grid->move_masks[state]);
        uint64_t new_moves =
            moves & ~load_word(&grid->move_masks[state - grid->offsets[direction]]);
        uint64_t stops = normalize_bytes(new_moves & jumps->rules[direction].forcible * LOW_BITS) |
                         (~moves >> direction & LOW_BITS);
        if (direction % 2)
            columns |= stops << (is_reversed ? 7 - row : row);
        else /* the multiplication gathers a bit of each byte into the top byte */
            bitmap[get_bit_index(jumps, cell, direction) / 8] =
                (uint8_t)(stops * (is_reversed ? 0x8040201008040201 : 0x0102040810204080) >> 56);
    }
    for (int column = 0; direction % 2 && column < 8; column++)
        bitmap[get_bit_index(jumps, (Point){corner.x + column, corner.y}, direction) / 8] =
            (uint8_t)(columns >> 8 * column);
}

/* Sets the flags of one direction in row `y`. Those of the cells ahead must be complete. */
ALWAYS_INLINE void set_flags(BlockJumps *jumps, int y, Direction direction)
{
    const Map *map = jumps->grid->map;
    const JumpRule rule = jumps->rules[direction];
    const uint8_t bit = (uint8_t)(1U << direction);
    const ptrdiff_t offset = (int32_t)jumps->grid->offsets[direction];
    const uint8_t *moves = &jumps->grid->move_masks[map_get_index(map, (Point){0, y})];
    uint8_t *flags = &jumps->flags[map_get_index(map, (Point){0, y})];
    const bool is_horizontal = direction == DIRECTION_EAST || direction == DIRECTION_WEST;
    uint8_t flag = 0; /* along a row, also that of the cell ahead */
    for (int i = 0, width = map->width; i < width; i++) {
        int x = direction == DIRECTION_EAST ? width - 1 - i : i;
        uint8_t next_flags = is_horizontal ? 0 : flags[x + offset];
        uint8_t found = test_jump_point(rule, moves[x], moves[x + offset], next_flags) ? bit : 0;
        flag = (found | (is_horizontal ? flag : next_flags)) & moves[x] & bit;
        flags[x] |= flag;
    }
}

static void prepare_next_row(BlockJumps *jumps)
{
    const Map *map = jumps->grid->map;
    int y = jumps->prepared_row_count++;
    if (y >= map->height) {
        y = 2 * map->height - 1 - y;
        set_flags(jumps, y, DIRECTION_SOUTH);
        set_flags(jumps, y, DIRECTION_SOUTH_EAST);
        set_flags(jumps, y, DIRECTION_SOUTH_WEST);
        return;
    }
    set_flags(jumps, y, DIRECTION_EAST);
    set_flags(jumps, y, DIRECTION_WEST);
    set_flags(jumps, y, DIRECTION_NORTH);
    set_flags(jumps, y, DIRECTION_NORTH_EAST);
    set_flags(jumps, y, DIRECTION_NORTH_WEST);
    for (int x = 0; y % 8 == 0 && x < map->width; x += 8)
#pragma GCC unroll 4
        for (Direction direction = 0; direction < CARDINAL_DIRECTION_COUNT; direction++)
            mark_stops(jumps, (Point){x, y}, direction);
}

void block_jumps_init(BlockJumps *jumps, const Grid *grid)
{
    Size size = {(grid->map->width + 7) / 8 * 8, (grid->map->height + 7) / 8 * 8};
    *jumps = (BlockJumps){.grid = grid,
                          .flags = memory_allocate_array(map_get_index_count(grid->map), 1),
                          .padded_size = size};
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++)
        jumps->rules[direction] = create_rule(&grid->rules, direction);
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
        jumps->stop_bitmaps[i] =
            memory_allocate_array((size_t)(size.width * size.height / 8) + sizeof(uint64_t), 1);
}

void block_jumps_free(BlockJumps *jumps)
{
    free(jumps->flags);
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
        free(jumps->stop_bitmaps[i]);
    *jumps = (BlockJumps){};
}

bool block_jumps_prepare(BlockJumps *jumps, size_t budget)
{
    constexpr size_t CELLS_PER_EXPANSION = 16;
    const Map *map = jumps->grid->map;
    for (size_t cell_count = 0;
         jumps->prepared_row_count < 2 * map->height && cell_count / CELLS_PER_EXPANSION < budget;
         cell_count += (size_t)map->width)
        prepare_next_row(jumps);
    return jumps->prepared_row_count == 2 * map->height;
}

int block_jumps_get_percent(const BlockJumps *jumps)
{
    return 50 * jumps->prepared_row_count / jumps->grid->map->height;
}

/* ---- Jumps ---- */

/* Returns the number of steps to the next jump point or dead end. The first step must be legal. */
ALWAYS_INLINE int measure_straight_jump(const BlockJumps *jumps, Point cell, Direction direction)
{
    size_t origin = get_bit_index(jumps, cell, direction);
    for (size_t index = origin + 1;; index += 64 - index % 8) {
        uint64_t stops = load_word(&jumps->stop_bitmaps[direction][index / 8]) >> index % 8;
        if (stops)
            return (int)(index + count_trailing_zeros(stops) - origin);
    }
}

/* The same for a direction that has components, up to `max_length` steps. */
ALWAYS_INLINE int measure_diagonal_jump(const BlockJumps *jumps, State state, Direction direction,
                                        int max_length)
{
    const uint8_t *moves = jumps->grid->move_masks;
    const JumpRule rule = {.components = jumps->rules[direction].components,
                           .corners = jumps->rules[direction].corners};
    for (int length = 1;; length++) {
        uint8_t previous_moves = moves[state];
        state += jumps->grid->offsets[direction];
        if (test_jump_point(rule, previous_moves, 0, jumps->flags[state]) ||
            !(moves[state] >> direction & 1) || length == max_length)
            return length;
    }
}

/* Returns the directions that are not pruned. */
ALWAYS_INLINE uint32_t get_directions(const BlockJumps *jumps, Node node, Point cell)
{
    const Grid *grid = jumps->grid;
    uint32_t moves = grid->move_masks[node.state];
    Direction arrival = grid_get_heading(grid_get_point(grid, node.parent), cell);
    if (arrival >= DIRECTION_COUNT) /* the start */
        return moves;
    JumpRule rule = jumps->rules[arrival];
    uint32_t missing_moves = ~(uint32_t)grid->move_masks[node.state - grid->offsets[arrival]];
    return moves & (1U << arrival | rule.components | (missing_moves & rule.forcible) |
                    (missing_moves & rule.corners ? rule.sides : 0));
}

uint32_t block_jumps_get_successors(const BlockJumps *jumps, Point target, Node node,
                                    Successors *successors)
{
    const Grid *grid = jumps->grid;
    const Point cell = grid_get_point(grid, node.state);

    /* The one jump that heads for the target also stops on reaching its row or its column. */
    if (grid->rules.moves == 4 && target.y != cell.y)
        target.x = cell.x;
    const Direction heading = grid_get_heading(cell, target);
    const int dx = abs(target.x - cell.x);
    const int dy = abs(target.y - cell.y);
    const int target_length = dx && dy ? min_int(dx, dy) : dx + dy;

    const uint32_t flags = jumps->flags[node.state];
    uint32_t mask = 0;
    for (uint32_t directions = get_directions(jumps, node, cell) & (flags | 1U << heading);
         directions; directions &= directions - 1) {
        Direction direction = (Direction)count_trailing_zeros(directions);
        if (direction >= DIRECTION_COUNT)
            unreachable();
        int max_length = direction == heading ? target_length : INT_MAX;
        int length = jumps->rules[direction].components
                         ? measure_diagonal_jump(jumps, node.state, direction, max_length)
                         : min_int(measure_straight_jump(jumps, cell, direction), max_length);
        successors->states[direction] = node.state + (uint32_t)length * grid->offsets[direction];
        successors->g[direction] =
            node.g + length * grid->min_step_costs[direction_is_diagonal(direction)];
        bool is_jump_point = (flags >> direction & 1) | (length == max_length);
        mask |= (uint32_t)is_jump_point << direction;
    }
    return mask;
}
