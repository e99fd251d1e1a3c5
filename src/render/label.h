/* UTF-8 text on a canvas. Invalid bytes and characters without a width are drawn as '?'. */
#ifndef BAYOU_RENDER_LABEL_H
#define BAYOU_RENDER_LABEL_H

#include "render/canvas.h"

/* Highlights a key's name. The delimiter is a control character, which sanitized text lacks. */
#define KEY(name) "\001" name "\001"

int label_get_width(const char *text);

/* Returns the column after the text. */
PRINTF_FORMAT(5) int label_draw(Canvas *canvas, int x, int y, Color color, const char *format, ...);

/* Ends the text before column `end`, and returns its first column. */
PRINTF_FORMAT(5)
int label_draw_right(Canvas *canvas, int end, int y, Color color, const char *format, ...);

PRINTF_FORMAT(5)
void label_draw_centered(Canvas *canvas, Rect area, int y, Color color, const char *format, ...);

/* Draws text on a dark background, centered on `position` but kept inside the clip rectangle. */
void label_draw_tag(Canvas *canvas, Point position, Color color, const char *text);

/* Breaks lines at spaces, and returns the number of rows. `canvas` may be nullptr, to measure. */
int label_draw_wrapped(Canvas *canvas, Point position, int width, Color color, const char *text);
int label_count_rows(const char *text, int width);

/* Draws a titled box in the middle of the canvas, and returns its inner area. */
Rect label_draw_box(Canvas *canvas, Size inner_size, const char *title);

#endif
