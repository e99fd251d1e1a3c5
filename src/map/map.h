/*
 * A rectangle of tiles, in row-major order inside a one-cell border of rock. The border gives every
 * cell eight neighbors in memory, so that no step needs a bounds check.
 */
#ifndef BAYOU_MAP_MAP_H
#define BAYOU_MAP_MAP_H

#include "map/point.h"
#include "map/terrain.h"

constexpr int MAP_MAX_SIDE = 8192;
constexpr int MAP_MAX_PALETTE_SIZE = UINT16_MAX + 1;

/* The limits on the costs of numeric tiles. The search is exact within the ratio. */
constexpr double MAP_MIN_NUMERIC_COST = 1e-9;
constexpr double MAP_MAX_NUMERIC_COST = 1e9;
constexpr double MAP_MAX_COST_RATIO = COST_MAX / COST_MIN;

/*
 * An index into a map's palette. The first TERRAIN_COUNT entries are the terrains. The others are
 * numeric tiles, which have a cost but no terrain: pictures and cost grids use them.
 */
typedef uint16_t Tile;

typedef struct {
    int width, height;
    int stride; /* the width including the border */
    Tile *tiles;
    size_t tile_capacity;

    int palette_size;
    size_t palette_capacity;
    uint32_t *tile_counts; /* by tile: the number of cells, excluding the border */
    double *numeric_costs; /* by tile; undefined for a terrain */
} Map;

/* Creates a map with no rows. `expected_row_count` sets only the initial capacity. */
void map_init(Map *map, int width, int expected_row_count);
void map_init_filled(Map *map, Size size, Terrain terrain);
void map_free(Map *map);

/* Requires palette_size < MAP_MAX_PALETTE_SIZE. Tiles are numbered consecutively. */
Tile map_add_numeric_tile(Map *map, double cost);

/* Every tile of `row` must be in the palette. */
void map_append_row(Map *map, const Tile *row);
void map_set_tile(Map *map, Point cell, Tile tile);

/* Doubles the width by appending a copy of the map, rotated by 180 degrees. */
[[nodiscard]] bool map_append_mirror(Map *map, Error *error);

bool map_has_numeric_tiles(const Map *map);

/* Returns "forest", or "cost 1.25" for a numeric tile. */
Message map_format_tile(const Map *map, Tile tile);

/* Fails if `cell` is outside the map. */
[[nodiscard]] bool map_validate_cell(const Map *map, Point cell, Error *error);

static inline bool tile_is_numeric(Tile tile)
{
    return tile >= TERRAIN_COUNT;
}

/* Returns the length of `tiles`, which includes the border. */
static inline size_t map_get_index_count(const Map *map)
{
    return (size_t)map->stride * (size_t)(map->height + 2);
}

static inline uint32_t map_get_index(const Map *map, Point cell)
{
    return (uint32_t)((cell.y + 1) * map->stride + cell.x + 1);
}

static inline Point map_get_point(const Map *map, uint32_t index)
{
    uint32_t stride = (uint32_t)map->stride;
    return (Point){(int)(index % stride) - 1, (int)(index / stride) - 1};
}

static inline bool map_contains_cell(const Map *map, Point cell)
{
    return cell.x >= 0 && cell.x < map->width && cell.y >= 0 && cell.y < map->height;
}

static inline Point map_clamp_cell(const Map *map, Point cell)
{
    return (Point){clamp_int(cell.x, 0, map->width - 1), clamp_int(cell.y, 0, map->height - 1)};
}

/* `cell` may be on the border. */
static inline Tile map_get_tile(const Map *map, Point cell)
{
    return map->tiles[map_get_index(map, cell)];
}

#endif
