/*
 * A clipped buffer of character cells with RGB colors. It is also a buffer of square pixels, each
 * one column by half a row.
 */
#ifndef BAYOU_RENDER_CANVAS_H
#define BAYOU_RENDER_CANVAS_H

#include <wchar.h>

#include "map/point.h"
#include "render/theme.h"

enum : uint32_t {
    ATTRIBUTE_BOLD = 1,
    ATTRIBUTE_DIM = 2,     /* shown only without color */
    ATTRIBUTE_REVERSE = 4, /* shown only without color */
};

typedef struct {
    wchar_t character; /* 0 in the second column of a wide character */
    Color foreground, background;
    uint32_t attributes;
} ScreenCell;

typedef struct {
    int x, y, width, height;
} Rect;

static inline bool rect_contains_point(Rect rect, Point point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

/* A zeroed Canvas is empty. */
typedef struct {
    int width, height;
    TerminalCapabilities capabilities;
    ScreenCell *cells;
    Rect clip;
} Canvas;

/* Resizes and clears the canvas. */
void canvas_reset(Canvas *canvas, Size size, TerminalCapabilities capabilities);
void canvas_free(Canvas *canvas);

void canvas_set_clip(Canvas *canvas, Rect rect);
void canvas_reset_clip(Canvas *canvas);

/* Returns nullptr outside the clip rectangle. */
static inline ScreenCell *canvas_get_cell(const Canvas *canvas, int x, int y)
{
    return rect_contains_point(canvas->clip, (Point){x, y}) ? &canvas->cells[y * canvas->width + x]
                                                            : nullptr;
}

static inline bool canvas_has_pixels(const Canvas *canvas)
{
    return capabilities_support_pixels(canvas->capabilities);
}

/*
 * Without Unicode, the character is replaced by an ASCII equivalent. A background of
 * COLOR_UNCHANGED also keeps ATTRIBUTE_REVERSE.
 */
void canvas_set_cell(Canvas *canvas, int x, int y, ScreenCell cell);

/* Keeps the background. */
void canvas_draw_glyph(Canvas *canvas, int x, int y, wchar_t character, Color color);

/* COLOR_SELECTION also sets ATTRIBUTE_REVERSE. */
void canvas_fill_rect(Canvas *canvas, Rect rect, Color color);

/* In these, `y` counts half rows. Setting a pixel erases the glyph of its cell. */
void canvas_set_pixel(Canvas *canvas, int x, int y, Color color);
void canvas_fill_pixels(Canvas *canvas, Rect rect, Color color);
Color canvas_get_pixel(const Canvas *canvas, int x, int y);

#endif
