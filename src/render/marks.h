/* Marks, lines and the cursor over a viewport's terrain. As text, they keep its symbols. */
#ifndef BAYOU_RENDER_MARKS_H
#define BAYOU_RENDER_MARKS_H

#include "planning/path.h"
#include "render/viewport.h"

typedef struct {
    Color color;
    wchar_t symbol; /* as text */
    int offset;     /* in pixels, so that two lines on the same cells are both visible */
    bool is_dotted;
} LineStyle;

constexpr LineStyle LINE_PATH = {COLOR_PATH, L'*', 0, false};
constexpr LineStyle LINE_WALKED_PATH = {COLOR_WALKED_PATH, L'*', 0, false};
constexpr LineStyle LINE_OTHER_PATH = {COLOR_OTHER_PATH, L'+', -1, false};
constexpr LineStyle LINE_JUMP = {COLOR_JUMP, L'+', 0, false};
constexpr LineStyle LINE_PREVIEW = {COLOR_PREVIEW, L'o', 0, true};

/* Draws a glyph on `cell`, or one pixel where a cell is smaller than a character. */
void marks_draw_glyph(const Viewport *viewport, Point cell, wchar_t glyph, Color color);

/* Colors the whole cell. As text, it shows `symbol`. */
void marks_fill_cell(const Viewport *viewport, Point cell, wchar_t symbol, Color color);

/* Draws a dashed line inside the cell, along its side toward `direction`. As text, a glyph. */
void marks_draw_side(const Viewport *viewport, Point cell, Direction direction, LineStyle style);

/* The cells must be in one row, column or diagonal. */
void marks_draw_line(const Viewport *viewport, Point from, Point to, LineStyle style);
void marks_draw_path(const Viewport *viewport, const Path *path, LineStyle style);

/* Draws the first `walked_step_count` steps as LINE_WALKED_PATH, and the rest as LINE_PATH. */
void marks_draw_walked_path(const Viewport *viewport, const Path *path, size_t walked_step_count);

/* Draws a frame around the square of cells within `radius` of `cell`. */
void marks_draw_cursor(const Viewport *viewport, Point cell, int radius);

/* If `cell` is out of view, draws an arrow toward it at the edge, and returns true. */
bool marks_draw_edge_arrow(const Viewport *viewport, Point cell, Color color);

/* Draws a ring of particles that grows as `fraction` goes from 0 to 1. */
void marks_draw_burst(const Viewport *viewport, Point cell, double fraction, Color color);

/* Returns the arrow that points from `from` toward `to`, or a dot if they are equal. */
wchar_t marks_get_arrow(Point from, Point to);

/* Draws two columns of a line, for a legend. */
void marks_draw_line_sample(Canvas *canvas, Point position, LineStyle style);

#endif
