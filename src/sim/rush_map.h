/*
 * A Rush map: a river, its bridges, and the cheapest route over each. A bridge is a row of open
 * cells, so a search needs no knowledge of it. A path uses a bridge if it enters any of its cells.
 */
#ifndef BAYOU_SIM_RUSH_MAP_H
#define BAYOU_SIM_RUSH_MAP_H

#include "sim/route.h"

constexpr int RUSH_MAX_BRIDGES = 4;
constexpr int NO_BRIDGE = -1;

typedef struct {
    Point west_end;
    int length;
} Bridge;

/* A route, evaluated on the empty map. */
typedef struct {
    Route route;
    double cost;
    unsigned bridge_mask; /* a bit for each bridge that it uses */
} RushRoute;

/* Holds pointers into itself, so it must not be moved. A zeroed RushMap can be generated. */
typedef struct {
    uint32_t seed;
    int index;
    World world;
    Grid grid;
    Bridge bridges[RUSH_MAX_BRIDGES]; /* from north to south */
    int bridge_count;                 /* 0 until the map is generated */

    /* The cheapest route over each bridge, and at index `bridge_count` the cheapest over none. */
    RushRoute best_routes[RUSH_MAX_BRIDGES + 1];
    RushRoute greedy_route;
} RushMap;

/* Replaces `map` with map number `index` of `seed`, unless it is already that map. */
void rush_map_generate(RushMap *map, uint32_t seed, int index);
void rush_map_free(RushMap *map);

/* Returns the index of the bridge that contains `cell`, or NO_BRIDGE. */
int rush_map_find_bridge(const RushMap *map, Point cell);

RushRoute rush_map_evaluate_route(const RushMap *map, const Route *route);

#endif
