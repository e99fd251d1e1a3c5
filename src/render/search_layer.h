/* Draws a search on its terrain: it lights the interior, and marks the frontier. */
#ifndef BAYOU_RENDER_SEARCH_LAYER_H
#define BAYOU_RENDER_SEARCH_LAYER_H

#include "planning/snapshot.h"
#include "render/viewport.h"

typedef enum : uint8_t {
    OVERLAY_NONE,
    OVERLAY_COST,
    OVERLAY_ORDER,
    OVERLAY_PARENTS,
    OVERLAY_COUNT
} Overlay;

constexpr int HEAT_BAND_COUNT = 10;
constexpr wchar_t FRONTIER_GLYPH = L'●';
constexpr wchar_t INTERIOR_GLYPH = L'\''; /* only without color */

/* Draws the terrain too. With PLAN_NONE it draws only that, fully lit. */
void search_layer_draw(const Viewport *viewport, const SearchSnapshot *search, Overlay overlay);

/* Returns the value of the last heat band of an overlay, or 0 if it has no bands. */
double search_layer_get_heat_range(const SearchSnapshot *search, Overlay overlay);
Color search_layer_get_heat_color(int band);

#endif
