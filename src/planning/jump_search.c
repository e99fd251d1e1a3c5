#include "planning/jump_search.h"

void jump_search_free(JumpSearch *jumps)
{
    pruning_free(&jumps->pruning);
    block_jumps_free(&jumps->blocks);
    *jumps = (JumpSearch){};
}

JumpKind jump_search_update(JumpSearch *jumps, const Grid *grid)
{
    if (jumps->grid_revision == grid->revision)
        return jumps->kind;
    jump_search_free(jumps);
    jumps->grid_revision = grid->revision;
    if (grid->has_uniform_cost) {
        jumps->kind = JUMP_BLOCK;
        block_jumps_init(&jumps->blocks, grid);
    } else if (pruning_is_effective(grid)) {
        jumps->kind = JUMP_WALKING;
        pruning_init(&jumps->pruning, grid, grid_get_charged_cost);
    }
    return jumps->kind;
}
