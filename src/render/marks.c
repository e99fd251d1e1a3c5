#include "render/marks.h"

static ScreenCell make_highlighted_cell(wchar_t symbol, Color color)
{
    return (ScreenCell){symbol, color_get_contrast(color), color,
                        ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE};
}

void marks_draw_glyph(const Viewport *viewport, Point cell, wchar_t glyph, Color color)
{
    Canvas *canvas = viewport->canvas;
    Point position = viewport_get_mark_position(viewport, cell);
    if (viewport->cell_size == 1 && canvas_has_pixels(canvas)) {
        marks_fill_cell(viewport, cell, glyph, color);
        return;
    }
    /* A thin, light mark would be invisible on a light background. */
    Color background = canvas_get_pixel(canvas, position.x, 2 * position.y);
    bool needs_black = !canvas_has_pixels(canvas) && color_get_contrast(background) == 0;
    canvas_set_cell(canvas, position.x, position.y,
                    (ScreenCell){glyph, needs_black ? 0 : color, background,
                                 canvas_has_pixels(canvas) ? 0 : ATTRIBUTE_BOLD});
}

void marks_fill_cell(const Viewport *viewport, Point cell, wchar_t symbol, Color color)
{
    Point corner = viewport_get_corner_pixel(viewport, cell);
    Point position = viewport_get_mark_position(viewport, cell);
    if (canvas_has_pixels(viewport->canvas))
        canvas_fill_pixels(viewport->canvas,
                           (Rect){corner.x, corner.y, viewport->cell_size, viewport->cell_size},
                           color);
    else
        canvas_set_cell(viewport->canvas, position.x, position.y,
                        make_highlighted_cell(symbol, color));
}

void marks_draw_side(const Viewport *viewport, Point cell, Direction direction, LineStyle style)
{
    if (!canvas_has_pixels(viewport->canvas)) {
        marks_draw_glyph(viewport, cell, style.symbol, style.color);
        return;
    }
    Point corner = viewport_get_corner_pixel(viewport, cell);
    Point normal = DIRECTION_VECTORS[direction];
    int last = viewport->cell_size - 1;
    bool is_blended = viewport->canvas->capabilities.depth == COLORS_24_BIT;
    for (int i = 0; i <= last; i++) {
        Point pixel = point_add(corner, (Point){normal.x ? (normal.x > 0) * last : i,
                                                normal.y ? (normal.y > 0) * last : i});
        Color underlying = canvas_get_pixel(viewport->canvas, pixel.x, pixel.y);
        if ((pixel.x + pixel.y) % 2 == 0)
            canvas_set_pixel(viewport->canvas, pixel.x, pixel.y,
                             is_blended ? color_mix(underlying, style.color, last > 1 ? 80 : 60)
                                        : style.color);
    }
}

static void draw_step(const Viewport *viewport, Point from, Point to, LineStyle style)
{
    if (!canvas_has_pixels(viewport->canvas)) {
        if (style.is_dotted)
            marks_draw_glyph(viewport, to, style.symbol, style.color);
        else
            marks_fill_cell(viewport, to, style.symbol, style.color);
        return;
    }
    int size = viewport->cell_size;
    int thickness = size >= 5 ? 2 : 1;
    int shift = size > 1 ? style.offset * thickness - thickness / 2 : 0;
    Point end = point_add(viewport_get_center_pixel(viewport, to), (Point){shift, shift});
    Point vector = {to.x - from.x, to.y - from.y};
    int length = style.is_dotted || size == 1 ? 0 : size;
    for (int i = 0; i <= length; i++) {
        /* A diagonal is one pixel wider, so that its pixels share edges. */
        bool is_widened = vector.x && vector.y && i > 0;
        Rect brush = {end.x - i * vector.x - (is_widened && vector.x < 0), end.y - i * vector.y,
                      thickness + is_widened, thickness};
        canvas_fill_pixels(viewport->canvas, brush, style.color);
    }
}

void marks_draw_line(const Viewport *viewport, Point from, Point to, LineStyle style)
{
    Point vector = {get_sign(to.x - from.x), get_sign(to.y - from.y)};
    for (int remaining = point_count_steps(from, to, 8); remaining > 0; remaining--) {
        Point next = point_add(from, vector);
        if (viewport_shows_cell(viewport, from) || viewport_shows_cell(viewport, next))
            draw_step(viewport, from, next, style);
        from = next;
    }
}

void marks_draw_path(const Viewport *viewport, const Path *path, LineStyle style)
{
    for (size_t i = 1; i < path->count; i++)
        marks_draw_line(viewport, path->cells[i - 1], path->cells[i], style);
}

void marks_draw_walked_path(const Viewport *viewport, const Path *path, size_t walked_step_count)
{
    for (size_t i = 1; i < path->count; i++)
        marks_draw_line(viewport, path->cells[i - 1], path->cells[i],
                        i <= walked_step_count ? LINE_WALKED_PATH : LINE_PATH);
}

void marks_draw_cursor(const Viewport *viewport, Point cell, int radius)
{
    if (marks_draw_edge_arrow(viewport, cell, COLOR_KEY))
        return;
    Canvas *canvas = viewport->canvas;
    Point first =
        point_add(viewport_get_corner_pixel(viewport, (Point){cell.x - radius, cell.y - radius}),
                  (Point){-1, -1});
    Point last =
        point_add(viewport_get_corner_pixel(viewport, (Point){cell.x + radius, cell.y + radius}),
                  (Point){viewport->cell_size, viewport->cell_size});
    if (!canvas_has_pixels(canvas)) {
        for (int y = (first.y + 1) / 2; y <= (last.y - 1) / 2; y++) {
            canvas_set_cell(canvas, first.x, y, make_highlighted_cell(L'[', COLOR_KEY));
            canvas_set_cell(canvas, last.x, y, make_highlighted_cell(L']', COLOR_KEY));
        }
        return;
    }
    for (int y = first.y; y <= last.y; y++) {
        bool is_edge_row = y == first.y || y == last.y;
        for (int x = first.x; x <= last.x; x += is_edge_row ? 1 : last.x - first.x)
            canvas_set_pixel(canvas, x, y,
                             is_edge_row && (x == first.x || x == last.x) ? COLOR_SHADOW
                                                                          : COLOR_STRONG);
    }
}

bool marks_draw_edge_arrow(const Viewport *viewport, Point cell, Color color)
{
    Rect area = viewport->area;
    Point position = viewport_get_mark_position(viewport, cell);
    if (rect_contains_point(area, position))
        return false;
    Point edge = {clamp_int(position.x, area.x, area.x + area.width - 1),
                  clamp_int(position.y, area.y, area.y + area.height - 1)};
    canvas_set_cell(viewport->canvas, edge.x, edge.y,
                    make_highlighted_cell(marks_get_arrow(edge, position), color));
    return true;
}

void marks_draw_burst(const Viewport *viewport, Point cell, double fraction, Color color)
{
    constexpr int PARTICLE_COUNT = 14;
    Point center = viewport_get_center_pixel(viewport, cell);
    for (int i = 0; i < PARTICLE_COUNT; i++) {
        double angle = 2 * M_PI * i / PARTICLE_COUNT;
        double radius = 4 + fraction * (i % 2 ? 10 : 6);
        Point pixel = point_add(
            center, (Point){(int)lround(radius * cos(angle)), (int)lround(radius * sin(angle))});
        if (canvas_has_pixels(viewport->canvas))
            canvas_set_pixel(viewport->canvas, pixel.x, pixel.y, color);
        else
            canvas_set_cell(viewport->canvas, pixel.x, pixel.y / 2,
                            make_highlighted_cell(L'+', color));
    }
}

wchar_t marks_get_arrow(Point from, Point to)
{
    Point vector = {get_sign(to.x - from.x), get_sign(to.y - from.y)};
    return L"→↓←↑↘↙↖↗•"[point_get_direction((Point){}, vector)];
}

void marks_draw_line_sample(Canvas *canvas, Point position, LineStyle style)
{
    if (canvas_has_pixels(canvas))
        canvas_fill_pixels(
            canvas,
            (Rect){position.x + style.is_dotted, 2 * position.y + 1, style.is_dotted ? 1 : 2, 1},
            style.color);
    else if (style.is_dotted)
        canvas_draw_glyph(canvas, position.x + 1, position.y, style.symbol, style.color);
    else
        canvas_set_cell(canvas, position.x + 1, position.y,
                        make_highlighted_cell(style.symbol, style.color));
}
