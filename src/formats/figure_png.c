#include "formats/figure.h"

#include <stdlib.h>

#include "base/memory.h"
#include "formats/figure_colors.h"
#include "formats/picture.h"

constexpr int PREFERRED_SIDE_PX = 1400;
constexpr int MAX_CELL_SIDE_PX = 20;
constexpr int MIN_DETAILED_CELL_SIDE_PX = 6; /* below this, a marker fills its cell */

typedef struct {
    const SearchSnapshot *snapshot;
    const Map *map;
    int cell_side_px;
    uint8_t *tile_colors;     /* by tile: a palette index */
    uint8_t *path_directions; /* by cell index: a bit for each direction in which the path leaves */
} Figure;

/* Whether the path covers the point (x, y), which is measured in cells from a cell's center. */
static bool is_on_path(unsigned directions, double x, double y)
{
    for (; directions; directions &= directions - 1) {
        Point step = DIRECTION_VECTORS[count_trailing_zeros(directions)];
        double projection = (x * step.x + y * step.y) / (step.x * step.x + step.y * step.y);
        projection = fmin(fmax(projection, 0), 1);
        if (hypot(x - projection * step.x, y - projection * step.y) < 0.2)
            return true;
    }
    return false;
}

static uint8_t get_marker_color(const Figure *figure, Point cell, double x, double y,
                                uint8_t background)
{
    const SearchSnapshot *snapshot = figure->snapshot;
    double radius = sqrt(x * x + y * y);
    if (point_equals(cell, snapshot->start) && radius < 0.5)
        return radius < 0.32 ? PALETTE_LIGHT : PALETTE_DARK;
    if (point_equals(cell, snapshot->target) && radius < 0.5)
        return radius > 0.16 && radius < 0.32 ? PALETTE_LIGHT : PALETTE_PATH;

    /* A diagonal step also covers a corner of each of the two cells beside it. */
    const uint8_t *directions = &figure->path_directions[map_get_index(figure->map, cell)];
    int side = x < 0 ? -1 : 1;
    if (is_on_path(*directions, x, y) || is_on_path(directions[side], x - side, y))
        return PALETTE_PATH;
    if (radius < 0.32 && snapshot_get_status(snapshot, cell) == NODE_FRONTIER)
        return radius < 0.18 ? PALETTE_LIGHT : PALETTE_DARK;
    return background;
}

static void fill_pixel_row(const void *context, int y, uint8_t *pixels)
{
    const Figure *figure = context;
    const int side = figure->cell_side_px;
    const bool is_detailed = side >= MIN_DETAILED_CELL_SIDE_PX;
    for (Point cell = {0, y / side}; cell.x < figure->map->width; cell.x++) {
        NodeStatus status = snapshot_get_status(figure->snapshot, cell);
        uint8_t color = figure->tile_colors[map_get_tile(figure->map, cell)];
        if (status == NODE_INTERIOR)
            color++;
        if (!is_detailed && status == NODE_FRONTIER)
            color = PALETTE_DARK;
        if (!is_detailed && figure->path_directions[map_get_index(figure->map, cell)])
            color = PALETTE_PATH;
        for (int x = 0; x < side; x++)
            *pixels++ = is_detailed ? get_marker_color(figure, cell, (x + 0.5) / side - 0.5,
                                                       (y % side + 0.5) / side - 0.5, color)
                                    : color;
    }
}

bool figure_write_png(const SearchSnapshot *snapshot, FILE *file, Error *error)
{
    const Map *map = snapshot->grid->map;
    int side = clamp_int(PREFERRED_SIDE_PX / max_int(map->width, map->height), 1, MAX_CELL_SIDE_PX);
    Figure figure = {
        .snapshot = snapshot,
        .map = map,
        .cell_side_px = side,
        .tile_colors = figure_create_tile_colors(map),
        .path_directions = memory_allocate_array(map_get_index_count(map), 1),
    };
    for (size_t i = 0; i < path_count_steps(snapshot->path); i++) {
        const Point *step = &snapshot->path->cells[i];
        for (int end = 0; end < 2; end++)
            figure.path_directions[map_get_index(map, step[end])] |=
                (uint8_t)(1U << point_get_direction(step[end], step[1 - end]));
    }

    Picture picture = {.size = {map->width * side, map->height * side},
                       .fill_row = fill_pixel_row,
                       .context = &figure};
    figure_fill_palette(picture.palette);
    bool succeeded = picture_write(&picture, file, error);
    free(figure.path_directions);
    free(figure.tile_colors);
    return succeeded;
}
