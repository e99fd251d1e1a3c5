/*
 * The projection of a map onto a rectangle of a canvas.
 *
 * A scale above 0 is the side of a cell in pixels. A scale below -1 is minus the number of cells
 * along one pixel. A larger scale is therefore always a closer view.
 */
#ifndef BAYOU_RENDER_VIEWPORT_H
#define BAYOU_RENDER_VIEWPORT_H

#include "map/map.h"
#include "render/canvas.h"

constexpr int VIEWPORT_MAX_SCALE = 8;

typedef struct {
    Canvas *canvas;
    const Map *map;
    int cell_size;    /* in pixels, at least 1 */
    int cell_stride;  /* the cells along one pixel, at least 1 */
    Rect area;        /* in character cells */
    Point first_cell; /* at the top left of `area` */
    uint32_t animation_time_ms;
} Viewport;

/* Returns the largest scale at which the whole map fits into `available` character cells. */
int viewport_fit_scale(const Canvas *canvas, const Map *map, Size available);

/* Whether `canvas` can draw at `scale`. Text needs whole rows, so it has no odd scale above 1. */
bool viewport_supports_scale(const Canvas *canvas, int scale);

/*
 * Centers a small map in `available`. For a large one, scrolls `*camera`, the first visible cell,
 * to keep `focus` in view.
 */
Viewport viewport_create(Canvas *canvas, const Map *map, Rect available, int scale, Point *camera,
                         Point focus);

/* Each result may be outside the area. */
Point viewport_get_corner_pixel(const Viewport *viewport, Point cell);
Point viewport_get_center_pixel(const Viewport *viewport, Point cell);

/* Returns the character cell that holds the marks of `cell`, never its first column. */
Point viewport_get_mark_position(const Viewport *viewport, Point cell);

/* Finds the cell under a character cell. Returns false outside the area. */
bool viewport_find_cell(const Viewport *viewport, Point position, Point *cell);

static inline bool viewport_shows_cell(const Viewport *viewport, Point cell)
{
    return rect_contains_point(viewport->area, viewport_get_mark_position(viewport, cell));
}

#endif
