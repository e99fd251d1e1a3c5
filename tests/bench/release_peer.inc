/* Implements ReleasePeerOps. It compiles only against the headers of release 1.0.0. */
#include <stdlib.h>

#include "release_peer.h"
#include "base/alloc.h"
#include "route/planner.h"

typedef struct {
    Map map;
    Grid grid;
    Landmarks landmarks;
    Planner planner;
} Peer;

static void *create_peer(const ReleaseMap *source)
{
    Peer *peer = alloc_zeroed(1, sizeof *peer);
    map_init_filled(&peer->map, (Size){source->width, source->height}, TERRAIN_OPEN);
    for (Point cell = {0, 0}; cell.y < source->height; cell.y++) {
        for (cell.x = 0; cell.x < source->width; cell.x++) {
            int tile = source->tiles[map_index(&peer->map, cell)];
            if (tile >= source->terrain_count)
                tile += TERRAIN_COUNT - source->terrain_count;
            map_set(&peer->map, cell, (Ground)tile);
        }
    }
    Rules rules = {.moves = source->moves};
    for (int terrain = 0; terrain < TERRAIN_ROCK; terrain++)
        rules.costs[terrain] = source->terrain_costs[terrain];
    grid_init(&peer->grid, &peer->map, &rules);
    landmarks_init(&peer->landmarks, &peer->grid);
    planner_init(&peer->planner, &peer->grid, &peer->landmarks);
    return peer;
}

static void destroy_peer(void *context)
{
    Peer *peer = context;
    planner_free(&peer->planner);
    landmarks_free(&peer->landmarks);
    grid_free(&peer->grid);
    map_free(&peer->map);
    free(peer);
}

static void prepare_landmarks(void *context)
{
    landmarks_prepare(&((Peer *)context)->landmarks, SIZE_MAX);
}

static double solve_query(void *context, int algorithm, int heuristic, int x, int y, int to_x,
                          int to_y)
{
    Planner *planner = &((Peer *)context)->planner;
    planner_solve(planner, (Method){algorithm, heuristic, 1}, (Point){x, y}, (Point){to_x, to_y});
    return planner->cost;
}

__attribute__((visibility("default")))
const ReleasePeerOps RELEASE_PEER = {create_peer, destroy_peer, prepare_landmarks, solve_query};
