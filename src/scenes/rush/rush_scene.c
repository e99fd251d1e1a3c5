#include "scenes/rush/rush_scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "scenes/rush/transfer.h"
#include "scenes/rush/view.h"

enum : int { ACTION_CLEAR_ROUTE = ACTION_FIRST_PRIVATE + 1 }; /* after the route editor's */

static HubClient *get_hub(const RushScene *scene)
{
    return &scene->match.context->hub;
}

static void save_result(RushScene *scene)
{
    GameRecord *record = &scene->match.record;
    const GameRecord *hub_result = &get_hub(scene)->result;
    if (scene->is_result_saved || scene->match.is_replay)
        return;
    if (scene->room_ticket && hub_result->input_count > 0) {
        record->seed = hub_result->seed;
        record->score = hub_result->score;
        for (size_t i = 0; i < hub_result->input_count; i++)
            record_append_input(record, hub_result->inputs[i]);
    } else if (!scene->room_ticket && rush_has_final_scores(&scene->rush.state)) {
        rush_fill_record(&scene->rush, scene->player_index, record);
    } else {
        return;
    }
    scene->is_result_saved = true;
    match_save_score(&scene->match, record->score);
}

/* Call after every change to the simulation's state. */
static void handle_state_change(RushScene *scene)
{
    const RushState *state = &scene->rush.state;
    rush_scene_update_map(scene);
    if (scene->match.is_replay)
        scene->player_index = rush_get_record_owner(&scene->match.record, state->round);

    /* The route that ran, with the straight end that the rules gave it, is the next draft. */
    const RushPlayer *walker = rush_scene_get_walker(scene);
    if (walker && state->phase >= RUSH_RUNNING)
        scene->editor.route = walker->route;
    save_result(scene);
}

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    RushScene *scene = memory_allocate_array(1, sizeof *scene);
    match_init(&scene->match, context, GAME_MODE_RUSH, arguments);
    if (scene->match.is_replay) {
        rush_init_replay(&scene->rush, &scene->match.record);
    } else if (context->hub.is_connected) {
        scene->room_ticket = hub_client_join_room(&context->hub);
        return scene;
    } else {
        rush_init(&scene->rush, scene->match.record.seed, false);
        scene->player_index = rush_add_player(&scene->rush, "you");
        rush_end_phase(&scene->rush);
    }
    handle_state_change(scene);
    return scene;
}

static void destroy_scene(void *state)
{
    RushScene *scene = state;
    if (scene->room_ticket) {
        save_result(scene);
        hub_client_leave_room(get_hub(scene), scene->room_ticket);
    }
    rush_free(&scene->rush);
    match_free(&scene->match);
    free(scene);
}

/* ---- Commands ---- */

static void add_bindings(const void *state, KeyMap *keymap)
{
    const RushScene *scene = state;
    RushPhase phase = scene->rush.state.phase;
    if (phase == RUSH_OVER || scene->match.is_replay)
        match_add_bindings(keymap, phase == RUSH_OVER);
    if (rush_scene_is_editing(scene)) {
        if (rush_scene_get_walker(scene)->is_ready) /* takes precedence, and has no hint */
            keymap_add_binding(keymap, (Binding){{CODE_ENTER, ' '}, .action = ACTION_ACCEPT});
        route_editor_add_bindings(keymap,
                                  route_is_complete(&scene->editor.route, &scene->rush.map.world));
        keymap_add_binding(
            keymap, (Binding){{'x'}, ACTION_CLEAR_ROUTE, 0, "clear the route", "clear", .rank = 5});
    } else if (phase != RUSH_OVER && (scene->match.is_replay || rush_scene_get_walker(scene))) {
        const char *hint = phase == RUSH_LOBBY ? "ready" : "go on";
        keymap_add_binding(
            keymap,
            (Binding){{CODE_ENTER, ' ', CODE_CLICK}, ACTION_ACCEPT, 0, hint, hint, .rank = 2});
    }
}

static void send_input(RushScene *scene, bool is_ready)
{
    RushInput input = {scene->rush.state.round, scene->rush.state.phase, scene->editor.route,
                       is_ready};
    if (scene->room_ticket) {
        hub_client_send_input(get_hub(scene), &input);
        return;
    }
    if (scene->match.is_replay)
        rush_end_phase(&scene->rush);
    else
        rush_apply_input(&scene->rush, scene->player_index, &input);
    handle_state_change(scene);
}

static bool edit_route(RushScene *scene, const Command *command)
{
    Route *route = &scene->editor.route;
    int previous_segment_count = route->segment_count;
    RouteEvent event = ROUTE_EVENT_EDITED;
    if (command->action == ACTION_CLEAR_ROUTE) {
        *route = (Route){};
        map_pane_set_cursor(&scene->editor.pane, scene->rush.map.world.start);
    } else {
        event = route_editor_handle_command(&scene->editor, scene->match.context, command);
    }

    /* Moving the cursor shows that the player is not idle, and leaves a ready player ready. */
    bool stays_ready = route->segment_count == previous_segment_count &&
                       scene->submitted_round_count > scene->rush.state.round;
    bool is_ready = event == ROUTE_EVENT_SUBMITTED || stays_ready;
    if (event != ROUTE_EVENT_NONE) {
        scene->submitted_round_count = scene->rush.state.round + is_ready;
        send_input(scene, is_ready);
    }
    return event != ROUTE_EVENT_NONE;
}

static bool handle_command(void *state, const Command *command)
{
    RushScene *scene = state;
    bool is_over = scene->rush.state.phase == RUSH_OVER;
    if (rush_scene_is_editing(scene))
        return edit_route(scene, command);
    if (is_over || command->action != ACTION_ACCEPT)
        return match_handle_command(&scene->match, command, is_over);
    send_input(scene, true);
    return true;
}

/* ---- Time ---- */

static int get_frame_interval_ms(const void *state)
{
    const RushScene *scene = state;
    const RushState *game = &scene->rush.state;
    int duration_ms = rush_get_phase_duration_ms(game);
    if (scene->match.is_paused || duration_ms == 0)
        return 0;

    /* Many walkers change more cells than one, so fewer frames fit in a network's bandwidth. */
    const SceneContext *context = scene->match.context;
    if (game->phase == RUSH_RUNNING)
        return scene_get_animation_interval_ms(context) * (context->is_remote ? 3 : 2) / 2;

    /* Until the countdown's next whole second. */
    int remaining_ms = duration_ms - game->phase_elapsed_ms;
    return remaining_ms > 0 ? (remaining_ms - 1) % 1000 + 1 : 1000;
}

/* Between the hub's messages, only the phase's clock runs here. */
static void follow_hub(RushScene *scene, int elapsed_ms)
{
    HubClient *hub = get_hub(scene);
    RushState *state = &scene->rush.state;
    state->phase_elapsed_ms =
        min_int(state->phase_elapsed_ms + elapsed_ms, rush_get_phase_duration_ms(state));
    if (hub->room && hub->room_version != scene->room_version) {
        scene->room_version = hub->room_version;
        scene->player_index = hub->room->player_index;
        *state = hub->room->state;
        scene->match.record.seed = state->seed;
        handle_state_change(scene);
    }
    save_result(scene);
    if (hub->is_connected)
        return;
    if (scene->is_result_saved && rush_has_final_scores(state)) {
        state->phase = RUSH_OVER;
    } else {
        scene->match.context->transition = (Transition){TRANSITION_REPLACE, RUSH_SCENE.name, {}};
        scene_set_status(scene->match.context,
                         "The server lost its rooms, so this is a new game against bots.");
    }
}

static void update_scene(void *state, int elapsed_ms)
{
    RushScene *scene = state;
    if (scene->room_ticket)
        follow_hub(scene, elapsed_ms);
    else if (rush_step(&scene->rush, elapsed_ms))
        handle_state_change(scene);
}

static bool is_shared(const void *state)
{
    return ((const RushScene *)state)->room_ticket != 0;
}

static const char *get_leave_warning(const void *state)
{
    const RushScene *scene = state;
    if (scene->match.is_replay || scene->is_result_saved)
        return nullptr;
    bool has_started = scene->editor.route.segment_count > 0 ||
                       scene->rush.state.players[scene->player_index].score > 0;
    return has_started ? "Leave the rush? Its score will be lost." : nullptr;
}

static World *get_world(void *state)
{
    RushScene *scene = state;
    return rush_scene_is_joining(scene) ? nullptr : &scene->rush.map.world;
}

const SceneOps RUSH_SCENE = {
    .name = "rush",
    .entries = {{MENU_PLAY, "rush the bridges", '3', .hint = "rush"}},
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = rush_view_render,
    .transfer_view = rush_transfer_view,
    .get_world = get_world,
    .get_frame_interval_ms = get_frame_interval_ms,
    .update = update_scene,
    .is_shared = is_shared,
    .get_leave_warning = get_leave_warning,
};
