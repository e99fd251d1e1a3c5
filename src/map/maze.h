/* Builds a maze of rock over existing terrain. */
#ifndef BAYOU_MAP_MAZE_H
#define BAYOU_MAP_MAZE_H

#include "base/rng.h"
#include "map/map.h"

typedef struct {
    Rng rng;
    uint8_t *marks; /* by map index: nonzero for a visited room or an open door */
    Point current_room;
    bool is_carved;
    int walled_row_count;
} Maze;

void maze_init(Maze *maze, const Map *map, Rng rng);
void maze_free(Maze *maze);

/*
 * Does a slice of the work, and returns whether any remains. A map needs about two calls for each
 * row. In the result, all cells that are not rock are connected.
 */
bool maze_run_slice(Maze *maze, Map *map);

#endif
