#include "render/map_legend.h"

#include <assert.h>

#include "render/label.h"
#include "render/terrain_layer.h"

constexpr int SCALE_WIDTH = 10;

static LegendItem *add_item(MapLegend *legend, SwatchKind kind, const char *name, const char *value)
{
    assert(legend->item_count < ARRAY_LENGTH(legend->items));
    LegendItem *item = &legend->items[legend->item_count++];
    *item = (LegendItem){.kind = kind};
    text_format(item->name, sizeof item->name, "%s", name);
    text_format(item->value, sizeof item->value, "%s", value);
    return item;
}

static Message format_cost(double cost)
{
    return cost == COST_BLOCKED ? message_format("blocked") : message_format("%.5g", cost);
}

static LegendItem *add_terrain(MapLegend *legend, const Grid *grid, Terrain terrain,
                               const char *name)
{
    LegendItem *item =
        add_item(legend, SWATCH_TERRAIN, name, format_cost(grid->tile_costs[terrain]).text);
    item->tile = terrain;
    legend->cost_item_count++;
    return item;
}

MapLegend map_legend_create(const Grid *grid, const Grid *other_grid)
{
    MapLegend legend = {.map = grid->map, .cost_heading = other_grid ? "YOU/THEM" : "COST"};
    if (map_has_numeric_tiles(grid->map)) {
        TileStyler styler = tile_style_create_styler(&(Canvas){}, grid->map);
        add_item(&legend, SWATCH_COST_SCALE, message_format("cost %.3g", styler.max_cost).text,
                 message_format("%.3g", styler.min_cost).text);
        legend.cost_item_count++;
    }
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (grid->map->tile_counts[terrain] == 0)
            continue;
        LegendItem *item = add_terrain(&legend, grid, terrain, TERRAINS[terrain].name);
        if (other_grid)
            text_append(item->value, sizeof item->value, "/%s",
                        format_cost(other_grid->tile_costs[terrain]).text);
    }
    return legend;
}

MapLegend map_legend_create_palette(const Grid *grid, Terrain selected)
{
    MapLegend legend = {.map = grid->map, .cost_heading = "COST"};
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        add_terrain(&legend, grid, terrain,
                    message_format(KEY("%d") " %s", terrain + 1, TERRAINS[terrain].name).text)
            ->is_selected = terrain == selected;
    return legend;
}

void map_legend_add_glyph(MapLegend *legend, wchar_t glyph, Color color, const char *name)
{
    add_item(legend, SWATCH_GLYPH, name, "")->style = (LineStyle){.color = color, .symbol = glyph};
}

void map_legend_add_line(MapLegend *legend, LineStyle style, const char *name)
{
    add_item(legend, SWATCH_LINE, name, "")->style = style;
}

void map_legend_add_search(MapLegend *legend, const SearchSnapshot *search, Overlay overlay)
{
    double heat_range = search_layer_get_heat_range(search, overlay);
    if (heat_range > 0)
        add_item(legend, SWATCH_HEAT_SCALE, overlay == OVERLAY_COST ? "g 0" : "step 1",
                 message_format("%.0f", heat_range).text);
    add_item(legend, SWATCH_GLYPH, "frontier", message_format("%zu", search->frontier_size).text)
        ->style = (LineStyle){.color = COLOR_FRONTIER,
                              .symbol = overlay == OVERLAY_PARENTS ? L'←' : FRONTIER_GLYPH};

    if (search->algorithm->has_jumps)
        map_legend_add_line(legend, LINE_JUMP, "jump");

    /* The samples show a tile that is on the map. */
    const Map *map = legend->map;
    Tile tile =
        map->tile_counts[TERRAIN_OPEN] > 0 ? TERRAIN_OPEN : map_get_tile(map, search->start);
    size_t new_count =
        (size_t)map->width * (size_t)map->height - search->expanded_count - search->frontier_size;
    if (heat_range == 0)
        add_item(legend, SWATCH_INTERIOR, "expanded",
                 message_format("%zu", search->expanded_count).text)
            ->tile = tile;
    add_item(legend, SWATCH_DIMMED_TERRAIN, "new", message_format("%zu", new_count).text)->tile =
        tile;
}

static void draw_scale(const TileStyler *styler, Canvas *canvas, Point position, SwatchKind kind)
{
    for (int i = 0; i < SCALE_WIDTH; i++) {
        TileStyle style = tile_style_get_cost_band(
            styler, i * (TILE_COST_BAND_COUNT - 1) / (SCALE_WIDTH - 1), false);
        if (kind == SWATCH_HEAT_SCALE)
            style = (TileStyle){.background = search_layer_get_heat_color(i),
                                .symbol = (wchar_t)(L'0' + i)};
        canvas_set_cell(canvas, position.x + i, position.y,
                        (ScreenCell){canvas_has_pixels(canvas) ? L' ' : style.symbol,
                                     color_get_contrast(style.background), style.background, 0});
    }
}

static void draw_swatch(const TileStyler *styler, Canvas *canvas, Point position,
                        const LegendItem *item)
{
    if (item->kind == SWATCH_GLYPH) {
        canvas_draw_glyph(canvas, position.x + 1, position.y, item->style.symbol,
                          item->style.color);
    } else if (item->kind == SWATCH_LINE) {
        marks_draw_line_sample(canvas, position, item->style);
    } else {
        bool is_dimmed = item->kind == SWATCH_DIMMED_TERRAIN;
        terrain_layer_draw_sample(canvas, position,
                                  tile_style_get(styler, item->tile, 0, is_dimmed), is_dimmed);
        if (item->kind == SWATCH_INTERIOR && canvas->capabilities.depth == COLORS_NONE)
            canvas_draw_glyph(canvas, position.x + 1, position.y, INTERIOR_GLYPH, COLOR_TEXT);
    }
}

static bool is_scale(const LegendItem *item)
{
    return item->kind == SWATCH_COST_SCALE || item->kind == SWATCH_HEAT_SCALE;
}

/* Draws an item's swatch and name, and returns the column after them. */
static int draw_item(const TileStyler *styler, Canvas *canvas, Point position,
                     const LegendItem *item, int padding)
{
    if (is_scale(item)) {
        position.x = label_draw(canvas, position.x, position.y, COLOR_TEXT, "%s ", item->name);
        draw_scale(styler, canvas, position, item->kind);
        return position.x + SCALE_WIDTH;
    }
    draw_swatch(styler, canvas, position, item);
    if (item->is_selected)
        canvas_fill_rect(
            canvas, (Rect){position.x + 2, position.y, label_get_width(item->name) + padding, 1},
            COLOR_SELECTION);
    return label_draw(canvas, position.x + 2 + padding, position.y,
                      item->is_selected ? COLOR_STRONG : COLOR_TEXT, "%s", item->name);
}

static Message format_row_value(const MapLegend *legend, int index)
{
    const LegendItem *item = &legend->items[index];
    return index < legend->cost_item_count || is_scale(item) ? message_format(" %s", item->value)
                                                             : (Message){};
}

void map_legend_draw_row(const MapLegend *legend, Canvas *canvas, int y)
{
    int widths[ARRAY_LENGTH(legend->items)] = {};
    int total_width = 0;
    for (int i = 0; i < legend->item_count; i++) {
        const LegendItem *item = &legend->items[i];
        widths[i] = (is_scale(item) ? SCALE_WIDTH + 1 : 2) + label_get_width(item->name) +
                    label_get_width(format_row_value(legend, i).text);
        total_width += widths[i] + 3;
    }

    /* A crowded row loses a column for each item. A swatch of pixels may touch its own name. */
    bool is_crowded = total_width > canvas->width;
    int padding = !is_crowded || !canvas_has_pixels(canvas);
    TileStyler styler = tile_style_create_styler(canvas, legend->map);
    canvas_fill_rect(canvas, (Rect){0, y, canvas->width, 1}, COLOR_BACKGROUND);
    for (int i = 0, x = !is_crowded;
         i < legend->item_count && x + widths[i] + padding <= canvas->width;
         x += widths[i++] + 3 - is_crowded)
        label_draw(canvas, draw_item(&styler, canvas, (Point){x, y}, &legend->items[i], padding), y,
                   COLOR_TEXT, "%s", format_row_value(legend, i).text);
}

bool map_legend_draw_in_panel(const MapLegend *legend, Panel *panel)
{
    bool has_marks = legend->item_count > legend->cost_item_count;
    Panel section = *panel;
    section.y = panel->bottom - legend->item_count - 2 - has_marks;
    if (section.y < panel->y)
        return false;
    panel->bottom = section.y;
    panel_start_section(&section, 0, "TERRAIN", legend->cost_heading);
    TileStyler styler = tile_style_create_styler(panel->canvas, legend->map);
    for (int i = 0; i < legend->item_count; i++) {
        section.y += i == legend->cost_item_count;
        draw_item(&styler, panel->canvas, (Point){panel->left, section.y}, &legend->items[i], 1);
        panel_append_row(&section, COLOR_TEXT, "", "%s", legend->items[i].value);
    }
    return true;
}
