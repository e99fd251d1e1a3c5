/* A sequence of neighboring cells, including both endpoints. A zeroed Path is empty. */
#ifndef BAYOU_PLANNING_PATH_H
#define BAYOU_PLANNING_PATH_H

#include "planning/grid.h"

typedef struct {
    Point *cells;
    size_t count, capacity;
} Path;

void path_free(Path *path);
void path_append_cell(Path *path, Point cell);
void path_copy(Path *path, const Path *original);
void path_reverse(Path *path);

static inline Point path_get_last_cell(const Path *path)
{
    return path->cells[path->count - 1];
}

static inline size_t path_count_steps(const Path *path)
{
    return path->count ? path->count - 1 : 0;
}

/* Each returns the exact cost of a legal path: whole, or from index `first` to index `last`. */
double path_compute_cost(const Path *path, const Grid *grid);
double path_compute_partial_cost(const Path *path, const Grid *grid, size_t first, size_t last);

/* Returns whether `cost` exceeds `best` by more than rounding error. */
bool path_cost_exceeds(double cost, double best);

/* Appends the line to `to`, up to its first illegal step. */
void path_append_line(Path *path, const Grid *grid, Point to);

/*
 * Replaces `path` with the chain of parents from the start to `state`, which is not NODE_NEW. A
 * parent that is several cells away is joined by every cell between.
 */
void path_trace_parents(Path *path, const Grid *grid, const Search *search, State state);

/* Reorders the steps of a legal path to follow straight lines, where that preserves its cost. */
void path_straighten(Path *path, const Grid *grid);

#endif
