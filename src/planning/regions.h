/*
 * The connected components of a grid. Each row is split into runs of unblocked cells, and adjacent
 * runs are merged by union-find. That takes far less time and memory than a label for each cell.
 */
#ifndef BAYOU_PLANNING_REGIONS_H
#define BAYOU_PLANNING_REGIONS_H

#include "planning/grid.h"

typedef struct {
    uint16_t first, last; /* columns */
    uint32_t region;      /* the index of the region's representative run */
} CellRun;

typedef struct {
    CellRun *runs;
    uint32_t *row_starts; /* the index of each row's first run, and then the number of runs */
    int height;
    uint32_t largest; /* the region with the most cells */
} Regions;

void regions_init(Regions *regions, const Grid *grid);
void regions_free(Regions *regions);

/* Returns whether a path exists between two unblocked cells. */
bool regions_are_connected(const Regions *regions, Point a, Point b);

/* Finds the largest region's cell nearest to `origin`. Fails if the grid has no legal step. */
bool regions_find_nearest_in_largest(const Regions *regions, Point origin, Point *nearest);

#endif
