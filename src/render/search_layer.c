#include "render/search_layer.h"

#include "render/marks.h"
#include "render/terrain_layer.h"

typedef struct {
    const SearchSnapshot *search;
    Overlay overlay;
    double heat_range;
} SearchLayer;

double search_layer_get_heat_range(const SearchSnapshot *search, Overlay overlay)
{
    if (overlay == OVERLAY_COST && search->expanded_count > 0)
        return snapshot_get_max_g(search);
    return overlay == OVERLAY_ORDER ? (double)search->expanded_count : 0;
}

Color search_layer_get_heat_color(int band)
{
    static const uint8_t INDEXES[HEAT_BAND_COUNT] = {230, 224, 218, 212, 176, 170, 134, 98, 92, 54};
    return color_from_palette(INDEXES[band]);
}

static int get_heat_band(const SearchLayer *layer, Point cell)
{
    double value = layer->overlay == OVERLAY_COST
                       ? snapshot_get_node(layer->search, cell).g
                       : snapshot_get_expansion_index(layer->search, cell);
    return (int)fmin(value / layer->heat_range * HEAT_BAND_COUNT, HEAT_BAND_COUNT - 1);
}

static CellLighting get_lighting(const void *context, Point cell)
{
    const SearchLayer *layer = context;
    if (snapshot_get_status(layer->search, cell) != NODE_INTERIOR)
        return (CellLighting){.is_dimmed = true};
    if (layer->heat_range > 0)
        return (CellLighting){.tint_percent = 100,
                              .tint = search_layer_get_heat_color(get_heat_band(layer, cell))};
    return (CellLighting){};
}

static void draw_node_mark(const Viewport *viewport, const SearchLayer *layer, Point cell)
{
    NodeStatus status = snapshot_get_status(layer->search, cell);
    ColorDepth depth = viewport->canvas->capabilities.depth;
    if (status == NODE_NEW)
        return;
    if (layer->overlay == OVERLAY_PARENTS) {
        Point parent = snapshot_get_node(layer->search, cell).parent;
        Point center = viewport_get_center_pixel(viewport, cell);
        Color contrast = color_get_contrast(canvas_get_pixel(viewport->canvas, center.x, center.y));
        marks_draw_glyph(viewport, cell, marks_get_arrow(cell, parent),
                         status == NODE_FRONTIER ? COLOR_FRONTIER : contrast);
    } else if (status == NODE_FRONTIER) {
        marks_draw_glyph(viewport, cell, FRONTIER_GLYPH, COLOR_FRONTIER);
    } else if (layer->heat_range > 0 && !color_depth_has_shades(depth)) {
        marks_draw_glyph(viewport, cell, (wchar_t)(L'0' + get_heat_band(layer, cell)),
                         COLOR_STRONG);
    } else if (depth == COLORS_NONE) {
        marks_draw_glyph(viewport, cell, INTERIOR_GLYPH, COLOR_TEXT);
    }
}

static Point get_end_cell(const Viewport *viewport)
{
    Point count = {viewport->area.width / viewport->cell_size,
                   2 * viewport->area.height / viewport->cell_size};
    return point_add(viewport->first_cell, count);
}

/* Joins each visible node to a parent that is not its neighbor. */
static void draw_jumps(const Viewport *viewport, const SearchSnapshot *search)
{
    Point end = get_end_cell(viewport);
    for (Point cell = viewport->first_cell; cell.y < end.y; cell.y++) {
        for (cell.x = viewport->first_cell.x; cell.x < end.x; cell.x++) {
            if (!map_contains_cell(viewport->map, cell) ||
                snapshot_get_status(search, cell) == NODE_NEW)
                continue;
            Point parent = snapshot_get_node(search, cell).parent;
            if (point_count_steps(parent, cell, 8) > 1)
                marks_draw_line(viewport, parent, cell, LINE_JUMP);
        }
    }
}

void search_layer_draw(const Viewport *viewport, const SearchSnapshot *search, Overlay overlay)
{
    SearchLayer layer = {search, overlay, search_layer_get_heat_range(search, overlay)};
    bool has_search = search->status == PLAN_SEARCHING || search->expanded_count > 0;
    terrain_layer_draw(viewport, has_search ? get_lighting : nullptr, &layer);
    if (!has_search)
        return;

    if (search->algorithm->has_jumps && viewport->cell_stride == 1)
        draw_jumps(viewport, search);
    Point cell;
    if (viewport->cell_size == 1) {
        for (uint32_t iterator = 0; snapshot_get_next_frontier_cell(search, &iterator, &cell);)
            marks_draw_glyph(viewport, cell, FRONTIER_GLYPH, COLOR_FRONTIER);
        return;
    }
    Point end = get_end_cell(viewport);
    for (cell.y = viewport->first_cell.y; cell.y < end.y; cell.y++)
        for (cell.x = viewport->first_cell.x; cell.x < end.x; cell.x++)
            draw_node_mark(viewport, &layer, cell);
}
