/*
 * The visible cells, with a margin, are first copied into a buffer of samples. A two-pass distance
 * transform over that buffer gives each cell's depth, so a frame takes time linear in the size of
 * the screen, whatever the size of the map.
 */
#include "render/terrain_layer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/rng.h"

constexpr int MARGIN = TILE_MAX_DEPTH;
constexpr uint32_t RIPPLE_INTERVAL_MS = 400;
constexpr uint32_t RIPPLE_GROUP_COUNT = 24; /* one group of water cells changes in each interval */

typedef struct {
    Tile tile;
    uint8_t depth;
    bool is_dimmed;
    uint32_t texture_seed;
    TileStyle style;
} CellSample;

typedef struct {
    CellSample *samples;
    int width, height; /* including the margins */
} SampleBuffer;

static CellSample *get_sample(const SampleBuffer *buffer, int column, int row)
{
    return &buffer->samples[(row + MARGIN) * buffer->width + column + MARGIN];
}

static Point get_sampled_cell(const Viewport *viewport, int column, int row)
{
    int stride = viewport->cell_stride;
    return map_clamp_cell(
        viewport->map, point_add(viewport->first_cell,
                                 (Point){column * stride + stride / 2, row * stride + stride / 2}));
}

static void relax_depth(CellSample *sample, const CellSample *neighbor)
{
    sample->depth =
        (uint8_t)min_int(sample->depth, sample->tile == neighbor->tile ? neighbor->depth + 1 : 0);
}

static void compute_depths(const SampleBuffer *buffer)
{
    CellSample *samples = buffer->samples;
    int count = buffer->width * buffer->height;
    for (int i = buffer->width; i < count; i++) {
        relax_depth(&samples[i], &samples[i - 1]);
        relax_depth(&samples[i], &samples[i - buffer->width]);
    }
    for (int i = count - buffer->width - 1; i >= 0; i--) {
        relax_depth(&samples[i], &samples[i + 1]);
        relax_depth(&samples[i], &samples[i + buffer->width]);
    }
}

static uint32_t get_texture_seed(const Viewport *viewport, Point cell, Tile tile)
{
    uint32_t seed = rng_hash_coordinates(0, cell.x, cell.y);
    if (tile != TERRAIN_WATER)
        return seed;
    return seed +
           (viewport->animation_time_ms / RIPPLE_INTERVAL_MS + (seed >> 16)) / RIPPLE_GROUP_COUNT;
}

static void apply_lighting(CellSample *sample, const TileStyler *styler, CellLighting lighting)
{
    TileStyle *style = &sample->style;
    *style = tile_style_get(styler, sample->tile, sample->depth, lighting.is_dimmed);
    sample->is_dimmed = lighting.is_dimmed;
    if (lighting.tint_percent == 100) {
        style->background = lighting.tint;
        style->foreground =
            color_mix(lighting.tint, color_get_contrast(lighting.tint),
                      color_depth_has_shades(styler->capabilities.depth) ? 35 : 100);
    } else if (lighting.tint_percent > 0 && styler->capabilities.depth == COLORS_24_BIT) {
        style->background = color_mix(style->background, lighting.tint, lighting.tint_percent);
    }
}

/* As text, a cell's first column always holds its symbol. Open terrain has only that one. */
static ScreenCell make_text_cell(const TileStyle *style, bool is_first_column, bool is_dimmed)
{
    bool is_blank = !is_first_column && (style->symbol == L'.' || !style->texture);
    return (ScreenCell){is_blank ? L' ' : style->symbol, style->foreground, style->background,
                        is_dimmed ? ATTRIBUTE_DIM : 0};
}

static ScreenCell make_textured_cell(const TileStyle *style, uint32_t hash)
{
    return (ScreenCell){style->texture ? style->texture[hash % 16] : L' ', style->foreground,
                        style->background, 0};
}

/* `y` is a pixel row, relative to the viewport. */
static ScreenCell make_screen_cell(const Viewport *viewport, const SampleBuffer *buffer, int x,
                                   int y)
{
    int size = viewport->cell_size;
    const CellSample *upper = get_sample(buffer, x / size, y / size);
    const CellSample *lower = get_sample(buffer, x / size, (y + 1) / size);
    if (!canvas_has_pixels(viewport->canvas))
        return make_text_cell(&upper->style, x % size == 0, upper->is_dimmed);

    bool is_below_map =
        viewport->first_cell.y + (y + 1) / size * viewport->cell_stride >= viewport->map->height;
    Color lower_color = is_below_map ? COLOR_BACKGROUND : lower->style.background;
    if (size > 1 && lower_color == upper->style.background)
        return make_textured_cell(&upper->style,
                                  rng_hash_coordinates(upper->texture_seed, x % size, y % size));
    return (ScreenCell){lower_color == upper->style.background ? L' ' : L'▄', lower_color,
                        upper->style.background, 0};
}

void terrain_layer_draw(const Viewport *viewport, LightingFunction *get_lighting,
                        const void *context)
{
    Rect area = viewport->area;
    Size visible = {area.width / viewport->cell_size,
                    (2 * area.height + viewport->cell_size - 1) / viewport->cell_size};
    SampleBuffer buffer = {nullptr, visible.width + 2 * MARGIN, visible.height + 2 * MARGIN};
    buffer.samples = memory_resize_array(nullptr, (size_t)buffer.width * (size_t)buffer.height,
                                         sizeof(CellSample));
    for (int row = -MARGIN; row < visible.height + MARGIN; row++)
        for (int column = -MARGIN; column < visible.width + MARGIN; column++)
            *get_sample(&buffer, column, row) = (CellSample){
                .tile = map_get_tile(viewport->map, get_sampled_cell(viewport, column, row)),
                .depth = TILE_MAX_DEPTH};
    compute_depths(&buffer);

    TileStyler styler = tile_style_create_styler(viewport->canvas, viewport->map);
    for (int row = 0; row < visible.height; row++) {
        for (int column = 0; column < visible.width; column++) {
            CellSample *sample = get_sample(&buffer, column, row);
            Point cell = get_sampled_cell(viewport, column, row);
            apply_lighting(sample, &styler,
                           get_lighting ? get_lighting(context, cell) : (CellLighting){});
            sample->texture_seed = get_texture_seed(viewport, cell, sample->tile);
        }
    }

    canvas_set_clip(viewport->canvas, area);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            canvas_set_cell(viewport->canvas, area.x + x, area.y + y,
                            make_screen_cell(viewport, &buffer, x, 2 * y));
    free(buffer.samples);
}

void terrain_layer_draw_sample(Canvas *canvas, Point position, TileStyle style, bool is_dimmed)
{
    for (int column = 0; column < 2; column++)
        canvas_set_cell(canvas, position.x + column, position.y,
                        canvas_has_pixels(canvas) ? make_textured_cell(&style, 4 * (uint32_t)column)
                                                  : make_text_cell(&style, column == 0, is_dimmed));
}
