#include "sim/route.h"

Point route_get_end(const Route *route, const World *world)
{
    return route->segment_count > 0 ? route->waypoints[route->segment_count - 1] : world->start;
}

bool route_is_complete(const Route *route, const World *world)
{
    return point_equals(route_get_end(route, world), world->target);
}

bool route_append_segment(Route *route, const World *world, Point waypoint)
{
    bool is_last_segment = route->segment_count == ROUTE_MAX_SEGMENTS - 1;
    if (route_is_complete(route, world) || !map_contains_cell(&world->map, waypoint) ||
        point_equals(waypoint, route_get_end(route, world)) ||
        (is_last_segment && !point_equals(waypoint, world->target)))
        return false;
    route->waypoints[route->segment_count++] = waypoint;
    return true;
}

void route_build_path(const Route *route, const World *world, const Grid *grid, Path *path)
{
    path->count = 0;
    path_append_cell(path, world->start);
    for (int i = 0; i < route->segment_count; i++)
        path_append_line(path, grid, route->waypoints[i]);
}
