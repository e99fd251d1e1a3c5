#include "formats/figure_colors.h"

#include "base/memory.h"

constexpr int COST_BAND_COUNT = 24; /* numeric tiles share this many colors */

static const uint32_t TERRAIN_COLORS[TERRAIN_COUNT] = {
#define TERRAIN(id, name, symbol, robot_cost, alligator_cost, rgb, ...) rgb,
#include "map/terrains.def"
#undef TERRAIN
};

static uint32_t blend_colors(uint32_t from, uint32_t to, double fraction)
{
    uint32_t rgb = 0;
    for (int shift = 0; shift < 24; shift += 8)
        rgb |= (uint32_t)lround((from >> shift & 0xff) * (1 - fraction) +
                                (to >> shift & 0xff) * fraction)
               << shift;
    return rgb;
}

/* Cost bands run from yellow, the cheapest, to dark blue. */
void figure_fill_palette(uint32_t palette[static 256])
{
    palette[PALETTE_PATH] = 0xd70000;
    palette[PALETTE_DARK] = 0x121212;
    palette[PALETTE_LIGHT] = 0xffffff;
    for (int i = 0; i < TERRAIN_COUNT + COST_BAND_COUNT; i++) {
        uint32_t rgb =
            i < TERRAIN_COUNT
                ? TERRAIN_COLORS[i]
                : blend_colors(0xe8cf5a, 0x14246e, (i - TERRAIN_COUNT) / (COST_BAND_COUNT - 1.0));
        palette[PALETTE_FIRST_TILE + 2 * i] = rgb;
        palette[PALETTE_FIRST_TILE + 2 * i + 1] = blend_colors(rgb, 0xffffff, 0.45);
    }
}

/* The bands divide the range of the map's numeric costs on a logarithmic scale. */
uint8_t *figure_create_tile_colors(const Map *map)
{
    uint8_t *tile_colors = memory_allocate_array((size_t)map->palette_size, 1);
    double min_cost = INFINITY;
    double max_cost = 0;
    for (int tile = TERRAIN_COUNT; tile < map->palette_size; tile++) {
        min_cost = fmin(min_cost, map->numeric_costs[tile]);
        max_cost = fmax(max_cost, map->numeric_costs[tile]);
    }
    double bands_per_unit =
        max_cost > min_cost ? (COST_BAND_COUNT - 1) / log(max_cost / min_cost) : 0;
    for (int tile = 0; tile < map->palette_size; tile++) {
        long index = tile;
        if (tile_is_numeric((Tile)tile))
            index =
                TERRAIN_COUNT + lround(log(map->numeric_costs[tile] / min_cost) * bands_per_unit);
        tile_colors[tile] = (uint8_t)(PALETTE_FIRST_TILE + 2 * index);
    }
    return tile_colors;
}
