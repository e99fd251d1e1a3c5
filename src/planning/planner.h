/* Answers path queries on a grid, one at a time, either whole or in slices. */
#ifndef BAYOU_PLANNING_PLANNER_H
#define BAYOU_PLANNING_PLANNER_H

#include "planning/algorithm.h"
#include "planning/jump_search.h"
#include "planning/path.h"

typedef enum : uint8_t {
    PLAN_NONE,      /* there is no query */
    PLAN_PREPARING, /* the landmarks or the bitmaps of block jumps are not ready */
    PLAN_SEARCHING,
    PLAN_FOUND,
    PLAN_UNREACHABLE,
    PLAN_START_BLOCKED,
    PLAN_TARGET_BLOCKED,
} PlanStatus;

typedef struct {
    const Grid *grid;
    Landmarks *landmarks;
    Search search;
    JumpSearch jumps;

    SearchConfig config;
    Point from, to;
    HeuristicContext heuristic_context;
    JumpKind jump_kind; /* of this query */
    PlanStatus status;
    Path path;   /* the target's chain of parents; empty unless PLAN_FOUND */
    double cost; /* infinite unless PLAN_FOUND */
} Planner;

/* Planners may share `landmarks`. It may be nullptr if no query uses that heuristic. */
void planner_init(Planner *planner, const Grid *grid, Landmarks *landmarks);
void planner_free(Planner *planner);

/* Discards the query. After a change to the grid, call this or planner_start(). */
void planner_clear(Planner *planner);

/* `from` and `to` must be on the map. The memory of earlier queries is reused. */
void planner_start(Planner *planner, SearchConfig config, Point from, Point to);

/* Expands up to `budget` cells. While PLAN_PREPARING, spends the budget on preparation instead. */
void planner_advance(Planner *planner, size_t budget);

/* Runs a whole query, and returns whether a path exists. */
bool planner_solve(Planner *planner, SearchConfig config, Point from, Point to);

/* Returns the progress of the preparation. Valid while PLAN_PREPARING. */
int planner_get_preparation_percent(const Planner *planner);

/* Discards the result. Call after undoing steps of the search. */
void planner_resume(Planner *planner);

/* Returns h as the search uses it: weighted, or 0 if uninformed. Not valid while PLAN_PREPARING. */
double planner_estimate_cost(const Planner *planner, State state);

static inline bool planner_is_running(const Planner *planner)
{
    return planner->status == PLAN_PREPARING || planner->status == PLAN_SEARCHING;
}

#endif
