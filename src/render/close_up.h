/* The close-up of a search: each cell shows its g, h, f and the arrow to its parent. */
#ifndef BAYOU_RENDER_CLOSE_UP_H
#define BAYOU_RENDER_CLOSE_UP_H

#include "planning/snapshot.h"
#include "render/viewport.h"

constexpr int CLOSE_UP_SCALE = VIEWPORT_MAX_SCALE;

/* The columns and rows that the axis labels take at the left of and above the viewport. */
Size close_up_get_axis_size(const Map *map);

/* The viewport must have been created at CLOSE_UP_SCALE. The cells of `path` are underlined. */
void close_up_draw(const Viewport *viewport, const SearchSnapshot *search, const Path *path,
                   Point cursor);

#endif
