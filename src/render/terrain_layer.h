/* Draws the terrain of a viewport. */
#ifndef BAYOU_RENDER_TERRAIN_LAYER_H
#define BAYOU_RENDER_TERRAIN_LAYER_H

#include "render/tile_style.h"
#include "render/viewport.h"

typedef struct {
    bool is_dimmed;
    int tint_percent; /* 100 replaces the color; a lower value needs COLORS_24_BIT */
    Color tint;
} CellLighting;

typedef CellLighting LightingFunction(const void *context, Point cell);

/* `get_lighting` may be nullptr. Leaves the canvas clipped to the viewport. */
void terrain_layer_draw(const Viewport *viewport, LightingFunction *get_lighting,
                        const void *context);

/* Draws two columns of a style, as the map shows it. */
void terrain_layer_draw_sample(Canvas *canvas, Point position, TileStyle style, bool is_dimmed);

#endif
