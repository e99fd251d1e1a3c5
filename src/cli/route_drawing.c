#include "cli/route_drawing.h"

#include <stdio.h>
#include <unistd.h>

#include "render/label.h"
#include "render/map_legend.h"
#include "terminal/capabilities.h"

constexpr int PIPE_COLUMN_COUNT = 160;
constexpr int MAX_ROW_COUNT = 100;

/* `base` is 30 for the foreground, and 40 for the background. */
static void print_color(int base, Color color, ColorDepth depth)
{
    int index = depth == COLORS_24_BIT ? 0 : color_get_palette_index(color, depth);
    if (depth == COLORS_24_BIT)
        printf(";%d;2;%u;%u;%u", base + 8, color >> 16 & 0xff, color >> 8 & 0xff, color & 0xff);
    else if (depth == COLORS_256)
        printf(";%d;5;%d", base + 8, index);
    else
        printf(";%d", base + index % 8 + (depth == COLORS_16 && index >= 8 ? 60 : 0));
}

static void print_row(const Canvas *canvas, int y)
{
    ColorDepth depth = canvas->capabilities.depth;
    const ScreenCell *cells = canvas_get_cell(canvas, 0, y);
    int width = canvas->width;
    while (width > 0 && cells[width - 1].character == L' ' &&
           (depth == COLORS_NONE || cells[width - 1].background == COLOR_BACKGROUND))
        width--;
    for (int x = 0; x < width; x++) {
        if (depth != COLORS_NONE && (x == 0 || cells[x].foreground != cells[x - 1].foreground ||
                                     cells[x].background != cells[x - 1].background)) {
            printf("\033[0");
            print_color(30, cells[x].foreground, depth);
            print_color(40, cells[x].background, depth);
            putchar('m');
        }
        printf("%lc", (wint_t)cells[x].character);
    }
    puts(depth == COLORS_NONE ? "" : "\033[0m");
}

void route_drawing_print(const Planner *planner)
{
    const Map *map = planner->grid->map;
    int column_count =
        isatty(STDOUT_FILENO) ? capabilities_get_window_size().width : PIPE_COLUMN_COUNT;
    if (map->width > column_count || map->height > MAX_ROW_COUNT)
        return;
    int scale = 2 * map->width > column_count ? 1 : 2;
    Rect area = {0, 0, scale * map->width, (scale * map->height + 1) / 2};
    Canvas canvas = {};
    canvas_reset(&canvas, (Size){column_count, area.height + 1}, capabilities_detect());

    SearchSnapshot search = snapshot_from_planner(planner);
    Viewport viewport = viewport_create(&canvas, map, area, scale, &(Point){}, search.start);
    search_layer_draw(&viewport, &search, OVERLAY_NONE);
    marks_draw_path(&viewport, search.path, LINE_PATH);
    marks_draw_glyph(&viewport, search.target, L'X', COLOR_STRONG);
    marks_draw_glyph(&viewport, search.start, L'@', COLOR_STRONG);

    MapLegend legend = map_legend_create(planner->grid, nullptr);
    map_legend_add_glyph(&legend, L'@', COLOR_STRONG, "start");
    map_legend_add_glyph(&legend, L'X', COLOR_STRONG, "target");
    map_legend_add_search(&legend, &search, OVERLAY_NONE);
    canvas_reset_clip(&canvas);
    map_legend_draw_row(&legend, &canvas, area.height);
    for (int y = 0; y < canvas.height; y++)
        print_row(&canvas, y);
    canvas_free(&canvas);
}
