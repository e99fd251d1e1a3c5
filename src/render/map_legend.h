/* The legend of a map: the cost of each terrain on it, and the meaning of each mark. */
#ifndef BAYOU_RENDER_MAP_LEGEND_H
#define BAYOU_RENDER_MAP_LEGEND_H

#include "render/marks.h"
#include "render/panel.h"
#include "render/search_layer.h"

typedef enum : uint8_t {
    SWATCH_TERRAIN,
    SWATCH_DIMMED_TERRAIN,
    SWATCH_INTERIOR,
    SWATCH_GLYPH,
    SWATCH_LINE,
    SWATCH_COST_SCALE,
    SWATCH_HEAT_SCALE
} SwatchKind;

typedef struct {
    SwatchKind kind;
    Tile tile;       /* for the three kinds of terrain swatch */
    LineStyle style; /* for SWATCH_GLYPH and SWATCH_LINE */
    char name[32];
    char value[32];
    bool is_selected;
} LegendItem;

typedef struct {
    const Map *map;
    LegendItem items[TERRAIN_COUNT + 8];
    int item_count;
    int cost_item_count; /* the first items; a row shows only these with their values */
    const char *cost_heading;
} MapLegend;

/* Lists the terrains on the map. `other_grid`, unless nullptr, gives a second column of costs. */
MapLegend map_legend_create(const Grid *grid, const Grid *other_grid);

/* Lists every terrain with the digit that selects it. */
MapLegend map_legend_create_palette(const Grid *grid, Terrain selected);

void map_legend_add_glyph(MapLegend *legend, wchar_t glyph, Color color, const char *name);
void map_legend_add_line(MapLegend *legend, LineStyle style, const char *name);

/* Adds what search_layer_draw() shows for these arguments. */
void map_legend_add_search(MapLegend *legend, const SearchSnapshot *search, Overlay overlay);

/* Draws as many items as fit on row `y`. */
void map_legend_draw_row(const MapLegend *legend, Canvas *canvas, int y);

/* Draws at the bottom of a panel, and removes those rows from it. Returns whether it fitted. */
bool map_legend_draw_in_panel(const MapLegend *legend, Panel *panel);

#endif
