/* The palette that the PNG and the SVG figure share. */
#ifndef BAYOU_FORMATS_FIGURE_COLORS_H
#define BAYOU_FORMATS_FIGURE_COLORS_H

#include "map/map.h"

/* Palette indexes. Each tile color is followed by its lighter variant for interior cells. */
enum : uint8_t { PALETTE_PATH, PALETTE_DARK, PALETTE_LIGHT, PALETTE_FIRST_TILE };

/* Writes each color as 0xRRGGBB. */
void figure_fill_palette(uint32_t palette[static 256]);

/* Returns the palette index of each tile of `map`. The caller frees the array. */
[[nodiscard]] uint8_t *figure_create_tile_colors(const Map *map);

#endif
