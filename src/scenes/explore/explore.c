#include "scenes/explore/explore.h"

#include "base/memory.h"
#include "scenes/explore/transfer.h"
#include "scenes/explore/view.h"
#include "ui/workspace_controls.h"

enum : int { ACTION_WALK_STRAIGHT = ACTION_FIRST_PRIVATE, ACTION_SKIP };

constexpr int SEARCH_ANIMATION_MS = 900;
constexpr double MS_PER_COST = 100;
constexpr double MAX_WALK_MS = 15000;

/* On a larger map, a second search for the panel's comparison is not worth its memory. */
constexpr size_t MAX_CELLS_FOR_BASELINE = (size_t)2100 * 2100;

static void *create_scene(SceneContext *context, SceneArguments *)
{
    const World *world = &context->workspace.world;
    Explore *explore = memory_allocate_array(1, sizeof *explore);
    *explore = (Explore){
        .context = context,
        .session = {.workspace = &context->workspace},
        .pane = {.map = &world->map, .cursor = world->target, .focus = world->start},
    };
    walker_reset(&explore->walker, world->start);
    return explore;
}

/* Makes the workspace's query run from the walker to the cursor. */
static void set_query(Explore *explore, bool keeps_start)
{
    /* Asked for the target that it has just reached, the walker repeats that trip. */
    World *world = &explore->context->workspace.world;
    bool is_repeat = point_equals(explore->walker.cell, world->target) &&
                     point_equals(explore->pane.cursor, world->target);
    if (keeps_start || is_repeat)
        walker_reset(&explore->walker, world->start);
    world->start = explore->walker.cell;
    world->target = explore->pane.cursor;
}

static bool is_traveling(const Explore *explore)
{
    return explore->phase == EXPLORE_SEARCHING || explore->phase == EXPLORE_WALKING;
}

static bool is_in_lesson(const Explore *explore)
{
    return explore->context->workspace.lesson_index != NO_LESSON;
}

static void destroy_scene(void *state)
{
    Explore *explore = state;
    set_query(explore, is_traveling(explore) || is_in_lesson(explore));
    search_session_free(&explore->session);
    walker_free(&explore->walker);
    free(explore);
}

static void enter_phase(Explore *explore, ExplorePhase phase)
{
    explore->phase = phase;
    explore->phase_time_ms = 0;
}

static void clear_trip(Explore *explore)
{
    search_session_clear(&explore->session);
    walker_clear_path(&explore->walker);
    explore->is_straight_line = false;
    enter_phase(explore, EXPLORE_IDLE);
}

/* In a lesson every trip has the lesson's start, so that the trips are comparable. */
static void prepare_trip(Explore *explore)
{
    clear_trip(explore);
    set_query(explore, is_in_lesson(explore));
    explore->follows_walker = true;
    explore->pane.focus = explore->walker.cell;
}

static void start_walker(Explore *explore)
{
    double cost = path_compute_cost(&explore->walker.path, &explore->context->workspace.grid);
    explore->cost_per_ms = fmax(1 / MS_PER_COST, cost / MAX_WALK_MS);
    enter_phase(explore, walker_is_moving(&explore->walker) ? EXPLORE_WALKING : EXPLORE_IDLE);
}

static void start_search(Explore *explore)
{
    const Workspace *workspace = &explore->context->workspace;
    SearchConfig config = workspace->config;
    prepare_trip(explore);
    search_session_start_side(&explore->session, 0, config, false);
    enter_phase(explore, EXPLORE_SEARCHING);

    if (map_get_index_count(&workspace->world.map) <= MAX_CELLS_FOR_BASELINE)
        search_session_start_reference(
            &explore->session,
            search_config_with_algorithm(config, ALGORITHMS[config.algorithm].baseline));
    else if (!search_config_is_optimal(config, &workspace->world.rules))
        search_session_start_reference(&explore->session, SEARCH_CONFIG_FASTEST);
}

static void start_straight_line(Explore *explore)
{
    const Workspace *workspace = &explore->context->workspace;
    prepare_trip(explore);
    path_append_cell(&explore->walker.path, workspace->world.start);
    path_append_line(&explore->walker.path, &workspace->grid, workspace->world.target);
    explore->is_straight_line = true;
    search_session_start_reference(&explore->session, SEARCH_CONFIG_FASTEST);
    start_walker(explore);
}

static void advance_walker(Explore *explore, double cost)
{
    walker_advance(&explore->walker, &explore->context->workspace.grid, cost);
    if (explore->follows_walker)
        explore->pane.focus = explore->walker.cell;
    if (!walker_is_moving(&explore->walker))
        enter_phase(explore, EXPLORE_ARRIVING);
}

static void skip_animation(Explore *explore)
{
    if (explore->phase == EXPLORE_SEARCHING)
        explore->session.sides[0].target_step = PLAYBACK_LAST_STEP;
    else if (explore->phase == EXPLORE_WALKING)
        advance_walker(explore, INFINITY);
}

static void cancel_trip(Explore *explore)
{
    if (explore->phase == EXPLORE_SEARCHING)
        scene_set_status(explore->context, "The search is cancelled.");
    else if (!is_traveling(explore))
        explore->context->workspace.lesson_index = NO_LESSON;
    clear_trip(explore);
}

/* A change of rules invalidates the trip on the screen, and restarts one that is under way. */
static void handle_setting_change(Explore *explore, const Command *command)
{
    bool is_plan = command->action == ACTION_SELECT_ALGORITHM;
    if (!is_plan && !is_traveling(explore))
        clear_trip(explore);
    else if (!is_plan && explore->is_straight_line)
        start_straight_line(explore);
    else
        start_search(explore);
}

static void add_bindings(const void *, KeyMap *keymap)
{
    static const Binding BINDINGS[] = {
        {{CODE_CLICK}, ACTION_CLICK, .help = "left: UCS, right: A*", .label = "Click"},
        {{CODE_ENTER}, .action = ACTION_ACCEPT},
        {{'s'}, ACTION_WALK_STRAIGHT, .help = "walk the straight line"},
        {{' '}, ACTION_SKIP, .help = "skip the animation"},
        {{CODE_ESCAPE}, ACTION_BACK, .help = "cancel; leave the tour"},
        {},
    };
    workspace_controls_add_search_bindings(keymap, true);
    keymap_add_table(keymap, BINDINGS);
    keymap_add_pointer(keymap, "move the target (or hjkl)", "target");
    workspace_controls_add_map_bindings(keymap, true);
}

static bool handle_command(void *state, const Command *command)
{
    Explore *explore = state;
    SearchConfig *config = &explore->context->workspace.config;
    switch (command->action) {
    case ACTION_CLICK:
    case ACTION_RIGHT_CLICK:
        if (map_pane_follow_mouse(&explore->pane, command)) {
            config->algorithm = command->action == ACTION_CLICK ? ALGORITHM_UCS : ALGORITHM_ASTAR;
            start_search(explore);
        }
        return true;
    case ACTION_ACCEPT:
        start_search(explore);
        return true;
    case ACTION_WALK_STRAIGHT:
        start_straight_line(explore);
        return true;
    case ACTION_SKIP:
        skip_animation(explore);
        return true;
    case ACTION_BACK:
        cancel_trip(explore);
        return true;
    default:
        break;
    }
    if (map_pane_handle_command(&explore->pane, command))
        explore->follows_walker &= command->action == ACTION_ZOOM;
    else if (workspace_controls_apply_command(explore->context, config, command))
        handle_setting_change(explore, command);
    else
        return false;
    return true;
}

static int get_frame_interval_ms(const void *state)
{
    const Explore *explore = state;
    return explore->phase == EXPLORE_IDLE ? 0 : scene_get_animation_interval_ms(explore->context);
}

/* The frontier crosses the visible cells at a steady speed, and then accelerates over the rest. */
static void advance_search(Explore *explore)
{
    Playback *playback = &explore->session.sides[0];
    SearchSnapshot search = search_session_get_snapshot(&explore->session, 0);
    if (search.status == PLAN_PREPARING)
        explore->phase_time_ms = 0;
    if (playback->target_step == PLAYBACK_LAST_STEP)
        return;
    const Viewport *viewport = &explore->pane.viewport;
    double cells_per_pixel =
        pow((double)viewport->cell_stride / max_int(viewport->cell_size, 1), 2);
    double cell_count = (double)explore->pane.map->width * explore->pane.map->height;
    double visible_count =
        fmin(2.0 * viewport->area.width * viewport->area.height * cells_per_pixel, cell_count);
    double fraction = (double)explore->phase_time_ms / SEARCH_ANIMATION_MS;
    double step =
        visible_count * fraction * fraction + (cell_count - visible_count) * pow(fraction, 6);
    playback->target_step = fraction < 1 ? (size_t)step + 1 : PLAYBACK_LAST_STEP;
}

static void update_scene(void *state, int elapsed_ms)
{
    Explore *explore = state;
    explore->phase_time_ms += elapsed_ms;
    if (explore->phase == EXPLORE_SEARCHING)
        advance_search(explore);
    else if (explore->phase == EXPLORE_WALKING)
        advance_walker(explore, elapsed_ms * explore->cost_per_ms);
    else if (explore->phase_time_ms >= EXPLORE_ARRIVAL_MS)
        enter_phase(explore, EXPLORE_IDLE);
}

static bool run_tasks(void *state, size_t budget)
{
    Explore *explore = state;
    bool has_tasks = search_session_run_tasks(&explore->session, budget);
    SearchSnapshot search = search_session_get_snapshot(&explore->session, 0);
    if (explore->phase == EXPLORE_SEARCHING && snapshot_is_finished(&search)) {
        walker_follow_path(&explore->walker, search.path);
        start_walker(explore);
    }
    return has_tasks;
}

const SceneOps EXPLORE_SCENE = {
    .name = "explore",
    .uses_workspace = true,
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = explore_view_render,
    .transfer_view = explore_transfer_view,
    .get_frame_interval_ms = get_frame_interval_ms,
    .update = update_scene,
    .run_tasks = run_tasks,
};
