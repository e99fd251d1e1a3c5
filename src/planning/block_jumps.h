/*
 * Jump point search where every cell costs the same. Then a neighbor is forced only where a wall
 * ends, and the search jumps over all other cells without storing anything.
 *
 * A straight jump scans a block of cells at a time, in a bitmap of the cells where it must stop. A
 * diagonal jump stops where a straight jump along either of its components would find a jump
 * point, which a flag tells for each cell. With 4 moves, a vertical jump does the same with east
 * and west. The bitmaps and the flags take 1.5 bytes a cell.
 */
#ifndef BAYOU_PLANNING_BLOCK_JUMPS_H
#define BAYOU_PLANNING_BLOCK_JUMPS_H

#include "planning/grid.h"

/* A jump raises f by up to about this many times as much as a step. See search_start(). */
constexpr double BLOCK_KEY_DELTA_FACTOR = 128;

/* How a jump in one direction ends. Each field is a set of directions. */
typedef struct {
    uint8_t components; /* always successors, and scanned from each cell of the jump */
    uint8_t forcible;   /* successors if they are legal from a cell and not from the one before */
    uint8_t corners;    /* if one is illegal from the cell before, the step cuts a corner */
    uint8_t sides;      /* successors after a cut corner */
} JumpRule;

/* A zeroed BlockJumps may be freed. */
typedef struct {
    const Grid *grid;
    JumpRule rules[DIRECTION_COUNT];
    uint8_t *flags; /* by state: a bit for each direction in which a jump finds a jump point */

    /* By direction. A jump in that direction visits consecutive bits. */
    uint8_t *stop_bitmaps[CARDINAL_DIRECTION_COUNT];
    Size padded_size; /* multiples of 8 */

    int prepared_row_count; /* over two passes, down and then up */
} BlockJumps;

/* The tables are valid until `grid` changes. */
void block_jumps_init(BlockJumps *jumps, const Grid *grid);
void block_jumps_free(BlockJumps *jumps);

/* Does about as much work as `budget` expansions, and returns whether the tables are ready. */
bool block_jumps_prepare(BlockJumps *jumps, size_t budget);
int block_jumps_get_percent(const BlockJumps *jumps);

/* The successor function. */
uint32_t block_jumps_get_successors(const BlockJumps *jumps, Point target, Node node,
                                    Successors *successors);

#endif
