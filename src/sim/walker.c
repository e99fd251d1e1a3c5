#include "sim/walker.h"

void walker_reset(Walker *walker, Point cell)
{
    walker_clear_path(walker);
    walker->cell = walker->previous_cell = cell;
    walker->heading = DIRECTION_EAST;
}

void walker_free(Walker *walker)
{
    path_free(&walker->path);
}

void walker_move_to(Walker *walker, Point cell)
{
    walker->heading = point_get_direction(walker->cell, cell);
    walker->previous_cell = walker->cell;
    walker->cell = cell;
}

void walker_follow_path(Walker *walker, const Path *path)
{
    walker_clear_path(walker);
    path_copy(&walker->path, path);
}

void walker_clear_path(Walker *walker)
{
    walker->path.count = walker->path_index = 0;
    walker->elapsed_cost = 0;
}

void walker_advance(Walker *walker, const Grid *grid, double cost)
{
    walker->elapsed_cost += cost;
    while (walker_is_moving(walker)) {
        Point next = walker->path.cells[walker->path_index + 1];
        double step_cost = grid_get_step_cost(grid, walker->cell, next);
        if (walker->elapsed_cost < step_cost)
            return;
        walker->elapsed_cost -= step_cost;
        walker->path_index++;
        walker_move_to(walker, next);
    }
    walker->elapsed_cost = 0;
}
