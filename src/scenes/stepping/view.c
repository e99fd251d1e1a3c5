#include "scenes/stepping/view.h"

#include "render/close_up.h"
#include "render/label.h"
#include "scenes/stepping/explanation.h"
#include "ui/workspace_view.h"

constexpr int MAX_FRONTIER_ROWS = 24;
constexpr int TABLE_ROW_COUNT = 3;
constexpr int TABLE_WIDTH = 78;

static Message format_playback_state(const Stepping *stepping)
{
    const char *state = stepping->is_playing ? "playing" : "paused";
    return message_format("%s · %d/s", stepping_is_finished(stepping) ? "done" : state,
                          stepping->steps_per_second);
}

/* The best known path to the cursor. The caller frees it. */
static Path trace_inspected_path(const Stepping *stepping, const SearchSnapshot *search)
{
    Path path = {};
    if (snapshot_get_status(search, stepping->pane.cursor) != NODE_NEW &&
        !point_equals(stepping->pane.cursor, search->start))
        snapshot_trace_path(search, stepping->pane.cursor, &path);
    return path;
}

static void draw_last_step(const Viewport *viewport, const SearchSnapshot *search)
{
    static const struct {
        wchar_t symbol;
        Color color;
    } MARKS[] = {[EVENT_EXPANDED] = {L'@', COLOR_STRONG},
                 [EVENT_ADDED] = {L'+', COLOR_ACCENT},
                 [EVENT_LOWERED] = {L'▼', COLOR_LOWERED}};
    SearchStep step = snapshot_get_last_step(search);
    for (const StepEvent *event = step.events; event < step.events + step.event_count; event++) {
        marks_fill_cell(viewport, event->node.cell, MARKS[event->kind].symbol,
                        MARKS[event->kind].color);
        if (viewport->cell_size > 1 && canvas_has_pixels(viewport->canvas) &&
            event->kind != EVENT_EXPANDED)
            marks_draw_glyph(viewport, event->node.cell, MARKS[event->kind].symbol, COLOR_SHADOW);
    }
}

static void draw_search(const Stepping *stepping, const Viewport *viewport,
                        const SearchSnapshot *search)
{
    const Workspace *workspace = &stepping->context->workspace;
    Point cursor = stepping->pane.cursor;
    Path inspected_path = trace_inspected_path(stepping, search);
    if (stepping->pane.zoom == ZOOM_CLOSE_UP) {
        close_up_draw(viewport, search,
                      inspected_path.count > 0 && !stepping->is_quiz ? &inspected_path
                                                                     : search->path,
                      cursor);
    } else {
        search_layer_draw(viewport, search, workspace->overlay);
        marks_draw_path(viewport, &inspected_path, LINE_OTHER_PATH);
        marks_draw_path(viewport, search->path, LINE_PATH);
        /* A sprite would hide the first steps. */
        if (search->status == PLAN_SEARCHING && search->expanded_count > 0)
            marks_fill_cell(viewport, search->start, L'S', COLOR_PATH);
        else
            actor_draw(viewport, (Actor){workspace->world.rules.walker, .from = search->start,
                                         .to = search->start, .is_small = true});
        actor_draw_flag(viewport, search->target);
        if (!point_equals(cursor, search->start))
            marks_draw_cursor(viewport, cursor, 0);
        if (search->status == PLAN_SEARCHING)
            draw_last_step(viewport, search);
    }
    path_free(&inspected_path);
}

static MapLegend create_legend(const Stepping *stepping, const SearchSnapshot *search)
{
    MapLegend legend = map_legend_create(search->grid, nullptr);
    if (stepping->pane.zoom == ZOOM_CLOSE_UP) {
        map_legend_add_line(&legend, (LineStyle){COLOR_FRONTIER, .symbol = L'-'}, "frontier");
        map_legend_add_glyph(&legend, L'↖', COLOR_STRONG, "parent");
        map_legend_add_line(&legend, LINE_PATH, "path");
    } else {
        map_legend_add_search(&legend, search, stepping->context->workspace.overlay);
        map_legend_add_line(&legend, LINE_OTHER_PATH, "way to the cursor");
    }
    return legend;
}

static void append_frontier_section(Panel *panel, const SearchSnapshot *search)
{
    int row_count = min_int(panel->bottom - panel->y - 2, MAX_FRONTIER_ROWS);
    if (row_count < 1 || !panel_start_section(panel, row_count, "FRONTIER", "g       f"))
        return;
    NodeInfo nodes[MAX_FRONTIER_ROWS];
    int count = snapshot_get_frontier_head(search, nodes, row_count);
    for (int i = 0; i < count; i++)
        panel_append_row(panel, i == 0 ? COLOR_KEY : COLOR_TEXT,
                         message_format("%d,%d", nodes[i].cell.x, nodes[i].cell.y).text,
                         "%.2f %7.2f", nodes[i].g, nodes[i].f);
}

static void render_single_search(Stepping *stepping, Canvas *canvas)
{
    const SceneContext *context = stepping->context;
    SearchSnapshot search = stepping_get_snapshot(stepping, 0);
    Message figures = workspace_view_format_figures(&search, search.config);
    if (stepping->is_playing || canvas->width > TABLE_WIDTH + 2)
        message_append(&figures, " · %s", format_playback_state(stepping).text);
    int header_row_count = workspace_view_draw_header(canvas, context, figures.text);

    /* The close-up shows the cursor's numbers in its cell. Other zooms need a row for them. */
    bool is_close_up = stepping->pane.zoom == ZOOM_CLOSE_UP;
    int row_count = EXPLANATION_ROW_COUNT + !is_close_up;
    FrameLayout layout = frame_compute_layout(canvas, is_close_up ? nullptr : stepping->pane.map,
                                              header_row_count, row_count);
    draw_search(stepping, map_pane_update_viewport(&stepping->pane, context, canvas, layout.map),
                &search);

    MapLegend legend = create_legend(stepping, &search);
    Panel panel = panel_create(canvas, layout.panel);
    bool is_legend_in_panel = map_legend_draw_in_panel(&legend, &panel);
    if (!stepping->is_quiz)
        append_frontier_section(&panel, &search);
    int status_row_count = frame_draw_footer(
        canvas, context, (Footer){"", nullptr, is_legend_in_panel ? nullptr : &legend, row_count});
    explanation_draw_step(canvas, stepping, canvas->height - 1 - row_count, status_row_count);
    if (!is_close_up)
        label_draw(canvas, 1, canvas->height - 2, COLOR_FAINT, "%s: %s",
                   map_pane_format_cursor(&stepping->pane).text,
                   explanation_format_node(&search, stepping->pane.cursor).text);
}

static void draw_table_row(Canvas *canvas, Point position, const SearchSnapshot *search,
                           double best_cost)
{
    label_draw(canvas, position.x, position.y, COLOR_STRONG, "%s",
               search_config_format_name(search->config, true).text);
    if (search->status == PLAN_FOUND)
        label_draw_right(canvas, position.x + 27, position.y, COLOR_STRONG, "%.2f", search->cost);
    else
        label_draw_right(canvas, position.x + 27, position.y, COLOR_STRONG,
                         snapshot_is_running(search) ? "–" : "no path");
    if (search->status == PLAN_FOUND && path_cost_exceeds(search->cost, best_cost))
        label_draw(canvas, position.x + 28, position.y, COLOR_WARNING, "+%.2f",
                   search->cost - best_cost);
    else if (search->status == PLAN_FOUND && !isnan(best_cost))
        label_draw(canvas, position.x + 28, position.y, COLOR_ACCENT, "best");
    label_draw_right(canvas, position.x + TABLE_WIDTH, position.y, COLOR_TEXT, "%8zu %17zu %14zu",
                     search->expanded_count, search->max_frontier_size, search->decrease_key_count);
}

static void draw_side(Stepping *stepping, Canvas *canvas, int side, Rect area)
{
    SearchSnapshot search = stepping_get_snapshot(stepping, side);
    const Viewport *viewport =
        map_pane_update_viewport(&stepping->pane, stepping->context, canvas, area);
    if (side == 0)
        stepping->first_viewport = *viewport;
    draw_search(stepping, viewport, &search);

    Rect heading = {viewport->area.x, viewport->area.y - 1, viewport->area.width, 1};
    canvas_reset_clip(canvas);
    canvas_fill_rect(canvas, heading,
                     side == stepping->selected_side ? COLOR_SELECTION : COLOR_BAR);
    Message name = search_config_format_name(search.config, true);
    if (search.status == PLAN_PREPARING)
        message_append(&name, ": preparing, %d%%", search.preparation_percent);
    label_draw_centered(canvas, heading, heading.y, COLOR_STRONG, "%s", name.text);
}

static void render_comparison(Stepping *stepping, Canvas *canvas)
{
    const SceneContext *context = stepping->context;
    Message figures = message_format("step %zu · %s", stepping_get_step(stepping),
                                     format_playback_state(stepping).text);
    Rect area = frame_compute_layout(canvas, nullptr,
                                     workspace_view_draw_header(canvas, context, figures.text) + 1,
                                     TABLE_ROW_COUNT)
                    .map;

    /* The sides are stacked if that gives them a larger scale. */
    const Map *map = stepping->pane.map;
    Size beside = {area.width / 2, area.height};
    Size stacked = {area.width, (area.height - 1) / 2};
    bool is_stacked =
        viewport_fit_scale(canvas, map, stacked) > viewport_fit_scale(canvas, map, beside);
    for (int side = 0; side < stepping->side_count; side++)
        draw_side(stepping, canvas, side,
                  is_stacked
                      ? (Rect){area.x, area.y + side * (stacked.height + 1), stacked.width,
                               stacked.height}
                      : (Rect){area.x + side * beside.width, area.y, beside.width, beside.height});

    SearchSnapshot selected = stepping_get_snapshot(stepping, stepping->selected_side);
    MapLegend legend = create_legend(stepping, &selected);
    Point position = {max_int((canvas->width - TABLE_WIDTH) / 2, 0),
                      canvas->height - 1 - TABLE_ROW_COUNT};
    if (frame_draw_footer(canvas, context, (Footer){"", nullptr, &legend, TABLE_ROW_COUNT}) == 0)
        label_draw_right(canvas, position.x + TABLE_WIDTH, position.y, COLOR_FAINT,
                         "cost          expanded  largest frontier  decrease-keys");
    for (int side = 0; side < stepping->side_count; side++) {
        SearchSnapshot search = stepping_get_snapshot(stepping, side);
        draw_table_row(canvas, (Point){position.x, position.y + 1 + side}, &search,
                       search_session_get_best_cost(&stepping->session));
    }
}

void stepping_view_render(void *state, Canvas *canvas)
{
    Stepping *stepping = state;
    if (stepping->side_count > 1)
        render_comparison(stepping, canvas);
    else
        render_single_search(stepping, canvas);
}
