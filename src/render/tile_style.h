/* The colors and glyphs of a map's tiles on one kind of terminal. */
#ifndef BAYOU_RENDER_TILE_STYLE_H
#define BAYOU_RENDER_TILE_STYLE_H

#include "map/map.h"
#include "render/canvas.h"

constexpr int TILE_MAX_DEPTH = 4;
constexpr int TILE_COST_BAND_COUNT = 24;

typedef struct {
    const Map *map;
    TerminalCapabilities capabilities;
    double min_cost, max_cost; /* of the numeric tiles that the map uses */
} TileStyler;

typedef struct {
    Color background, foreground;
    const wchar_t *texture; /* 16 glyphs to choose from, or nullptr for none */
    wchar_t symbol;         /* identifies the tile without color */
} TileStyle;

TileStyler tile_style_create_styler(const Canvas *canvas, const Map *map);

/* `depth` is the distance to a different tile, from 0 at the edge to TILE_MAX_DEPTH. */
TileStyle tile_style_get(const TileStyler *styler, Tile tile, int depth, bool is_dimmed);

/* Numeric costs are drawn in logarithmic bands. Band 0 is the most expensive. */
TileStyle tile_style_get_cost_band(const TileStyler *styler, int band, bool is_dimmed);

#endif
