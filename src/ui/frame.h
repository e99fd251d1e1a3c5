/* The layout that scenes share: a title bar, the map and its panel, a footer, and the key bar. */
#ifndef BAYOU_UI_FRAME_H
#define BAYOU_UI_FRAME_H

#include "render/map_legend.h"
#include "ui/scene.h"

constexpr Size FRAME_MIN_SIZE = {24, 8};

typedef struct {
    Rect map, panel; /* the panel has no width if there is none */
} FrameLayout;

/*
 * Divides the rows between `header_row_count` and `footer_row_count` rows of text. There is a panel
 * only if the map is as large with it as without it. Otherwise one row is left for the legend.
 * `map` is nullptr for no panel.
 */
FrameLayout frame_compute_layout(const Canvas *canvas, const Map *map, int header_row_count,
                                 int footer_row_count);

/* Returns the size of a map that fills the first screen. */
Size frame_get_default_map_size(Size screen_size);

/* `subject` is a list of parts joined by " · ". Its last parts are dropped if it does not fit. */
void frame_draw_title(Canvas *canvas, const SceneContext *context, const char *subject,
                      const char *figures);

typedef struct {
    const char *message;
    const char *detail;      /* right-aligned on the last row if it fits; may be nullptr */
    const MapLegend *legend; /* drawn above the text; nullptr if it is in the panel */
    int row_count;           /* the text takes at least this many rows */
} Footer;

/* Draws the context's status message, or else the footer's. Returns the rows that it took. */
int frame_draw_footer(Canvas *canvas, const SceneContext *context, Footer footer);

#endif
