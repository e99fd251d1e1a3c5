#include "map/world.h"

#include <stdlib.h>

void world_init(World *world)
{
    *world = (World){.rules = RULES_DEFAULT};
}

void world_free(World *world)
{
    map_free(&world->map);
    free(world->comments.text);
    world->comments = (Comments){};
}

static bool is_unblocked(const World *world, Tile tile)
{
    return rules_get_tile_cost(&world->rules, &world->map, tile) != COST_BLOCKED;
}

/* Scans square rings of increasing radius around `origin`. */
static Point find_nearest_cell(const World *world, Point origin, bool requires_open_terrain)
{
    const Map *map = &world->map;
    for (int radius = 0; radius < max_int(map->width, map->height); radius++) {
        int last_row = min_int(origin.y + radius, map->height - 1);
        for (int y = max_int(origin.y - radius, 0); y <= last_row; y++) {
            int stride = abs(y - origin.y) == radius ? 1 : 2 * radius;
            for (Point cell = {origin.x - radius, y}; cell.x <= origin.x + radius;
                 cell.x += stride) {
                if (!map_contains_cell(map, cell))
                    continue;
                Tile tile = map_get_tile(map, cell);
                if (requires_open_terrain ? tile == TERRAIN_OPEN : is_unblocked(world, tile))
                    return cell;
            }
        }
    }
    return origin;
}

Point world_find_unblocked_cell(const World *world, Point origin)
{
    return find_nearest_cell(world, origin, false);
}

void world_set_default_endpoints(World *world)
{
    const Map *map = &world->map;
    bool has_open_terrain = map->tile_counts[TERRAIN_OPEN] > 0 && is_unblocked(world, TERRAIN_OPEN);
    if (!world->has_start)
        world->start = find_nearest_cell(world, (Point){map->width / 7, map->height * 2 / 3},
                                         has_open_terrain);
    if (!world->has_target)
        world->target = find_nearest_cell(world, (Point){map->width * 5 / 6, map->height / 4},
                                          has_open_terrain);
    world->has_start = world->has_target = true;
}
