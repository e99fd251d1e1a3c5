#include "grader/path_drawing.h"

#include "planning/planner.h"

constexpr int MAX_PANEL_WIDTH = 37; /* in characters */
constexpr int MAX_PANEL_HEIGHT = 24;
constexpr int MIN_PANEL_WIDTH = 12;    /* holds a title */
constexpr int DETAILED_CELL_WIDTH = 3; /* an endpoint's letter, the terrain and an arrow */

/* By Direction. The last marks a cell that the path leaves by a jump, or not at all. */
static const char *const ARROWS[DIRECTION_COUNT + 1] = {"→", "↓", "←", "↑", "↘",
                                                        "↙", "↖", "↗", "!"};

typedef struct {
    const GradingQuery *query;
    bool uses_digits;
    Point origin; /* the top left cell that is drawn */
    Size size;    /* in cells */
    int cell_width;
} MapCrop;

/* By row and column of the crop: an element of ARROWS, or nullptr off the path. */
typedef struct {
    const char *arrows[MAX_PANEL_HEIGHT][MAX_PANEL_WIDTH];
} ArrowGrid;

/* Returns the center of both paths if they fit in a panel, or else their last common cell. */
static Point find_center(const GradingQuery *query, const Path *a, const Path *b)
{
    Point low = query->start;
    Point high = query->start;
    for (size_t i = 0; i < a->count + b->count; i++) {
        Point cell = i < a->count ? a->cells[i] : b->cells[i - a->count];
        low = (Point){min_int(low.x, cell.x), min_int(low.y, cell.y)};
        high = (Point){max_int(high.x, cell.x), max_int(high.y, cell.y)};
    }
    if (high.x - low.x < MAX_PANEL_WIDTH && high.y - low.y < MAX_PANEL_HEIGHT)
        return (Point){(low.x + high.x + 1) / 2, (low.y + high.y + 1) / 2};

    Point cell = query->start;
    for (size_t i = 0; i < min_size(a->count, b->count) && point_equals(a->cells[i], b->cells[i]);
         i++)
        cell = a->cells[i];
    return cell;
}

static MapCrop create_crop(const GradingQuery *query, Point center, bool uses_digits)
{
    const Map *map = query->grid->map;
    Size size = {min_int(map->width, MAX_PANEL_WIDTH), min_int(map->height, MAX_PANEL_HEIGHT)};
    return (MapCrop){
        .query = query,
        .uses_digits = uses_digits,
        .origin = {clamp_int(center.x - size.width / 2, 0, map->width - size.width),
                   clamp_int(center.y - size.height / 2, 0, map->height - size.height)},
        .size = size,
        .cell_width = size.width * DETAILED_CELL_WIDTH <= MAX_PANEL_WIDTH ? DETAILED_CELL_WIDTH : 1,
    };
}

static void mark_path(ArrowGrid *panel, const MapCrop *crop, const Path *path)
{
    for (size_t i = 0; i < path->count; i++) {
        Point cell = path->cells[i];
        bool is_last = i + 1 == path->count;
        int x = cell.x - crop->origin.x;
        int y = cell.y - crop->origin.y;
        if (x >= 0 && x < crop->size.width && y >= 0 && y < crop->size.height &&
            !(is_last && point_equals(cell, crop->query->target)))
            panel->arrows[y][x] = ARROWS[point_get_direction(cell, path->cells[i + !is_last])];
    }
}

/* A numeric tile is its rounded cost, or '+' above 9. */
static int get_tile_character(const MapCrop *crop, Point cell)
{
    const Grid *grid = crop->query->grid;
    Tile tile = map_get_tile(grid->map, cell);
    if (tile_is_numeric(tile))
        return grid->tile_costs[tile] < 9.5 ? '0' + (int)lround(grid->tile_costs[tile]) : '+';
    return crop->uses_digits && tile < TERRAIN_ROCK ? '0' + tile : TERRAINS[tile].symbol;
}

static void append_panel_row(Message *line, const MapCrop *crop, const ArrowGrid *panel, int y)
{
    for (int x = 0; x < crop->size.width; x++) {
        Point cell = point_add(crop->origin, (Point){x, y});
        const char *arrow = panel->arrows[y][x];
        const char *letter = point_equals(cell, crop->query->target) ? "T" : nullptr;
        if (point_equals(cell, crop->query->start))
            letter = "S";
        if (crop->cell_width == DETAILED_CELL_WIDTH)
            message_append(line, "%s%c%s", letter ? letter : " ", get_tile_character(crop, cell),
                           arrow ? arrow : " ");
        else if (letter || arrow)
            message_append(line, "%s", letter ? letter : arrow);
        else
            message_append(line, "%c", get_tile_character(crop, cell));
    }
}

static void write_panels(const MapCrop *crop, const char *title, const Path *path, const Path *best,
                         FILE *file)
{
    ArrowGrid left = {};
    ArrowGrid right = {};
    mark_path(&left, crop, path);
    mark_path(&right, crop, best);
    int width = crop->size.width * crop->cell_width;
    int padded_width = max_int(width, MIN_PANEL_WIDTH) + 4;
    fprintf(file, "  %-*s%s\n", padded_width, title, best->count ? "best path" : "best: none");
    for (int y = 0; y < crop->size.height; y++) {
        Message line = {};
        append_panel_row(&line, crop, &left, y);
        message_append(&line, "%*s", padded_width - width, "");
        append_panel_row(&line, crop, &right, y);
        Span text = span_from_string(line.text);
        fprintf(file, "  %.*s\n", (int)(span_trim_blanks(text).end - text.start), line.text);
    }
}

void path_drawing_write(const GradingQuery *query, const Path *path, bool uses_digits, FILE *file)
{
    static const Path EMPTY_PATH = {};
    const char *title = path && path->count ? "your path" : "yours: none";
    if (!path) {
        title = "no answer";
        path = &EMPTY_PATH;
    }
    Planner planner;
    planner_init(&planner, query->grid, nullptr);
    planner_solve(&planner, SEARCH_CONFIG_FASTEST, query->start, query->target);
    MapCrop crop = create_crop(query, find_center(query, path, &planner.path), uses_digits);
    write_panels(&crop, title, path, &planner.path, file);
    planner_free(&planner);

    const Map *map = query->grid->map;
    if (crop.size.width < map->width || crop.size.height < map->height)
        fprintf(file, "  (columns %d to %d and rows %d to %d)\n", crop.origin.x,
                crop.origin.x + crop.size.width - 1, crop.origin.y,
                crop.origin.y + crop.size.height - 1);
}
