#include "scenes/editor/editor.h"

#include "base/memory.h"
#include "render/label.h"
#include "render/terrain_layer.h"
#include "scenes/editor/save.h"
#include "scenes/editor/state.h"
#include "scenes/editor/transfer.h"
#include "ui/question.h"
#include "ui/workspace_controls.h"
#include "ui/workspace_view.h"

enum : int {
    ACTION_PAINT = ACTION_FIRST_PRIVATE,
    ACTION_TOGGLE_PEN,
    ACTION_SELECT_TERRAIN, /* value: a Terrain */
    ACTION_NEXT_BRUSH_SIZE,
    ACTION_SET_START,
    ACTION_SET_TARGET,
    ACTION_PROMPT_COST,
    ACTION_SET_COST, /* text: the cost */
    ACTION_PROMPT_PATH,
    ACTION_SAVE, /* text: the path */
};

static void restart_search(Editor *editor)
{
    /* Landmarks would have to be prepared again after every stroke. */
    SearchConfig config = editor->workspace->config;
    if (search_config_uses_landmarks(config))
        config.heuristic = SEARCH_CONFIG_FASTEST.heuristic;
    search_session_clear(&editor->session);
    search_session_start_side(&editor->session, 0, config, false);
    editor->session.sides[0].target_step = PLAYBACK_LAST_STEP;
}

static void *create_scene(SceneContext *context, SceneArguments *)
{
    Workspace *workspace = &context->workspace;
    if (map_has_numeric_tiles(&workspace->world.map)) {
        scene_set_status(context,
                         "This map holds costs, not terrain, so it cannot be edited here.");
        return nullptr;
    }
    workspace->lesson_index = NO_LESSON;
    Editor *editor = memory_allocate_array(1, sizeof *editor);
    *editor = (Editor){context,
                       workspace,
                       {.workspace = workspace},
                       {.map = &workspace->world.map},
                       .brush_terrain = TERRAIN_WATER};
    map_pane_set_cursor(&editor->pane, workspace->world.target);
    restart_search(editor);
    return editor;
}

static void destroy_scene(void *state)
{
    Editor *editor = state;
    search_session_free(&editor->session);
    free(editor);
}

static void add_bindings(const void *, KeyMap *keymap)
{
    static const Binding BINDINGS[] = {
        {{' ', CODE_ENTER}, ACTION_PAINT, 0, "paint (or click and drag)", "paint", .rank = 2},
        {{'u', CODE_BACKSPACE}, ACTION_UNDO, 0, "undo", "undo", .rank = 3},
        {{'S', CODE_SAVE}, ACTION_PROMPT_PATH, 0, "save the map", "save", .rank = 4},
        {{'b'}, ACTION_NEXT_BRUSH_SIZE, 0, "brush size", "brush", .rank = 5},
        {{'p'}, ACTION_TOGGLE_PEN, 0, "pen down: paint as you move", "pen", .rank = 6},
        {{'s'}, ACTION_SET_START, 0, "put the start here", "start", .rank = 7},
        {{'t'}, ACTION_SET_TARGET, 0, "put the target here", "target", .rank = 8},
        {{'c'}, ACTION_PROMPT_COST, 0, "change this terrain's cost", "cost", .rank = 9},
        {},
    };
    static const char TERRAIN_KEYS[] = {'1', '-', '0' + TERRAIN_COUNT, '\0'};
    static_assert(TERRAIN_COUNT <= 9);
    keymap_add_pointer(keymap, "move the cursor (or hjkl)", "cursor");
    keymap_add_table(keymap, BINDINGS);
    for (int terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        keymap_add_binding(keymap, (Binding){{'1' + terrain},
                                             ACTION_SELECT_TERRAIN,
                                             terrain,
                                             terrain ? nullptr : "choose the terrain",
                                             .label = TERRAIN_KEYS});
    workspace_controls_add_map_bindings(keymap, false);
}

static void paint_brush_area(Editor *editor, Point center)
{
    World *world = &editor->workspace->world;
    int radius = editor->brush_radius;
    for (Point offset = {0, -radius}; offset.y <= radius; offset.y++) {
        for (offset.x = -radius; offset.x <= radius; offset.x++) {
            Point cell = point_add(center, offset);
            if (offset.x * offset.x + offset.y * offset.y <= radius * (radius + 1) &&
                map_contains_cell(&world->map, cell))
                edit_history_set_tile(&editor->workspace->history, world, cell,
                                      editor->brush_terrain);
        }
    }
}

/* Paints from `from` to the cursor, as part of the current stroke. */
static void paint_line(Editor *editor, Point from)
{
    Point to = editor->pane.cursor;
    for (int step = 0; step <= point_count_steps(from, to, 4); step++)
        paint_brush_area(editor, point_interpolate(from, to, 4, step));
    workspace_update_rows(editor->workspace,
                          (RowRange){min_int(from.y, to.y) - editor->brush_radius,
                                     max_int(from.y, to.y) + editor->brush_radius});
}

static void undo_stroke(Editor *editor)
{
    Workspace *workspace = editor->workspace;
    editor->is_pen_down = false;
    RowRange rows;
    if (!edit_history_undo_stroke(&workspace->history, &workspace->world, &rows)) {
        scene_set_status(editor->context, "There is nothing to undo.");
        return;
    }
    workspace_update_rules(workspace);
    workspace_update_rows(workspace, rows);
}

static void prompt_for_cost(Editor *editor, const char *error_message)
{
    Message text = message_format(
        "%s%sThe cost of %s is %s. Type a number, or 'blocked':", error_message,
        *error_message ? ". " : "", TERRAINS[editor->brush_terrain].name,
        terrain_format_cost(editor->workspace->grid.tile_costs[editor->brush_terrain]).text);
    question_prompt_for_text(&editor->context->dialogs, "Change a cost", text.text,
                             (Command){.action = ACTION_SET_COST});
}

static void set_cost(Editor *editor, const char *text)
{
    Error error;
    if (terrain_parse_cost(
            text, &editor->workspace->world.rules.cost_overrides[editor->brush_terrain], &error))
        workspace_update_rules(editor->workspace);
    else
        prompt_for_cost(editor, error.message);
}

/* Returns whether the command may have changed the world, other than by undo. */
static bool apply_edit(Editor *editor, const Command *command)
{
    Workspace *workspace = editor->workspace;
    Point old_cursor = editor->pane.cursor;
    bool is_on_map = map_pane_follow_mouse(&editor->pane, command);
    bool has_moved =
        map_pane_handle_command(&editor->pane, command) && command->action != ACTION_ZOOM;
    bool continues_stroke =
        (has_moved && editor->is_pen_down) || (is_on_map && command->action == ACTION_DRAG);
    if (!continues_stroke)
        edit_history_close_stroke(&workspace->history);
    editor->is_pen_down ^= command->action == ACTION_TOGGLE_PEN;

    if (continues_stroke)
        paint_line(editor, old_cursor);
    else if (command->action == ACTION_PAINT || (is_on_map && command->action == ACTION_CLICK) ||
             (command->action == ACTION_TOGGLE_PEN && editor->is_pen_down))
        paint_line(editor, editor->pane.cursor);
    else if (command->action == ACTION_SET_START)
        edit_history_set_start(&workspace->history, &workspace->world, editor->pane.cursor);
    else if (command->action == ACTION_SET_TARGET || is_on_map)
        edit_history_set_target(&workspace->history, &workspace->world, editor->pane.cursor);
    else if (command->action == ACTION_SET_COST)
        set_cost(editor, command->text);
    else
        return workspace_controls_apply_command(editor->context, &workspace->config, command);
    return true;
}

static bool handle_command(void *state, const Command *command)
{
    Editor *editor = state;
    Workspace *workspace = editor->workspace;
    Rules old_rules = workspace->world.rules;
    switch (command->action) {
    case ACTION_SELECT_TERRAIN:
        editor->brush_terrain = (Terrain)command->value;
        return true;
    case ACTION_NEXT_BRUSH_SIZE:
        editor->brush_radius = editor->brush_radius == EDITOR_MAX_BRUSH_RADIUS
                                   ? 0
                                   : max_int(2 * editor->brush_radius, 1);
        return true;
    case ACTION_PROMPT_COST:
        prompt_for_cost(editor, "");
        return true;
    case ACTION_PROMPT_PATH:
        editor_prompt_for_path(editor->context, ACTION_SAVE);
        return true;
    case ACTION_SAVE:
        editor_save_map(editor->context, command);
        return true;
    case ACTION_UNDO:
        undo_stroke(editor);
        break;
    default:
        if (!apply_edit(editor, command))
            return false;
        edit_history_log_rules(&workspace->history, &workspace->world, &old_rules);
    }
    restart_search(editor);
    return true;
}

static bool run_tasks(void *state, size_t budget)
{
    return search_session_run_tasks(&((Editor *)state)->session, budget);
}

static Message format_message(const Editor *editor, const SearchSnapshot *search)
{
    if (search->status != PLAN_FOUND && snapshot_is_finished(search))
        return workspace_view_format_outcome(search, NAN);
    int diameter = 2 * editor->brush_radius + 1;
    return message_format("Painting %s with a %dx%d brush%s.", TERRAINS[editor->brush_terrain].name,
                          diameter, diameter, editor->is_pen_down ? ", pen down" : "");
}

static void render_scene(void *state, Canvas *canvas)
{
    Editor *editor = state;
    const Workspace *workspace = editor->workspace;
    const World *world = &workspace->world;
    SearchSnapshot search = search_session_get_snapshot(&editor->session, 0);
    workspace_view_draw_header(canvas, editor->context,
                               workspace_view_format_figures(&search, search.config).text);
    FrameLayout layout = frame_compute_layout(canvas, &world->map, 0, 1);
    const Viewport *viewport =
        map_pane_update_viewport(&editor->pane, editor->context, canvas, layout.map);

    /* The search would hide the terrain, so only an overlay shows it. */
    MapLegend legend = map_legend_create_palette(&workspace->grid, editor->brush_terrain);
    if (workspace->overlay == OVERLAY_NONE) {
        terrain_layer_draw(viewport, nullptr, nullptr);
    } else {
        search_layer_draw(viewport, &search, workspace->overlay);
        map_legend_add_search(&legend, &search, workspace->overlay);
    }
    marks_draw_path(viewport, search.path, LINE_PATH);
    Actor actor = {world->rules.walker, .from = world->start, .to = world->start, .is_small = true};
    if (!point_equals(editor->pane.cursor, world->start))
        actor_draw(viewport, actor);
    actor_draw_flag(viewport, world->target);
    marks_draw_cursor(viewport, editor->pane.cursor, editor->brush_radius);

    Panel panel = panel_create(canvas, layout.panel);
    bool is_legend_in_panel = map_legend_draw_in_panel(&legend, &panel);
    panel_append_portrait(&panel, 0, actor, viewport);
    Message message = format_message(editor, &search);
    Message detail = map_pane_format_cursor(&editor->pane);
    frame_draw_footer(
        canvas, editor->context,
        (Footer){message.text, detail.text, is_legend_in_panel ? nullptr : &legend, 1});
}

const SceneOps EDITOR_SCENE = {
    .name = "editor",
    .entries = {{MENU_MAP, "edit the map", .code = 'e'}},
    .uses_workspace = true,
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = render_scene,
    .transfer_view = editor_transfer_view,
    .run_tasks = run_tasks,
};
