#include "scenes/explore/view.h"

#include "render/label.h"
#include "render/terrain_layer.h"
#include "ui/workspace_view.h"

constexpr int PANEL_TEXT_ROW_COUNT = 12;
constexpr int MAX_MARK_COUNT = 4;
constexpr int EXPANSION_BAR_WIDTH = 11;

static Actor get_actor(const Explore *explore)
{
    Actor actor = actor_from_walker(&explore->walker, &explore->context->workspace.grid);
    if (explore->phase == EXPLORE_ARRIVING)
        actor.pose = POSE_ARRIVING;
    return actor;
}

/* Once the target has moved, the last search no longer dims the map. */
static bool is_search_shown(const Explore *explore, const SearchSnapshot *search)
{
    return search->status != PLAN_NONE && (explore->phase == EXPLORE_SEARCHING ||
                                           explore->context->workspace.overlay != OVERLAY_NONE ||
                                           point_equals(explore->pane.cursor, search->target));
}

static void draw_map(const Explore *explore, const Viewport *viewport, const SearchSnapshot *search)
{
    const Walker *walker = &explore->walker;
    if (is_search_shown(explore, search))
        search_layer_draw(viewport, search, explore->context->workspace.overlay);
    else
        terrain_layer_draw(viewport, nullptr, nullptr);
    marks_draw_walked_path(viewport, &walker->path,
                           walker_is_moving(walker) ? walker->path_index : 0);
    actor_draw(viewport, get_actor(explore));
    if (!point_equals(explore->pane.cursor, walker->cell))
        actor_draw_flag(viewport, explore->pane.cursor);
}

static void append_route_section(Panel *panel, const Path *path, const Grid *grid)
{
    if (!panel_start_section(panel, 2, "ROUTE", ""))
        return;
    panel_append_row(panel, COLOR_STRONG, "cost", path->count ? "%.2f" : "–",
                     path_compute_cost(path, grid));
    panel_append_row(panel, COLOR_TEXT, "steps", path->count ? "%zu" : "–", path_count_steps(path));
}

/* A bar that divides the path's cost among the terrains. */
static void append_time_section(Panel *panel, const Path *path, const Grid *grid)
{
    if (map_has_numeric_tiles(grid->map) || !panel_start_section(panel, 1, "TIME SPENT ON", ""))
        return;
    double costs[TERRAIN_COUNT] = {};
    for (size_t i = 1; i < path->count; i++)
        costs[grid_get_charged_tile(grid, path->cells[i - 1], path->cells[i])] +=
            grid_get_step_cost(grid, path->cells[i - 1], path->cells[i]);
    double total_cost = path_compute_cost(path, grid);
    int width = panel->right - panel->left;
    TileStyler styler = tile_style_create_styler(panel->canvas, grid->map);
    canvas_fill_rect(panel->canvas, (Rect){panel->left, panel->y, width, 1}, COLOR_BAR);

    double cumulative_cost = 0;
    for (int terrain = 0, x = 0; terrain < TERRAIN_COUNT && total_cost > 0; terrain++) {
        TileStyle style = tile_style_get(&styler, (Tile)terrain, 0, false);
        cumulative_cost += costs[terrain];
        for (; x < lround(width * cumulative_cost / total_cost); x++)
            canvas_set_cell(panel->canvas, panel->left + x, panel->y,
                            (ScreenCell){canvas_has_pixels(panel->canvas) ? L' ' : style.symbol,
                                         style.foreground, style.background, 0});
    }
    panel->y++;
}

static void append_expansion_bar(Panel *panel, Color color, const char *name, size_t count,
                                 size_t max_count)
{
    int length = count > 0 ? max_int((int)(count * EXPANSION_BAR_WIDTH / max_count), 1) : 0;
    for (int i = 0; i < length; i++)
        canvas_draw_glyph(panel->canvas, panel->left + 7 + i, panel->y, L'━', color);
    panel_append_row(panel, color, name, count > 0 ? "%zu" : "–", count);
}

static void append_expansion_section(Panel *panel, const Explore *explore,
                                     const SearchSnapshot *search)
{
    if (!panel_start_section(panel, 3, "CELLS EXPANDED", ""))
        return;
    const AlgorithmOps *algorithm = search->status == PLAN_NONE
                                        ? &ALGORITHMS[explore->context->workspace.config.algorithm]
                                        : search->algorithm;
    const AlgorithmOps *baseline = &ALGORITHMS[algorithm->baseline];
    SearchSnapshot reference = snapshot_from_playback(&explore->session.reference);
    bool has_baseline = snapshot_is_finished(search) && snapshot_is_finished(&reference) &&
                        reference.algorithm == baseline;
    size_t baseline_count = has_baseline ? reference.expanded_count : 0;
    size_t max_count = max_size(baseline_count, search->expanded_count);
    append_expansion_bar(panel, COLOR_FAINT, baseline->name, baseline_count, max_count);
    append_expansion_bar(panel, COLOR_ACCENT, algorithm->name, search->expanded_count, max_count);
    if (baseline_count > 0) {
        double percent = 100 * ((double)search->expanded_count / (double)baseline_count - 1);
        label_draw(panel->canvas, panel->left, panel->y, COLOR_FAINT, "%s did %.0f%% %s work",
                   algorithm->name, floor(fabs(percent)), percent > 0 ? "more" : "less");
    }
}

static Message format_straight_line_outcome(const Explore *explore)
{
    const Workspace *workspace = &explore->context->workspace;
    Point end = path_get_last_cell(&explore->walker.path);
    double cost = path_compute_cost(&explore->walker.path, &workspace->grid);
    double best_cost = search_session_get_best_cost(&explore->session);
    if (!point_equals(end, workspace->world.target))
        return message_format("The straight line is blocked after %d,%d.", end.x, end.y);
    if (!isfinite(best_cost))
        return message_format("The straight line ignores the terrain.");
    if (path_cost_exceeds(cost, best_cost))
        return message_format("The straight line takes %s longer than the best.",
                              workspace_view_format_excess(cost, best_cost).text);
    return message_format("Here the straight line is a cheapest route.");
}

static Message format_message(const Explore *explore, const SearchSnapshot *search)
{
    const char *description = explore->context->workspace.world.description;
    if (explore->is_straight_line)
        return format_straight_line_outcome(explore);
    if (search->status != PLAN_NONE)
        return workspace_view_format_outcome(search,
                                             search_session_get_best_cost(&explore->session));
    if (description[0])
        return message_format("%s", description);
    return message_format(
        "Move the flag, then press " KEY("u") " or " KEY("a") ". New here? Press " KEY("t") ".");
}

/* The cursor's g and h are included only where the panel shows that the window is wide. */
static Message format_detail(const Explore *explore, const SearchSnapshot *search, bool is_wide)
{
    Message detail = map_pane_format_cursor(&explore->pane);
    NodeInfo node = snapshot_get_node(search, explore->pane.cursor);
    if (is_wide && node.status != NODE_NEW)
        message_append(&detail, " · g %.2f + h %.2f", node.g, node.h);
    return detail;
}

void explore_view_render(void *state, Canvas *canvas)
{
    Explore *explore = state;
    const SceneContext *context = explore->context;
    const Workspace *workspace = &context->workspace;
    const Path *path = &explore->walker.path;
    SearchSnapshot search = search_session_get_snapshot(&explore->session, 0);

    Message figures = explore->is_straight_line
                          ? message_format("straight · cost %.2f · 0 expanded",
                                           path_compute_cost(path, &workspace->grid))
                          : workspace_view_format_figures(&search, workspace->config);
    FrameLayout layout = frame_compute_layout(
        canvas, explore->pane.map, workspace_view_draw_header(canvas, context, figures.text), 1);
    const Viewport *viewport =
        map_pane_update_viewport(&explore->pane, context, canvas, layout.map);
    draw_map(explore, viewport, &search);

    MapLegend legend = map_legend_create(&workspace->grid, nullptr);
    if (is_search_shown(explore, &search))
        map_legend_add_search(&legend, &search, workspace->overlay);
    Panel panel = panel_create(canvas, layout.panel);
    bool is_legend_in_panel = map_legend_draw_in_panel(&legend, &panel);

    /* Rows are reserved for the marks' legend, so that a search does not hide the portrait. */
    int mark_count = legend.item_count - legend.cost_item_count;
    int unused_row_count = mark_count > 0 ? MAX_MARK_COUNT - mark_count : MAX_MARK_COUNT + 1;
    panel_append_portrait(&panel, PANEL_TEXT_ROW_COUNT + unused_row_count, get_actor(explore),
                          viewport);
    append_route_section(&panel, path, &workspace->grid);
    append_time_section(&panel, path, &workspace->grid);
    append_expansion_section(&panel, explore, &search);

    Message message = format_message(explore, &search);
    Message detail = format_detail(explore, &search, is_legend_in_panel);
    frame_draw_footer(
        canvas, context,
        (Footer){message.text, detail.text, is_legend_in_panel ? nullptr : &legend, 1});
}
