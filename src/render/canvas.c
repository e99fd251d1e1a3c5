#include "render/canvas.h"

#include <stdlib.h>

#include "base/memory.h"

/* The lower half block, because many fonts leave a gap above the upper one. */
constexpr wchar_t HALF_BLOCK = L'▄';

static wchar_t convert_to_ascii(wchar_t character)
{
    static const wchar_t SYMBOLS[] = L"·•●←↑↓→↖↗↘↙─━│╭╮╰╯♣♠≈▲▼◆♥■…–▄";
    static const char EQUIVALENTS[] = "-*o<^v>\\/\\/-=|++++^^~#v$*#~-=";
    static_assert(ARRAY_LENGTH(SYMBOLS) == ARRAY_LENGTH(EQUIVALENTS));
    const wchar_t *symbol = wcschr(SYMBOLS, character);
    return symbol ? (wchar_t)EQUIVALENTS[symbol - SYMBOLS] : L'?';
}

void canvas_reset(Canvas *canvas, Size size, TerminalCapabilities capabilities)
{
    if (size.width != canvas->width || size.height != canvas->height)
        canvas->cells = memory_resize_array(canvas->cells, (size_t)size.width * (size_t)size.height,
                                            sizeof(ScreenCell));
    canvas->width = size.width;
    canvas->height = size.height;
    canvas->capabilities = capabilities;
    canvas_reset_clip(canvas);
    for (int i = 0; i < size.width * size.height; i++)
        canvas->cells[i] = (ScreenCell){L' ', COLOR_TEXT, COLOR_BACKGROUND, 0};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){};
}

void canvas_set_clip(Canvas *canvas, Rect rect)
{
    int x = max_int(rect.x, 0);
    int y = max_int(rect.y, 0);
    canvas->clip = (Rect){x, y, min_int(rect.x + rect.width, canvas->width) - x,
                          min_int(rect.y + rect.height, canvas->height) - y};
}

void canvas_reset_clip(Canvas *canvas)
{
    canvas->clip = (Rect){0, 0, canvas->width, canvas->height};
}

void canvas_set_cell(Canvas *canvas, int x, int y, ScreenCell cell)
{
    ScreenCell *stored = canvas_get_cell(canvas, x, y);
    if (!stored)
        return;
    if (cell.character > 0x7f && !canvas->capabilities.is_unicode)
        cell.character = convert_to_ascii(cell.character);
    if (cell.background == COLOR_UNCHANGED) {
        cell.background = stored->background;
        cell.attributes |= stored->attributes & ATTRIBUTE_REVERSE;
    }
    *stored = cell;
}

void canvas_draw_glyph(Canvas *canvas, int x, int y, wchar_t character, Color color)
{
    canvas_set_cell(
        canvas, x, y,
        (ScreenCell){character, color, COLOR_UNCHANGED, theme_is_bold(color) ? ATTRIBUTE_BOLD : 0});
}

void canvas_fill_rect(Canvas *canvas, Rect rect, Color color)
{
    ScreenCell cell = {L' ', COLOR_TEXT, color, color == COLOR_SELECTION ? ATTRIBUTE_REVERSE : 0};
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_set_cell(canvas, x, y, cell);
}

static ScreenCell *get_cell_of_pixel(const Canvas *canvas, int x, int y)
{
    return y >= 0 ? canvas_get_cell(canvas, x, y / 2) : nullptr;
}

Color canvas_get_pixel(const Canvas *canvas, int x, int y)
{
    const ScreenCell *cell = get_cell_of_pixel(canvas, x, y);
    if (!cell)
        return COLOR_BACKGROUND;
    return y % 2 && cell->character == HALF_BLOCK ? cell->foreground : cell->background;
}

void canvas_set_pixel(Canvas *canvas, int x, int y, Color color)
{
    ScreenCell *cell = get_cell_of_pixel(canvas, x, y);
    if (!cell)
        return;
    Color upper = y % 2 ? cell->background : color;
    Color lower = y % 2 ? color : canvas_get_pixel(canvas, x, y + 1);
    *cell = (ScreenCell){upper == lower ? L' ' : HALF_BLOCK, lower, upper, 0};
}

void canvas_fill_pixels(Canvas *canvas, Rect rect, Color color)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            canvas_set_pixel(canvas, x, y, color);
}
