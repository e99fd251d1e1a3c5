#include "render/tile_style.h"

constexpr int DIMMING_PERCENT = 55;

typedef struct {
    Color edge, center, glyph;
    uint8_t background_256, glyph_256, dimmed_background_256, dimmed_glyph_256;
    uint8_t background_16, glyph_16;
    wchar_t texture[17];
} TerrainStyle;

static const TerrainStyle TERRAIN_STYLES[TERRAIN_COUNT] = {
#define TERRAIN(id, name, symbol, robot_cost, alligator_cost, ...) {__VA_ARGS__},
#include "map/terrains.def"
#undef TERRAIN
};

TileStyler tile_style_create_styler(const Canvas *canvas, const Map *map)
{
    TileStyler styler = {map, canvas->capabilities, MAP_MAX_NUMERIC_COST, MAP_MIN_NUMERIC_COST};
    for (int tile = TERRAIN_COUNT; tile < map->palette_size; tile++) {
        if (map->tile_counts[tile] > 0) {
            styler.min_cost = fmin(styler.min_cost, map->numeric_costs[tile]);
            styler.max_cost = fmax(styler.max_cost, map->numeric_costs[tile]);
        }
    }
    return styler;
}

/* 16 colors have no darker shades, so a dimmed tile is its glyph in its own color, on black. */
static TileStyle convert_style(TileStyle style, const TerrainStyle *colors, ColorDepth depth,
                               bool is_dimmed)
{
    if (depth == COLORS_24_BIT) {
        int percent = is_dimmed ? DIMMING_PERCENT : 0;
        style.background = color_mix(style.background, COLOR_SHADOW, percent);
        style.foreground = color_mix(colors->glyph, COLOR_SHADOW, percent);
    } else if (depth == COLORS_256) {
        style.background =
            color_from_palette(is_dimmed ? colors->dimmed_background_256 : colors->background_256);
        style.foreground =
            color_from_palette(is_dimmed ? colors->dimmed_glyph_256 : colors->glyph_256);
    } else {
        style.background = color_from_palette(is_dimmed ? 0 : colors->background_16);
        style.foreground =
            color_from_palette(is_dimmed ? colors->background_16 % 8 : colors->glyph_16);
    }
    return style;
}

TileStyle tile_style_get_cost_band(const TileStyler *styler, int band, bool is_dimmed)
{
    static const Color GRADIENT[] = {0x143f7a, 0x246a86, 0x1d5231, 0x3f7038,
                                     0x7d9c50, 0xc9a45c, 0xf0e2b0};
    static const uint8_t INDEXES_256[] = {18, 25, 24, 23, 22, 28, 64, 70, 107, 143, 179, 223};
    static const uint8_t DIMMED_INDEXES_256[] = {17,  17,  233, 233, 234, 234,
                                                 235, 236, 237, 238, 239, 241};
    static const uint8_t INDEXES_16[] = {4, 4, 6, 6, 2, 2, 2, 10, 10, 3, 3, 11};

    int position = band * 100 * (ARRAY_LENGTH(GRADIENT) - 1) / TILE_COST_BAND_COUNT;
    int index = band * ARRAY_LENGTH(INDEXES_256) / TILE_COST_BAND_COUNT;
    Color color = color_mix(GRADIENT[position / 100], GRADIENT[position / 100 + 1], position % 100);
    TerrainStyle colors = {color,
                           color,
                           color_mix(color, 0xffffff, 30),
                           INDEXES_256[index],
                           250,
                           DIMMED_INDEXES_256[index],
                           242,
                           INDEXES_16[index],
                           0,
                           L""};
    wchar_t digit = (wchar_t)(L'9' - band * 9 / TILE_COST_BAND_COUNT);
    return convert_style((TileStyle){.background = color, .symbol = digit}, &colors,
                         styler->capabilities.depth, is_dimmed);
}

TileStyle tile_style_get(const TileStyler *styler, Tile tile, int depth, bool is_dimmed)
{
    if (tile_is_numeric(tile)) {
        double range = log(styler->max_cost / styler->min_cost);
        double fraction =
            range > 0 ? log(styler->max_cost / styler->map->numeric_costs[tile]) / range : 0.6;
        int band = (int)fmin(fmax(fraction * TILE_COST_BAND_COUNT, 0), TILE_COST_BAND_COUNT - 1);
        return tile_style_get_cost_band(styler, band, is_dimmed);
    }
    const TerrainStyle *colors = &TERRAIN_STYLES[tile];
    TileStyle style = {.background =
                           color_mix(colors->edge, colors->center, 100 * depth / TILE_MAX_DEPTH),
                       .texture = colors->texture,
                       .symbol = TERRAINS[tile].symbol};
    return convert_style(style, colors, styler->capabilities.depth, is_dimmed);
}
