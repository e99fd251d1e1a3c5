#include "ui/map_pane.h"

#include "render/close_up.h"

constexpr int JUMP_LENGTH = 8;
constexpr int SCROLLING_SCALE = 2;
constexpr int MAX_STEPPED_SCALE = 4;

/* Scrolling by this many rows is better than a map at a quarter of its area. */
constexpr int MAX_HIDDEN_ROW_COUNT = 2;

void map_pane_set_cursor(MapPane *pane, Point cell)
{
    pane->cursor = pane->focus = map_clamp_cell(pane->map, cell);
}

static int get_scale(const MapPane *pane)
{
    switch (pane->zoom) {
    case ZOOM_DEFAULT:
        return pane->default_scale;
    case ZOOM_WHOLE_MAP:
        return pane->whole_map_scale;
    case ZOOM_CLOSE_UP:
        return CLOSE_UP_SCALE;
    default:
        return pane->zoom;
    }
}

/* A view that scrolls by default first shows the whole map. After that, each zoom is closer. */
static int get_next_zoom(const MapPane *pane)
{
    int whole_map_scale = pane->whole_map_scale;
    if (pane->zoom == ZOOM_CLOSE_UP ||
        (pane->zoom == ZOOM_DEFAULT && pane->default_scale != whole_map_scale))
        return ZOOM_WHOLE_MAP;
    int scale = get_scale(pane);
    int next_scale = scale <= -8 ? scale / 4 : max_int(scale + 1, 1);
    if (next_scale > max_int(MAX_STEPPED_SCALE, whole_map_scale)) {
        if (pane->allows_close_up)
            return ZOOM_CLOSE_UP;
        next_scale = min_int(whole_map_scale, 1);
    }
    return next_scale == whole_map_scale ? ZOOM_WHOLE_MAP : next_scale;
}

bool map_pane_handle_command(MapPane *pane, const Command *command)
{
    if (command->action == ACTION_ZOOM) {
        pane->zoom = get_next_zoom(pane);
        return true;
    }
    if (command->action != ACTION_MOVE && command->action != ACTION_JUMP)
        return false;
    int distance =
        max_int(-get_scale(pane), 1) * (command->action == ACTION_JUMP ? JUMP_LENGTH : 1);
    Point vector = DIRECTION_VECTORS[command->value];
    map_pane_set_cursor(pane,
                        point_add(pane->cursor, (Point){distance * vector.x, distance * vector.y}));
    return true;
}

bool map_pane_follow_mouse(MapPane *pane, const Command *command)
{
    bool is_mouse = command->action == ACTION_CLICK || command->action == ACTION_RIGHT_CLICK ||
                    command->action == ACTION_DRAG;
    Point cell;
    if (!is_mouse || !viewport_find_cell(&pane->viewport, command->position, &cell))
        return false;
    pane->cursor = cell; /* not the focus: the map must not scroll under the pointer */
    return true;
}

const Viewport *map_pane_update_viewport(MapPane *pane, const SceneContext *context, Canvas *canvas,
                                         Rect area)
{
    pane->whole_map_scale = viewport_fit_scale(canvas, pane->map, (Size){area.width, area.height});
    bool nearly_fits = viewport_fit_scale(canvas, pane->map,
                                          (Size){area.width, area.height + MAX_HIDDEN_ROW_COUNT}) >=
                       SCROLLING_SCALE;
    bool scrolls = pane->whole_map_scale < 0 || (pane->whole_map_scale == 1 && nearly_fits);
    pane->default_scale = scrolls ? SCROLLING_SCALE : pane->whole_map_scale;
    if (pane->zoom == ZOOM_CLOSE_UP) {
        Size axes = close_up_get_axis_size(pane->map);
        area = (Rect){area.x + axes.width, area.y + axes.height, area.width - axes.width,
                      area.height - axes.height};
    } else if (!viewport_supports_scale(canvas, get_scale(pane))) {
        pane->zoom++;
    }
    pane->viewport =
        viewport_create(canvas, pane->map, area, get_scale(pane), &pane->camera, pane->focus);
    pane->viewport.animation_time_ms = context->animation_time_ms;
    return &pane->viewport;
}

Message map_pane_format_cursor(const MapPane *pane)
{
    return message_format("%d,%d %s", pane->cursor.x, pane->cursor.y,
                          map_format_tile(pane->map, map_get_tile(pane->map, pane->cursor)).text);
}
