/* The SVG figure. It holds no text from the user, so nothing needs escaping. */
#include "formats/figure.h"

#include "formats/figure_colors.h"

constexpr int MAX_CELL_COUNT = 1 << 20;
constexpr Size MAX_NUMBERED_MAP_SIZE = {20, 15};

/* In SVG user units. */
constexpr double MAX_CELL_SIDE = 64;
constexpr double MAX_MAP_SIDE = 1000;
constexpr double MARGIN = 30;
constexpr double LEGEND_WIDTH = 250;
constexpr double LEGEND_ROW_HEIGHT = 28;
constexpr double LEGEND_MAX_HEIGHT = 14 * LEGEND_ROW_HEIGHT;
constexpr double SWATCH_SIDE = 20;

typedef struct {
    const SearchSnapshot *snapshot;
    const Map *map;
    FILE *file;
    uint32_t palette[256];
    uint8_t *tile_colors;
    double cell_side;
    bool has_numbers;
    double legend_y; /* of the next row */
} SvgFigure;

/* ---- The map. Its group is scaled so that a cell is a unit square. ---- */

static int get_cell_color(const SvgFigure *figure, Point cell)
{
    return figure->tile_colors[map_get_tile(figure->map, cell)] +
           (snapshot_get_status(figure->snapshot, cell) == NODE_INTERIOR);
}

/* Merges each run of one color into one rectangle. */
static void write_terrain(const SvgFigure *figure)
{
    fputs("<g shape-rendering=\"crispEdges\">\n", figure->file);
    for (int y = 0; y < figure->map->height; y++) {
        for (int x = 0, end; x < figure->map->width; x = end) {
            int color = get_cell_color(figure, (Point){x, y});
            for (end = x + 1; end < figure->map->width && !figure->has_numbers &&
                              get_cell_color(figure, (Point){end, y}) == color;)
                end++;
            fprintf(figure->file,
                    "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"1\" fill=\"#%06x\"%s/>\n", x, y,
                    end - x, figure->palette[color],
                    figure->has_numbers ? " stroke=\"#fff\" stroke-width=\".02\"" : "");
        }
    }
    fputs("</g>\n", figure->file);
}

static void write_frontier_marker(const SvgFigure *figure, Point cell)
{
    fprintf(
        figure->file,
        "<rect class=\"frontier\" x=\"%d.07\" y=\"%d.07\" width=\".86\" height=\".86\" "
        "rx=\".15\" fill=\"#fff\" fill-opacity=\".6\" stroke=\"#%06x\" stroke-width=\".07\"/>\n",
        cell.x, cell.y, figure->palette[PALETTE_DARK]);
}

static void write_endpoint_marker(const SvgFigure *figure, Point cell, bool is_start)
{
    fprintf(figure->file,
            "<circle cx=\"%d.5\" cy=\"%d.5\" r=\".43\" fill=\"#fff\" stroke=\"#%06x\" "
            "stroke-width=\".12\"/>\n",
            cell.x, cell.y, figure->palette[is_start ? PALETTE_DARK : PALETTE_PATH]);
}

static void write_path(const SvgFigure *figure, const Path *path)
{
    fprintf(figure->file,
            "<polyline fill=\"none\" stroke=\"#%06x\" stroke-width=\"%g\" "
            "stroke-linejoin=\"round\" points=\"",
            figure->palette[PALETTE_PATH], figure->has_numbers ? 0.12 : 0.35);
    for (size_t i = 0; i < path->count; i++)
        fprintf(figure->file, "%d.5,%d.5 ", path->cells[i].x, path->cells[i].y);
    fputs("\"/>\n", figure->file);
}

static void write_map(const SvgFigure *figure)
{
    const SearchSnapshot *snapshot = figure->snapshot;
    fprintf(figure->file, "<g transform=\"translate(%g %g) scale(%g)\">\n", MARGIN, 2 * MARGIN,
            figure->cell_side);
    write_terrain(figure);
    Point cell;
    for (uint32_t iterator = 0; snapshot_get_next_frontier_cell(snapshot, &iterator, &cell);)
        write_frontier_marker(figure, cell);
    if (snapshot->path->count > 0)
        write_path(figure, snapshot->path);
    write_endpoint_marker(figure, snapshot->start, true);
    write_endpoint_marker(figure, snapshot->target, false);
    fputs("</g>\n", figure->file);
}

/* ---- Numbers ---- */

/* The position is in cells. A white copy beneath keeps the text legible on any color. */
static void write_number(const SvgFigure *figure, double x, double y, double size, Message text)
{
    for (int is_outline = 1; is_outline >= 0; is_outline--)
        fprintf(figure->file, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\"%s>%s</text>\n",
                MARGIN + x * figure->cell_side, 2 * MARGIN + y * figure->cell_side,
                size * figure->cell_side,
                is_outline ? " stroke=\"#fff\" stroke-width=\"3\" stroke-linejoin=\"round\"" : "",
                text.text);
}

static double round_to_tenth(double value)
{
    return round(10 * value) / 10;
}

static void write_numbers(const SvgFigure *figure)
{
    fputs("<g text-anchor=\"middle\">\n", figure->file);
    for (int x = 0; x < figure->map->width; x++)
        write_number(figure, x + 0.5, -0.1, 0.22, message_format("%d", x));
    for (Point cell = {}; cell.y < figure->map->height; cell.y++) {
        write_number(figure, -0.2, cell.y + 0.58, 0.22, message_format("%d", cell.y));
        for (cell.x = 0; cell.x < figure->map->width; cell.x++) {
            NodeInfo node = snapshot_get_node(figure->snapshot, cell);
            if (node.status == NODE_NEW)
                continue;
            bool has_sum =
                figure->snapshot->algorithm->uses_g && figure->snapshot->algorithm->uses_heuristic;
            write_number(figure, cell.x + 0.5, cell.y + (has_sum ? 0.5 : 0.6), 0.28,
                         message_format("%g", round_to_tenth(node.f)));
            if (has_sum)
                write_number(
                    figure, cell.x + 0.5, cell.y + 0.73, 0.17,
                    message_format("%g+%g", round_to_tenth(node.g), round_to_tenth(node.h)));
        }
    }
    fputs("</g>\n", figure->file);
}

/* ---- The legend ---- */

/* Writes the label, and opens a group in which the swatch is the unit square. */
static void begin_legend_row(SvgFigure *figure, const char *label)
{
    double x = 2 * MARGIN + figure->map->width * figure->cell_side;
    fprintf(figure->file,
            "<text x=\"%g\" y=\"%g\">%s</text>\n<g transform=\"translate(%g %g) scale(%g)\">\n",
            x + 1.5 * SWATCH_SIDE, figure->legend_y + 0.8 * SWATCH_SIDE, label, x, figure->legend_y,
            SWATCH_SIDE);
    figure->legend_y += LEGEND_ROW_HEIGHT;
}

static void write_color_row(SvgFigure *figure, int color, const char *label)
{
    begin_legend_row(figure, label);
    fprintf(figure->file, "<rect width=\"1\" height=\"1\" fill=\"#%06x\"/></g>\n",
            figure->palette[color]);
}

/* Of the numeric tiles, lists the cheapest and the most expensive. */
static void write_tile_rows(SvgFigure *figure)
{
    const double *costs = figure->snapshot->grid->tile_costs;
    int cheapest = TERRAIN_COUNT;
    int costliest = TERRAIN_COUNT;
    for (int tile = TERRAIN_COUNT; tile < figure->map->palette_size; tile++) {
        cheapest = costs[tile] < costs[cheapest] ? tile : cheapest;
        costliest = costs[tile] > costs[costliest] ? tile : costliest;
    }
    for (int tile = 0; tile < figure->map->palette_size; tile++) {
        Message label = map_format_tile(figure->map, (Tile)tile);
        if (tile < TERRAIN_COUNT)
            message_append(&label, ": %s", terrain_format_cost(costs[tile]).text);
        if (tile < TERRAIN_COUNT ? figure->map->tile_counts[tile] > 0
                                 : tile == cheapest || tile == costliest)
            write_color_row(figure, figure->tile_colors[tile], label.text);
    }
}

static void write_legend(SvgFigure *figure)
{
    const AlgorithmOps *algorithm = figure->snapshot->algorithm;
    write_tile_rows(figure);
    Tile start_tile = map_get_tile(figure->map, figure->snapshot->start);
    write_color_row(figure, figure->tile_colors[start_tile] + 1, "expanded");
    begin_legend_row(figure, "frontier");
    write_frontier_marker(figure, (Point){});
    fputs("</g>\n", figure->file);
    for (int is_start = 1; is_start >= 0; is_start--) {
        begin_legend_row(figure, is_start ? "start" : "target");
        write_endpoint_marker(figure, (Point){}, is_start);
        fputs("</g>\n", figure->file);
    }
    if (figure->snapshot->path->count > 0)
        write_color_row(figure, PALETTE_PATH, "path");
    if (figure->has_numbers) {
        const char *informed = algorithm->uses_g ? "numbers: f, above g+h" : "numbers: h";
        begin_legend_row(figure, algorithm->uses_heuristic ? informed : "numbers: g");
        fputs("</g>\n", figure->file);
    }
}

static Message format_title(const SearchSnapshot *snapshot)
{
    Message title = message_format("%s: %zu expanded, %zu in the frontier",
                                   search_config_format_name(snapshot->config, true).text,
                                   snapshot->expanded_count, snapshot->frontier_size);
    if (snapshot->status == PLAN_FOUND)
        message_append(&title, ", cost %.2f", snapshot->cost);
    else if (snapshot_is_finished(snapshot))
        message_append(&title, ", no path");
    return title;
}

bool figure_write_svg(const SearchSnapshot *snapshot, FILE *file, Error *error)
{
    const Map *map = snapshot->grid->map;
    if (map->width * map->height > MAX_CELL_COUNT)
        return error_set(error, ERROR_INVALID_INPUT,
                         "the map has more than the limit of %d cells for an SVG; use --png",
                         MAX_CELL_COUNT);
    SvgFigure figure = {
        .snapshot = snapshot,
        .map = map,
        .file = file,
        .tile_colors = figure_create_tile_colors(map),
        .cell_side = fmin(MAX_CELL_SIDE, MAX_MAP_SIDE / max_int(map->width, map->height)),
        .has_numbers = map->width <= MAX_NUMBERED_MAP_SIZE.width &&
                       map->height <= MAX_NUMBERED_MAP_SIZE.height,
        .legend_y = 2 * MARGIN,
    };
    figure_fill_palette(figure.palette);

    double width = ceil(fmax(map->width * figure.cell_side + LEGEND_WIDTH, 540) + 2 * MARGIN);
    double height = ceil(fmax(map->height * figure.cell_side, LEGEND_MAX_HEIGHT) + 3 * MARGIN);
    fprintf(file,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
            "viewBox=\"0 0 %g %g\" font-family=\"sans-serif\" font-size=\"16\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"%g\" y=\"%g\" font-size=\"18\">%s</text>\n",
            width, height, width, height, MARGIN, MARGIN, format_title(snapshot).text);
    write_map(&figure);
    if (figure.has_numbers)
        write_numbers(&figure);
    write_legend(&figure);
    fputs("</svg>\n", file);
    free(figure.tile_colors);
    return true;
}
