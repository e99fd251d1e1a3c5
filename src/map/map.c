#include "map/map.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static void fill_tiles(Tile *tiles, int count, Tile tile)
{
    for (int i = 0; i < count; i++)
        tiles[i] = tile;
}

static void reserve_rows(Map *map, int row_count)
{
    map->tile_capacity = (size_t)map->stride * (size_t)(row_count + 2);
    map->tiles = memory_resize_array(map->tiles, map->tile_capacity, sizeof *map->tiles);
    memory_advise_huge_pages(map->tiles, map->tile_capacity * sizeof *map->tiles);
}

void map_init(Map *map, int width, int expected_row_count)
{
    *map = (Map){
        .width = width,
        .stride = width + 2,
        .palette_size = TERRAIN_COUNT,
        .palette_capacity = TERRAIN_COUNT,
        .tile_counts = memory_allocate_array(TERRAIN_COUNT, sizeof *map->tile_counts),
        .numeric_costs = memory_allocate_array(TERRAIN_COUNT, sizeof *map->numeric_costs),
    };
    reserve_rows(map, expected_row_count);
    fill_tiles(map->tiles, 2 * map->stride, TERRAIN_ROCK);
}

void map_init_filled(Map *map, Size size, Terrain terrain)
{
    Tile row[MAP_MAX_SIDE];
    fill_tiles(row, size.width, terrain);
    map_init(map, size.width, size.height);
    for (int y = 0; y < size.height; y++)
        map_append_row(map, row);
}

void map_free(Map *map)
{
    free(map->tiles);
    free(map->tile_counts);
    free(map->numeric_costs);
    *map = (Map){};
}

Tile map_add_numeric_tile(Map *map, double cost)
{
    assert(map->palette_size < MAP_MAX_PALETTE_SIZE);
    if ((size_t)map->palette_size == map->palette_capacity) {
        size_t capacity = map->palette_capacity *= 2;
        map->tile_counts = memory_resize_array(map->tile_counts, capacity, sizeof(uint32_t));
        map->numeric_costs = memory_resize_array(map->numeric_costs, capacity, sizeof(double));
    }
    Tile tile = (Tile)map->palette_size++;
    map->tile_counts[tile] = 0;
    map->numeric_costs[tile] = cost;
    return tile;
}

/* One pass for each terrain is faster than a histogram, because the compiler vectorizes it. */
static void count_row_tiles(Map *map, const Tile *row)
{
    int terrain_cell_count = 0;
    for (Tile terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        uint16_t count = 0;
        for (int x = 0; x < map->width; x++)
            count = (uint16_t)(count + (row[x] == terrain));
        map->tile_counts[terrain] += count;
        terrain_cell_count += count;
    }
    for (int x = 0; terrain_cell_count < map->width && x < map->width; x++)
        map->tile_counts[row[x]] += tile_is_numeric(row[x]);
}

void map_append_row(Map *map, const Tile *row)
{
    assert(map->height < MAP_MAX_SIDE);
    int y = map->height++;
    if (map_get_index_count(map) > map->tile_capacity)
        reserve_rows(map, min_int(2 * map->height, MAP_MAX_SIDE));
    memcpy(&map->tiles[map_get_index(map, (Point){0, y})], row, (size_t)map->width * sizeof *row);
    fill_tiles(&map->tiles[map_get_index(map, (Point){-1, y + 1})], map->stride, TERRAIN_ROCK);
    count_row_tiles(map, row);
}

void map_set_tile(Map *map, Point cell, Tile tile)
{
    Tile *stored_tile = &map->tiles[map_get_index(map, cell)];
    map->tile_counts[*stored_tile]--;
    map->tile_counts[tile]++;
    *stored_tile = tile;
}

bool map_append_mirror(Map *map, Error *error)
{
    int width = 2 * map->width;
    if (width > MAP_MAX_SIDE)
        return error_set(error, ERROR_INVALID_INPUT,
                         "the map would be %d cells wide; the limit is %d", width, MAP_MAX_SIDE);
    Map mirrored;
    map_init(&mirrored, width, map->height);
    for (int tile = TERRAIN_COUNT; tile < map->palette_size; tile++)
        map_add_numeric_tile(&mirrored, map->numeric_costs[tile]);
    Tile row[MAP_MAX_SIDE] = {};
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            row[x] = map_get_tile(map, (Point){x, y});
            row[width - 1 - x] = map_get_tile(map, (Point){x, map->height - 1 - y});
        }
        map_append_row(&mirrored, row);
    }
    map_free(map);
    *map = mirrored;
    return true;
}

bool map_has_numeric_tiles(const Map *map)
{
    for (int tile = TERRAIN_COUNT; tile < map->palette_size; tile++)
        if (map->tile_counts[tile] > 0)
            return true;
    return false;
}

Message map_format_tile(const Map *map, Tile tile)
{
    return tile_is_numeric(tile) ? message_format("cost %.4g", map->numeric_costs[tile])
                                 : message_format("%s", TERRAINS[tile].name);
}

bool map_validate_cell(const Map *map, Point cell, Error *error)
{
    if (map_contains_cell(map, cell))
        return true;
    return error_set(error, ERROR_INVALID_INPUT,
                     "%d,%d is off the map, which runs from 0,0 to %d,%d", cell.x, cell.y,
                     map->width - 1, map->height - 1);
}
