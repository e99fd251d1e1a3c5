/*
 * The distance from one cell to every other, under the symmetric costs that landmarks.h describes.
 * It is uniform-cost search without a goal. Walking jumps speed it up, since they store every g.
 */
#ifndef BAYOU_PLANNING_SWEEP_H
#define BAYOU_PLANNING_SWEEP_H

#include "planning/pruning.h"

/* A zeroed Sweep may be freed. */
typedef struct {
    const Grid *grid;
    Search search;
    PruningTable pruning; /* zeroed where pruning is not effective */
} Sweep;

/* The sweep is valid until `grid` changes. */
void sweep_init(Sweep *sweep, const Grid *grid);
void sweep_free(Sweep *sweep);

void sweep_start(Sweep *sweep, Point origin);

/* Does the work of up to `budget` plain expansions, and returns the budget that it used. */
size_t sweep_advance(Sweep *sweep, size_t budget);

static inline bool sweep_is_running(const Sweep *sweep)
{
    return sweep->search.outcome == SEARCH_RUNNING;
}

/* For a finished sweep. Returns NAN for a cell that it did not reach. */
static inline double sweep_get_distance(const Sweep *sweep, State state)
{
    return node_table_get_g(&sweep->search.nodes, state);
}

#endif
