/* What planner.c and grid_problem.c share. */
#ifndef BAYOU_PLANNING_PLANNER_INTERNAL_H
#define BAYOU_PLANNING_PLANNER_INTERNAL_H

#include "planning/planner.h"

/* Runs the search loop on the planner's query, for up to `budget` expansions. */
SearchOutcome grid_problem_advance(Planner *planner, size_t budget);

#endif
