/*
 * A player's route: straight segments from a world's start through a list of waypoints.
 * The game's text calls a segment a leg. The world's map must have no blocked cell.
 */
#ifndef BAYOU_SIM_ROUTE_H
#define BAYOU_SIM_ROUTE_H

#include "map/world.h"
#include "planning/path.h"

constexpr int ROUTE_MAX_SEGMENTS = 40;

/* The map size of every game mode. It fills an 80x24 terminal. */
constexpr int MATCH_MAP_WIDTH = 40;
constexpr int MATCH_MAP_HEIGHT = 20;
constexpr Size MATCH_MAP_SIZE = {MATCH_MAP_WIDTH, MATCH_MAP_HEIGHT};

/* A zeroed Route is empty. */
typedef struct {
    Point waypoints[ROUTE_MAX_SEGMENTS];
    int segment_count;
} Route;

Point route_get_end(const Route *route, const World *world);
bool route_is_complete(const Route *route, const World *world);

/*
 * Fails if the route is complete, if `waypoint` is off the map or is the route's end, or if only
 * one segment remains and `waypoint` is not the target.
 */
bool route_append_segment(Route *route, const World *world, Point waypoint);

/* Replaces `path` with every cell of the route. */
void route_build_path(const Route *route, const World *world, const Grid *grid, Path *path);

#endif
