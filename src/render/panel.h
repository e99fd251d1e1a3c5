/* The column beside a map. Sections are appended from the top while they fit. */
#ifndef BAYOU_RENDER_PANEL_H
#define BAYOU_RENDER_PANEL_H

#include "render/actor.h"

constexpr int PANEL_WIDTH = 28;

typedef struct {
    Canvas *canvas;
    int left, right; /* the columns of its text */
    int y, bottom;   /* the next row, and the first row that is not available */
} Panel;

/* Clips the canvas to `area`. If that has no width, no section fits. */
Panel panel_create(Canvas *canvas, Rect area);

/* Starts a section of `row_count` rows below a heading. Returns false if it does not fit. */
bool panel_start_section(Panel *panel, int row_count, const char *heading,
                         const char *right_heading);

/* Appends a row with `name` on the left and a value on the right. */
PRINTF_FORMAT(4)
void panel_append_row(Panel *panel, Color color, const char *name, const char *format, ...);

/* Appends nothing unless `reserved_row_count` rows would remain. */
void panel_append_portrait(Panel *panel, int reserved_row_count, Actor actor,
                           const Viewport *viewport);

#endif
