#include "ui/route_editor.h"

#include "render/label.h"
#include "render/marks.h"

enum : int { ACTION_APPEND_TARGET = ACTION_FIRST_PRIVATE };

void route_editor_init(RouteEditor *editor, const World *world, const Grid *grid)
{
    *editor = (RouteEditor){world, grid, .pane = {.map = &world->map}};
    map_pane_set_cursor(&editor->pane, point_add(world->start, (Point){4, 0}));
}

void route_editor_add_bindings(KeyMap *keymap, bool is_route_complete)
{
    keymap_add_pointer(keymap, "move the cursor (or hjkl)", is_route_complete ? nullptr : "cursor");
    keymap_add_binding(keymap, (Binding){{CODE_ENTER, ' '},
                                         ACTION_ACCEPT,
                                         .help = "lay a leg (or click); set off",
                                         .hint = is_route_complete ? "set off" : "lay a leg",
                                         .rank = 2});
    keymap_add_binding(keymap, (Binding){{'g'},
                                         ACTION_APPEND_TARGET,
                                         .help = "lay a leg to the gem",
                                         .hint = is_route_complete ? nullptr : "to the gem",
                                         .rank = 3});
    keymap_add_binding(keymap, (Binding){{'u', CODE_BACKSPACE},
                                         ACTION_UNDO,
                                         .help = "undo a leg (or right click)",
                                         .hint = "undo",
                                         .rank = 4});
}

static void append_segment(RouteEditor *editor, SceneContext *context, Point waypoint)
{
    Route *route = &editor->route;
    map_pane_set_cursor(&editor->pane, waypoint);
    if (!route_append_segment(route, editor->world, waypoint) &&
        route->segment_count == ROUTE_MAX_SEGMENTS - 1)
        scene_set_status(context, "Only one leg is left, and it must end on the gem.");
}

RouteEvent route_editor_handle_command(RouteEditor *editor, SceneContext *context,
                                       const Command *command)
{
    bool is_on_map = map_pane_follow_mouse(&editor->pane, command);
    if (command->action == ACTION_ACCEPT || (command->action == ACTION_CLICK && is_on_map)) {
        if (route_is_complete(&editor->route, editor->world))
            return ROUTE_EVENT_SUBMITTED;
        append_segment(editor, context, editor->pane.cursor);
    } else if (command->action == ACTION_APPEND_TARGET) {
        append_segment(editor, context, editor->world->target);
    } else if (command->action == ACTION_UNDO || command->action == ACTION_RIGHT_CLICK) {
        editor->route.segment_count -= editor->route.segment_count > 0;
    } else if (!is_on_map && !map_pane_handle_command(&editor->pane, command)) {
        return ROUTE_EVENT_NONE;
    }
    return ROUTE_EVENT_EDITED;
}

/* The caller frees the result. */
static Path build_route_path(const RouteEditor *editor)
{
    Path path = {};
    route_build_path(&editor->route, editor->world, editor->grid, &path);
    return path;
}

static Path build_preview_path(const RouteEditor *editor)
{
    Path path = {};
    path_append_cell(&path, route_get_end(&editor->route, editor->world));
    if (!route_is_complete(&editor->route, editor->world))
        path_append_line(&path, editor->grid, editor->pane.cursor);
    return path;
}

static double consume_path_cost(Path path, const Grid *grid)
{
    double cost = path_compute_cost(&path, grid);
    path_free(&path);
    return cost;
}

double route_editor_compute_cost(const RouteEditor *editor)
{
    return consume_path_cost(build_route_path(editor), editor->grid);
}

Message route_editor_format_prompt(const RouteEditor *editor)
{
    if (route_is_complete(&editor->route, editor->world))
        return message_format("Your route costs %.2f. Press " KEY("Enter") " to set off, or " KEY(
                                  "u") " to undo a leg.",
                              route_editor_compute_cost(editor));
    double cost = consume_path_cost(build_preview_path(editor), editor->grid);
    if (cost == 0)
        return message_format("Move the cursor to the end of your next leg.");
    return message_format("The leg to %s adds %.2f. " KEY("Enter") " lays it.",
                          map_pane_format_cursor(&editor->pane).text, cost);
}

void route_editor_draw_route(const RouteEditor *editor, const Viewport *viewport)
{
    Path path = build_route_path(editor);
    marks_draw_path(viewport, &path, LINE_PATH);
    path_free(&path);
    path = build_preview_path(editor);
    marks_draw_path(viewport, &path, LINE_PREVIEW);
    path_free(&path);
}

void route_editor_draw_cursor(const RouteEditor *editor, const Viewport *viewport)
{
    if (!route_is_complete(&editor->route, editor->world))
        marks_draw_cursor(viewport, editor->pane.cursor, 0);
}
