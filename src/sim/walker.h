/* A robot or an alligator on a map. Its time is measured in units of cost. */
#ifndef BAYOU_SIM_WALKER_H
#define BAYOU_SIM_WALKER_H

#include "planning/path.h"

/* A zeroed Walker is valid. */
typedef struct {
    Point cell, previous_cell;
    Direction heading;
    Path path;
    size_t path_index;   /* of `cell` */
    double elapsed_cost; /* spent on the current step */
} Walker;

/* Puts the walker on `cell`, with no path. */
void walker_reset(Walker *walker, Point cell);
void walker_free(Walker *walker);

/* `cell` must be a neighbor of the walker's cell. */
void walker_move_to(Walker *walker, Point cell);

/* Copies `path`, which must be empty or start at the walker's cell. */
void walker_follow_path(Walker *walker, const Path *path);
void walker_clear_path(Walker *walker);

/* Moves along the path until `cost` is spent or the path ends. */
void walker_advance(Walker *walker, const Grid *grid, double cost);

static inline bool walker_is_moving(const Walker *walker)
{
    return walker->path_index < path_count_steps(&walker->path);
}

#endif
