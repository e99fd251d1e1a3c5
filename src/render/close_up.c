#include "render/close_up.h"

#include "render/actor.h"
#include "render/label.h"
#include "render/marks.h"
#include "render/sprite.h"
#include "render/tile_style.h"

/* The rest of a cell's 8 columns and 4 rows is the gap to its neighbors. */
constexpr int BOX_WIDTH = 7;
constexpr int TEXT_ROW_COUNT = 3;

Size close_up_get_axis_size(const Map *map)
{
    return (Size){label_get_width(message_format(" %d  ", map->height - 1).text), 1};
}

static Point get_box_position(const Viewport *viewport, Point cell)
{
    Point corner = viewport_get_corner_pixel(viewport, cell);
    return (Point){corner.x, corner.y / 2};
}

static void draw_underline(const Viewport *viewport, Point cell, wchar_t symbol, Color color)
{
    Point box = get_box_position(viewport, cell);
    if (!viewport_shows_cell(viewport, cell))
        return;
    if (canvas_has_pixels(viewport->canvas)) {
        canvas_fill_pixels(viewport->canvas,
                           (Rect){box.x, 2 * (box.y + TEXT_ROW_COUNT), BOX_WIDTH, 1}, color);
        return;
    }
    for (int x = 0; x < BOX_WIDTH; x++)
        canvas_draw_glyph(viewport->canvas, box.x + x, box.y + TEXT_ROW_COUNT, symbol, color);
}

static void draw_value(Canvas *canvas, Point position, char name, double value, Color color)
{
    if (value < 999.95)
        label_draw(canvas, position.x, position.y, color, "%c%5.1f", name, value);
    else
        label_draw(canvas, position.x, position.y, color, value < 99999.5 ? "%c%5.0f" : "%c%5.0e",
                   name, value);
}

static void draw_box(const Viewport *viewport, const TileStyler *styler, NodeInfo node)
{
    Canvas *canvas = viewport->canvas;
    Point box = get_box_position(viewport, node.cell);
    TileStyle style = tile_style_get(styler, map_get_tile(viewport->map, node.cell), 0,
                                     node.status != NODE_INTERIOR);
    canvas_fill_rect(canvas, (Rect){box.x, box.y, BOX_WIDTH, TEXT_ROW_COUNT}, style.background);
    if (canvas_has_pixels(canvas))
        canvas_fill_pixels(canvas, (Rect){box.x, 2 * (box.y + TEXT_ROW_COUNT), BOX_WIDTH, 1},
                           style.background);

    wchar_t glyph = canvas_has_pixels(canvas) && style.texture ? style.texture[0] : style.symbol;
    glyph = glyph == L' ' ? style.symbol : glyph;
    if (node.status == NODE_NEW) {
        for (int x = 1; x < BOX_WIDTH; x += 2)
            canvas_draw_glyph(canvas, box.x + x, box.y + 1, glyph, style.foreground);
        return;
    }
    Color text_color = color_get_contrast(style.background);
    draw_value(canvas, box, 'g', node.g, text_color);
    draw_value(canvas, (Point){box.x, box.y + 1}, 'h', node.h, text_color);
    draw_value(canvas, (Point){box.x, box.y + 2}, 'f', node.f,
               node.status == NODE_FRONTIER ? COLOR_KEY : text_color);
    canvas_draw_glyph(canvas, box.x + BOX_WIDTH - 1, box.y, marks_get_arrow(node.cell, node.parent),
                      text_color);
    if (!color_depth_has_shades(canvas->capabilities.depth))
        canvas_draw_glyph(canvas, box.x + BOX_WIDTH - 1, box.y + 1, glyph, style.foreground);
    for (int x = 0; x < BOX_WIDTH; x++) {
        ScreenCell *cell = canvas_get_cell(canvas, box.x + x, box.y + 2);
        if (cell)
            cell->attributes |= ATTRIBUTE_BOLD;
    }
    if (node.status == NODE_FRONTIER)
        draw_underline(viewport, node.cell, L'-', COLOR_FRONTIER);
}

static void draw_event(const Viewport *viewport, const StepEvent *event)
{
    Canvas *canvas = viewport->canvas;
    Point position = point_add(get_box_position(viewport, event->node.cell), (Point){0, 2});
    if (!viewport_shows_cell(viewport, event->node.cell))
        return;
    if (event->kind == EVENT_EXPANDED) {
        for (int x = 0; x < BOX_WIDTH; x++)
            canvas_set_cell(canvas, position.x + x, position.y,
                            (ScreenCell){L' ', 0, COLOR_STRONG, ATTRIBUTE_REVERSE});
        draw_value(canvas, position, 'f', event->node.f, 0);
        draw_underline(viewport, event->node.cell, L'=', COLOR_STRONG);
    } else {
        bool is_added = event->kind == EVENT_ADDED;
        Color color = is_added ? COLOR_ACCENT : COLOR_LOWERED;
        canvas_draw_glyph(canvas, position.x + BOX_WIDTH - 1, position.y, is_added ? L'+' : L'▼',
                          color);
        draw_underline(viewport, event->node.cell, L'-', color);
    }
}

static void draw_target(const Viewport *viewport, const SearchSnapshot *search)
{
    Point box = get_box_position(viewport, search->target);
    if (marks_draw_edge_arrow(viewport, search->target, COLOR_PATH))
        return;
    if (snapshot_get_status(search, search->target) == NODE_NEW)
        sprite_draw(
            viewport->canvas,
            (Sprite){
                .name = "flag",
                .position = {box.x + 2, 2 * box.y + (canvas_has_pixels(viewport->canvas) ? 5 : 2)},
                .scale = 1});
    else
        draw_underline(viewport, search->target, L'*', COLOR_PATH);
}

void close_up_draw(const Viewport *viewport, const SearchSnapshot *search, const Path *path,
                   Point cursor)
{
    Canvas *canvas = viewport->canvas;
    Rect area = viewport->area;
    TileStyler styler = tile_style_create_styler(canvas, viewport->map);
    canvas_reset_clip(canvas);
    for (Point cell = viewport->first_cell; viewport_shows_cell(viewport, cell);
         cell = (Point){viewport->first_cell.x, cell.y + 1}) {
        label_draw_right(canvas, area.x - 2, get_box_position(viewport, cell).y + 1,
                         cell.y == cursor.y ? COLOR_KEY : COLOR_FAINT, "%d", cell.y);
        for (; viewport_shows_cell(viewport, cell); cell.x++) {
            Rect column = {.x = get_box_position(viewport, cell).x, .width = BOX_WIDTH};
            label_draw_centered(canvas, column, area.y - 1,
                                cell.x == cursor.x ? COLOR_KEY : COLOR_FAINT, "%d", cell.x);
            draw_box(viewport, &styler, snapshot_get_node(search, cell));
        }
    }
    for (size_t i = 0; i < path->count; i++)
        draw_underline(viewport, path->cells[i], L'*', COLOR_PATH);
    for (int y = 0; y < TEXT_ROW_COUNT && viewport_shows_cell(viewport, cursor); y++) {
        Point box = get_box_position(viewport, cursor);
        canvas_draw_glyph(canvas, box.x - 1, box.y + y, L'│', COLOR_KEY);
        canvas_draw_glyph(canvas, box.x + BOX_WIDTH, box.y + y, L'│', COLOR_KEY);
    }
    canvas_set_clip(canvas, area);
    draw_target(viewport, search);
    SearchStep step = snapshot_get_last_step(search);
    for (int i = 0; i < step.event_count; i++)
        draw_event(viewport, &step.events[i]);
}
