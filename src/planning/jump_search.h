/*
 * The state of jump point search on one grid. It selects the kind of jump that suits the grid, and
 * rebuilds its tables when the grid's revision changes.
 */
#ifndef BAYOU_PLANNING_JUMP_SEARCH_H
#define BAYOU_PLANNING_JUMP_SEARCH_H

#include "planning/block_jumps.h"
#include "planning/pruning.h"

typedef enum : uint8_t {
    JUMP_NONE,    /* costs vary from cell to cell, so the search is plain A* */
    JUMP_WALKING, /* see walking_jumps.h */
    JUMP_BLOCK,   /* see block_jumps.h */
} JumpKind;

/* A zeroed JumpSearch is valid. */
typedef struct {
    uint64_t grid_revision;
    JumpKind kind;
    PruningTable pruning; /* if JUMP_WALKING */
    BlockJumps blocks;    /* if JUMP_BLOCK; needs block_jumps_prepare() */
} JumpSearch;

void jump_search_free(JumpSearch *jumps);

/* Discards the tables if `grid` has changed, and returns the kind of jump that suits it. */
JumpKind jump_search_update(JumpSearch *jumps, const Grid *grid);

#endif
