#include "map/transfer.h"

void map_transfer_cell(Codec *codec, const Map *map, Point *cell)
{
    codec_transfer_int(codec, &cell->x, 0, map->width - 1);
    codec_transfer_int(codec, &cell->y, 0, map->height - 1);
}

static void transfer_palette(Codec *codec, Map *map)
{
    int palette_size = map->palette_size;
    codec_transfer_int(codec, &palette_size, TERRAIN_COUNT, MAP_MAX_PALETTE_SIZE);
    double min_cost = MAP_MAX_NUMERIC_COST;
    double max_cost = MAP_MIN_NUMERIC_COST;
    for (int tile = TERRAIN_COUNT; tile < palette_size && !codec->has_failed; tile++) {
        if (codec->is_reading)
            map_add_numeric_tile(map, 1);
        double *cost = &map->numeric_costs[tile];
        codec_transfer_double(codec, cost, MAP_MIN_NUMERIC_COST, MAP_MAX_NUMERIC_COST);
        min_cost = fmin(min_cost, *cost);
        max_cost = fmax(max_cost, *cost);
    }
    codec_require(codec, max_cost <= min_cost * MAP_MAX_COST_RATIO);
}

static void transfer_map(Codec *codec, Map *map)
{
    Size size = {map->width, map->height};
    codec_transfer_int(codec, &size.width, 1, MAP_MAX_SIDE);
    codec_transfer_int(codec, &size.height, 1,
                       min_int(MAP_MAX_SIDE, WORLD_TRANSFER_MAX_CELLS / size.width));
    if (codec->is_reading)
        map_init_filled(map, size, TERRAIN_OPEN);

    transfer_palette(codec, map);

    for (Point cell = {0, 0}; cell.y < size.height && !codec->has_failed; cell.y++) {
        for (cell.x = 0; cell.x < size.width; cell.x++) {
            Tile tile = map_get_tile(map, cell);
            CODEC_TRANSFER(codec, tile, 0, map->palette_size - 1);
            if (codec->is_reading)
                map_set_tile(map, cell, tile);
        }
    }
}

static void transfer_rules(Codec *codec, Rules *rules)
{
    codec_transfer_int(codec, &rules->moves, 4, 8);
    codec_require(codec, rules->moves == 4 || rules->moves == 8);
    CODEC_TRANSFER(codec, rules->walker, 0, WALKER_COUNT - 1);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        double *cost = &rules->cost_overrides[terrain];
        codec_transfer_double(codec, cost, 0, COST_BLOCKED);
        codec_require(codec, *cost == 0 || *cost == COST_BLOCKED ||
                                 (*cost >= COST_MIN && *cost <= COST_MAX));
    }
    codec_transfer_bool(codec, &rules->charge_enter);
    codec_transfer_bool(codec, &rules->cut_corners);
}

void world_transfer(Codec *codec, World *world)
{
    if (codec->is_reading)
        world_init(world);
    transfer_map(codec, &world->map);
    transfer_rules(codec, &world->rules);
    map_transfer_cell(codec, &world->map, &world->start);
    map_transfer_cell(codec, &world->map, &world->target);
    codec_transfer_bool(codec, &world->has_start);
    codec_transfer_bool(codec, &world->has_target);
    codec_transfer_bool(codec, &world->is_generated);
    codec_transfer_uint32(codec, &world->seed);
    CODEC_TRANSFER(codec, world->style, 0, STYLE_COUNT - 1);
    codec_transfer_text(codec, world->name, sizeof world->name);
    codec_transfer_text(codec, world->description, sizeof world->description);
}
