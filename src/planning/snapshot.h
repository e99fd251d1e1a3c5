/*
 * A read-only view of a search, in cell coordinates. Scenes, figures and reports read a search only
 * through it. A snapshot is valid until its planner or playback changes.
 */
#ifndef BAYOU_PLANNING_SNAPSHOT_H
#define BAYOU_PLANNING_SNAPSHOT_H

#include "planning/playback.h"

typedef struct {
    const Grid *grid;
    const AlgorithmOps *algorithm;
    SearchConfig config;
    PlanStatus status;
    Point start, target;
    const Path *path;        /* empty unless PLAN_FOUND */
    double cost;             /* infinite unless PLAN_FOUND */
    int preparation_percent; /* while PLAN_PREPARING */
    size_t expanded_count, frontier_size, max_frontier_size, decrease_key_count;

    /* Private. */
    const Planner *planner;
    const Playback *playback;
} SearchSnapshot;

typedef struct {
    Point cell;
    NodeStatus status;
    Point parent; /* unless NODE_NEW; the start is its own parent */
    double g, f;  /* unless NODE_NEW; f is the priority, whatever the algorithm */
    double h;     /* NAN for a blocked cell, and before the search starts */
} NodeInfo;

typedef struct {
    SearchEventKind kind;
    NodeInfo node;
    double old_g; /* EVENT_LOWERED only */
} StepEvent;

/* One expansion: EVENT_EXPANDED, then one event for each successor that was added or lowered. */
typedef struct {
    StepEvent events[64];
    int event_count;
} SearchStep;

SearchSnapshot snapshot_from_planner(const Planner *planner);
SearchSnapshot snapshot_from_playback(const Playback *playback);

bool snapshot_is_running(const SearchSnapshot *snapshot);
bool snapshot_is_finished(const SearchSnapshot *snapshot);

NodeStatus snapshot_get_status(const SearchSnapshot *snapshot, Point cell);
NodeInfo snapshot_get_node(const SearchSnapshot *snapshot, Point cell);

/* Iterates over the frontier in no particular order. `*iterator` must start at 0. */
bool snapshot_get_next_frontier_cell(const SearchSnapshot *snapshot, uint32_t *iterator,
                                     Point *cell);

/* Writes the first `max_count` nodes of the frontier in priority order, and returns their count. */
int snapshot_get_frontier_head(const SearchSnapshot *snapshot, NodeInfo *nodes, int max_count);

/* Has no events before the first expansion, or without a playback that keeps its history. */
SearchStep snapshot_get_last_step(const SearchSnapshot *snapshot);

/* For an interior cell, from 0. Returns 0 without a playback that keeps the order. */
uint32_t snapshot_get_expansion_index(const SearchSnapshot *snapshot, Point cell);

/* Estimates the largest g of any interior cell, in time linear in the frontier's size. */
double snapshot_get_max_g(const SearchSnapshot *snapshot);

/* Replaces `path` with the best known path from the start to `cell`, which must not be NODE_NEW. */
void snapshot_trace_path(const SearchSnapshot *snapshot, Point cell, Path *path);

/* For a finished search without a path, returns the cause: "the target 3,4 is blocked (rock)". */
Message snapshot_format_failure(const SearchSnapshot *snapshot);

#endif
