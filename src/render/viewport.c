#include "render/viewport.h"

static int divide_rounding_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

static int divide_rounding_down(int dividend, int divisor)
{
    return dividend >= 0 ? dividend / divisor : -divide_rounding_up(-dividend, divisor);
}

bool viewport_supports_scale(const Canvas *canvas, int scale)
{
    return scale != 0 && scale != -1 && (scale <= 1 || scale % 2 == 0 || canvas_has_pixels(canvas));
}

int viewport_fit_scale(const Canvas *canvas, const Map *map, Size available)
{
    Size pixels = {max_int(available.width, 1), max_int(2 * available.height, 1)};
    int scale = min_int(min_int(pixels.width / map->width, pixels.height / map->height),
                        VIEWPORT_MAX_SCALE);
    if (scale == 0)
        return -max_int(divide_rounding_up(map->width, pixels.width),
                        divide_rounding_up(map->height, pixels.height));
    return viewport_supports_scale(canvas, scale) ? scale : scale - 1;
}

/* Scrolls by half a screen when the focus nears an edge, so that full redraws are rare. */
static int scroll_axis(int first, int focus, int visible_count, int total_count)
{
    int margin = max_int(visible_count / 8, visible_count >= 3);
    if (focus < first + margin || focus >= first + visible_count - margin)
        first = focus - visible_count / 2;
    return clamp_int(first, 0, total_count - visible_count);
}

Viewport viewport_create(Canvas *canvas, const Map *map, Rect available, int scale, Point *camera,
                         Point focus)
{
    int size = max_int(scale, 1);
    int stride = max_int(-scale, 1);
    int column_count = clamp_int(divide_rounding_up(map->width, stride), 0, available.width / size);
    int row_count =
        clamp_int(divide_rounding_up(map->height, stride), 0, 2 * available.height / size);
    Rect area = {0, 0, column_count * size, divide_rounding_up(row_count * size, 2)};
    area.x = available.x + (available.width - area.width) / 2;
    area.y = available.y + (available.height - area.height) / 2;

    camera->x = scroll_axis(camera->x, focus.x, column_count * stride, map->width);
    camera->y = scroll_axis(camera->y, focus.y, row_count * stride, map->height);
    return (Viewport){canvas, map, size, stride, area, *camera, 0};
}

Point viewport_get_corner_pixel(const Viewport *viewport, Point cell)
{
    int column = divide_rounding_down(cell.x - viewport->first_cell.x, viewport->cell_stride);
    int row = divide_rounding_down(cell.y - viewport->first_cell.y, viewport->cell_stride);
    return (Point){viewport->area.x + column * viewport->cell_size,
                   2 * viewport->area.y + row * viewport->cell_size};
}

Point viewport_get_center_pixel(const Viewport *viewport, Point cell)
{
    int offset = viewport->cell_size / 2;
    return point_add(viewport_get_corner_pixel(viewport, cell), (Point){offset, offset});
}

Point viewport_get_mark_position(const Viewport *viewport, Point cell)
{
    Point corner = viewport_get_corner_pixel(viewport, cell);
    return (Point){corner.x + viewport->cell_size / 2,
                   divide_rounding_down(corner.y + (viewport->cell_size - 1) / 2, 2)};
}

bool viewport_find_cell(const Viewport *viewport, Point position, Point *cell)
{
    if (!rect_contains_point(viewport->area, position))
        return false;
    Point offset = {(position.x - viewport->area.x) / viewport->cell_size * viewport->cell_stride,
                    2 * (position.y - viewport->area.y) / viewport->cell_size *
                        viewport->cell_stride};
    *cell = map_clamp_cell(viewport->map, point_add(viewport->first_cell, offset));
    return true;
}
