/* A scene's view of a map: its cursor, zoom and scrolling. */
#ifndef BAYOU_UI_MAP_PANE_H
#define BAYOU_UI_MAP_PANE_H

#include "render/viewport.h"
#include "ui/scene.h"

/* Any other zoom is a scale for viewport_create(). */
constexpr int ZOOM_DEFAULT = 0; /* the whole map if it fits, and otherwise two pixels a cell */
constexpr int ZOOM_WHOLE_MAP = -1;
constexpr int ZOOM_CLOSE_UP = VIEWPORT_MAX_SCALE + 1;

typedef struct {
    const Map *map;
    Point cursor;
    Point focus; /* the cell to keep in view */
    int zoom;
    bool allows_close_up;

    /* From the last render. */
    Point camera;
    int whole_map_scale, default_scale;
    Viewport viewport;
} MapPane;

/* Moves both the cursor and the focus to the cell of the map nearest to `cell`. */
void map_pane_set_cursor(MapPane *pane, Point cell);

/* Handles ACTION_MOVE, ACTION_JUMP and ACTION_ZOOM, and returns whether it was one of them. */
bool map_pane_handle_command(MapPane *pane, const Command *command);

/* For a mouse command over the map, moves the cursor there and returns true. */
bool map_pane_follow_mouse(MapPane *pane, const Command *command);

/* Projects the map onto `area` for this frame. */
const Viewport *map_pane_update_viewport(MapPane *pane, const SceneContext *context, Canvas *canvas,
                                         Rect area);

/* Returns "37,8 forest" for the cursor's cell. */
Message map_pane_format_cursor(const MapPane *pane);

#endif
