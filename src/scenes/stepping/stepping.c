#include "scenes/stepping/stepping.h"

#include "base/memory.h"
#include "scenes/stepping/quiz.h"
#include "scenes/stepping/transfer.h"
#include "scenes/stepping/view.h"
#include "ui/workspace_controls.h"

/* The value of each of the first three is +1 or -1. */
enum : int {
    ACTION_STEP = ACTION_FIRST_PRIVATE,
    ACTION_STEP_TO_END,
    ACTION_CHANGE_SPEED,
    ACTION_TOGGLE_QUIZ
};

static const int STEP_RATES[] = {1, 2, 5, 20, 60, 200, 1000, 20000, 500000};

/* Up to this rate, the view follows the expanded cell. */
constexpr int READABLE_STEP_RATE = 5;
constexpr int COMPARISON_DURATION_S = 8;
constexpr size_t CATCH_UP_BUDGET = 1024;

/* Every side has the same target. One that finishes sooner waits at its end. */
static void seek_step(Stepping *stepping, size_t step)
{
    for (int side = 0; side < stepping->side_count; side++)
        stepping->session.sides[side].target_step = step;
}

/* Returns the target step, or the last step if the searches end before it. */
static size_t get_target_step(const Stepping *stepping)
{
    size_t target_step = stepping->session.sides[0].target_step;
    bool is_past_end = stepping_is_finished(stepping) && target_step > stepping_get_step(stepping);
    return is_past_end || target_step == PLAYBACK_LAST_STEP ? stepping_get_step(stepping)
                                                            : target_step;
}

static void restart_searches(Stepping *stepping)
{
    Workspace *workspace = &stepping->context->workspace;
    workspace->config = stepping->configs[0];
    search_session_clear(&stepping->session);
    bool is_any_optimal = false;
    for (int side = 0; side < stepping->side_count; side++) {
        search_session_start_side(&stepping->session, side, stepping->configs[side], true);
        is_any_optimal |=
            search_config_is_optimal(stepping->configs[side], &workspace->world.rules);
    }
    if (!is_any_optimal)
        search_session_start_reference(&stepping->session, SEARCH_CONFIG_FASTEST);
    stepping->pane.focus = workspace->world.start;
    stepping->is_playing = stepping->side_count > 1;
    stepping->step_accumulator = 0;
    stepping->focused_step = 0;
}

static void change_speed(Stepping *stepping, int sign)
{
    int index = 0;
    while (index + 1 < ARRAY_LENGTH(STEP_RATES) && STEP_RATES[index] < stepping->steps_per_second)
        index++;
    stepping->steps_per_second =
        STEP_RATES[clamp_int(index + sign, 0, ARRAY_LENGTH(STEP_RATES) - 1)];
}

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    const World *world = &context->workspace.world;
    SearchConfig config = context->workspace.config;
    bool is_comparison = arguments->variant == 1;
    Stepping *stepping = memory_allocate_array(1, sizeof *stepping);
    *stepping = (Stepping){
        .context = context,
        .session = {.workspace = &context->workspace},
        .configs = {config,
                    search_config_with_algorithm(config, ALGORITHMS[config.algorithm].baseline)},
        .side_count = is_comparison ? 2 : 1,
        .pane = {.map = &world->map,
                 .cursor = world->start,
                 .zoom = is_comparison ? ZOOM_WHOLE_MAP : ZOOM_CLOSE_UP,
                 .allows_close_up = !is_comparison},
        .steps_per_second = is_comparison
                                ? world->map.width * world->map.height / COMPARISON_DURATION_S
                                : READABLE_STEP_RATE,
    };
    change_speed(stepping, 0);
    restart_searches(stepping);
    return stepping;
}

static void destroy_scene(void *state)
{
    Stepping *stepping = state;
    search_session_free(&stepping->session);
    free(stepping);
}

static void add_bindings(const void *state, KeyMap *keymap)
{
    static const Binding BINDINGS[] = {
        {{'.'}, ACTION_STEP, +1, "step forward", "step", .rank = 2},
        {{','}, ACTION_STEP, -1, "step back", "back", .rank = 3},
        {{' ', 'p'}, ACTION_PAUSE, 0, "play or pause", "play", .rank = 4},
        {{'z'}, ACTION_ZOOM, 0, "next zoom", "zoom", .rank = 6},
        {{'+', '='}, ACTION_CHANGE_SPEED, +1, "faster, slower", "speed", 8, "+ -"},
        {{'-', '_'}, ACTION_CHANGE_SPEED, .value = -1},
        {{'<', CODE_HOME}, ACTION_STEP_TO_END, -1, "first step, last step", .label = "< >"},
        {{'>', CODE_END}, ACTION_STEP_TO_END, .value = +1},
        {{CODE_ENTER}, ACTION_ACCEPT, .help = "target the inspected cell"},
        {},
    };
    const Stepping *stepping = state;
    if (stepping->is_quiz)
        keymap_add_binding(
            keymap,
            (Binding){{CODE_ENTER}, ACTION_ACCEPT, 0, "answer (or click)", "answer", .rank = 1});
    if (stepping->side_count > 1)
        keymap_add_binding(
            keymap,
            (Binding){
                {CODE_TAB}, ACTION_SWITCH, 0, "choose the side to change", "side", .rank = 5});
    else
        keymap_add_binding(keymap, (Binding){{'n'},
                                             ACTION_TOGGLE_QUIZ,
                                             0,
                                             "quiz: which cell is next?",
                                             stepping->is_quiz ? "end quiz" : "quiz",
                                             .rank = 7});
    keymap_add_table(keymap, BINDINGS);
    keymap_add_pointer(keymap, "inspect a cell (or hjkl)", stepping->is_quiz ? "pick" : nullptr);
    workspace_controls_add_search_bindings(keymap, false);
    workspace_controls_add_map_bindings(keymap, false);
}

static void move_one_step(Stepping *stepping, int sign)
{
    size_t step = get_target_step(stepping);
    stepping->is_playing = false;
    seek_step(stepping, sign > 0 ? step + 1 : step - (step > 0));
}

static void toggle_playing(Stepping *stepping)
{
    bool restarts = !stepping->is_playing && stepping_is_finished(stepping);
    seek_step(stepping, restarts ? 0 : stepping_get_step(stepping));
    stepping->is_playing = !stepping->is_playing;
    stepping->is_quiz = false;
}

static void toggle_quiz(Stepping *stepping)
{
    stepping->is_quiz = !stepping->is_quiz;
    stepping->is_playing = false;
    stepping->answer_count = stepping->correct_answer_count = 0;
    seek_step(stepping, stepping_get_step(stepping));
    map_pane_set_cursor(&stepping->pane, stepping->pane.focus);
}

static void answer_quiz(Stepping *stepping)
{
    SearchSnapshot search = stepping_get_snapshot(stepping, 0);
    if (search.status != PLAN_SEARCHING)
        return;
    QuizVerdict verdict = quiz_judge_answer(&search, stepping->pane.cursor);
    stepping->context->status_message = verdict.explanation;
    stepping->answer_count++;
    stepping->correct_answer_count += verdict.is_correct;
    move_one_step(stepping, +1);
}

/* Accepting a cell answers the quiz, or else makes it the target. */
static void accept_cursor(Stepping *stepping)
{
    if (stepping->is_quiz) {
        answer_quiz(stepping);
        return;
    }
    stepping->context->workspace.world.target = stepping->pane.cursor;
    restart_searches(stepping);
}

static void follow_expanded_cell(Stepping *stepping)
{
    SearchSnapshot search = stepping_get_snapshot(stepping, stepping->selected_side);
    if (search.expanded_count == stepping->focused_step)
        return;
    stepping->focused_step = search.expanded_count;
    SearchStep step = snapshot_get_last_step(&search);
    bool is_readable = !stepping->is_playing || stepping->steps_per_second <= READABLE_STEP_RATE;
    if (is_readable || stepping->pane.zoom == ZOOM_CLOSE_UP)
        stepping->pane.focus = step.event_count > 0 ? step.events[0].node.cell : search.start;
    if (stepping->is_quiz)
        stepping->pane.cursor = stepping->pane.focus;
}

static bool run_tasks(void *state, size_t budget)
{
    Stepping *stepping = state;
    bool has_tasks = search_session_run_tasks(&stepping->session, budget);
    if (!playback_has_work(&stepping->session.sides[stepping->selected_side]))
        follow_expanded_cell(stepping);
    if (stepping_is_finished(stepping) && !has_tasks)
        stepping->is_playing = false;
    return has_tasks;
}

static bool handle_mouse(Stepping *stepping, const Command *command)
{
    MapPane *pane = &stepping->pane;
    if (stepping->side_count > 1 &&
        rect_contains_point(stepping->first_viewport.area, command->position))
        pane->viewport = stepping->first_viewport;
    if (!map_pane_follow_mouse(pane, command))
        return false;
    if (command->action == (stepping->is_quiz ? ACTION_CLICK : ACTION_RIGHT_CLICK))
        accept_cursor(stepping);
    return true;
}

static bool handle_command(void *state, const Command *command)
{
    Stepping *stepping = state;

    /* Several keys can arrive within one frame, and each must see the steps of those before it. */
    run_tasks(stepping, CATCH_UP_BUDGET);
    switch (command->action) {
    case ACTION_PAUSE:
        toggle_playing(stepping);
        return true;
    case ACTION_STEP:
        move_one_step(stepping, command->value);
        return true;
    case ACTION_STEP_TO_END:
        stepping->is_playing = false;
        seek_step(stepping, command->value > 0 ? PLAYBACK_LAST_STEP : 0);
        return true;
    case ACTION_CHANGE_SPEED:
        change_speed(stepping, command->value);
        return true;
    case ACTION_SWITCH:
        stepping->selected_side = (stepping->selected_side + 1) % stepping->side_count;
        return true;
    case ACTION_ACCEPT:
        accept_cursor(stepping);
        return true;
    default:
        break;
    }
    if (command->action == ACTION_TOGGLE_QUIZ ||
        (command->action == ACTION_BACK && stepping->is_quiz))
        toggle_quiz(stepping);
    else if (workspace_controls_apply_command(stepping->context,
                                              &stepping->configs[stepping->selected_side], command))
        restart_searches(stepping);
    else
        return handle_mouse(stepping, command) || map_pane_handle_command(&stepping->pane, command);
    return true;
}

static int get_frame_interval_ms(const void *state)
{
    const Stepping *stepping = state;
    return stepping->is_playing ? scene_get_animation_interval_ms(stepping->context) : 0;
}

static void update_scene(void *state, int elapsed_ms)
{
    Stepping *stepping = state;
    if (search_session_has_tasks(&stepping->session))
        return;
    stepping->step_accumulator += stepping->steps_per_second * (elapsed_ms / 1000.0);
    size_t step_count = (size_t)stepping->step_accumulator;
    stepping->step_accumulator -= (double)step_count;
    seek_step(stepping, get_target_step(stepping) + step_count);
}

const SceneOps STEPPING_SCENE = {
    .name = "stepping",
    .entries = {{MENU_LEARN, "step through a search", 'p', .hint = "step"},
                {MENU_LEARN, "compare two searches", 'c', .variant = 1}},
    .uses_workspace = true,
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = stepping_view_render,
    .transfer_view = stepping_transfer_view,
    .get_frame_interval_ms = get_frame_interval_ms,
    .update = update_scene,
    .run_tasks = run_tasks,
};
