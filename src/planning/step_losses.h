/* Attributes the excess cost of a path to its steps. */
#ifndef BAYOU_PLANNING_STEP_LOSSES_H
#define BAYOU_PLANNING_STEP_LOSSES_H

#include "planning/path.h"

/*
 * Returns, for each cell of a legal path, how much the step onto it raised the best achievable
 * total cost. The losses sum to the path's excess over the optimum. The caller frees the array.
 */
[[nodiscard]] double *path_compute_step_losses(const Grid *grid, const Path *path);

#endif
