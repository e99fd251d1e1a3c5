#include "scenes/race/race_scene.h"

#include "base/memory.h"
#include "planning/step_losses.h"
#include "scenes/race/transfer.h"
#include "scenes/race/view.h"

constexpr int REPLAY_SEGMENT_MS = 400;
constexpr int REPLAY_REVIEW_MS = 2500;

static void save_score(RaceScene *scene)
{
    SceneContext *context = scene->match.context;
    match_save_score(&scene->match, race_get_score(&scene->race, 0));
    if (context->store_error.code != ERROR_NONE && !scene->match.is_replay)
        scene_set_status(context, "Your score is not stored: %s", context->store_error.message);
}

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    RaceScene *scene = memory_allocate_array(1, sizeof *scene);
    match_init(&scene->match, context, GAME_MODE_RACE, arguments);
    race_init(&scene->race, scene->match.record.seed, 1);
    route_editor_init(&scene->editor, &scene->race.world, &scene->race.grid);

    /* The daily race is stored at its start, so that leaving gives no second attempt. */
    if (scene->match.record.is_daily)
        save_score(scene);
    if (scene->match.is_practice)
        scene_set_status(context,
                         "This is practice: the daily race counts only your first attempt.");
    return scene;
}

static void destroy_scene(void *state)
{
    RaceScene *scene = state;
    free(scene->step_losses);
    race_free(&scene->race);
    match_free(&scene->match);
    free(scene);
}

static void apply_input(RaceScene *scene, InputEvent input)
{
    Race *race = &scene->race;
    if (race_apply_input(race, 0, input) && race->phase == RACE_RUNNING) {
        free(scene->step_losses);
        scene->step_losses = path_compute_step_losses(&race->grid, &race->players[0].walker.path);
    }
}

static void submit_route(RaceScene *scene)
{
    const Route *route = &scene->editor.route;
    for (int i = 0; i < route->segment_count; i++) {
        InputEvent input = {scene->race.round, route->waypoints[i]};
        apply_input(scene, input);
        record_append_input(&scene->match.record, input);
    }
    if (scene->race.round == RACE_ROUND_COUNT - 1 || scene->match.record.is_daily)
        save_score(scene);
}

static void skip_phase(RaceScene *scene)
{
    race_skip_phase(&scene->race);
    scene->pending_ms = 0;
    if (scene->race.phase == RACE_PLANNING)
        route_editor_init(&scene->editor, &scene->race.world, &scene->race.grid);
}

static void advance_replay(RaceScene *scene)
{
    Match *match = &scene->match;
    if (scene->race.phase != RACE_PLANNING || match->input_index == match->record.input_count) {
        skip_phase(scene);
        return;
    }
    apply_input(scene, match->record.inputs[match->input_index++]);
    scene->editor.route = scene->race.players[0].route;
    map_pane_set_cursor(&scene->editor.pane,
                        route_get_end(&scene->editor.route, &scene->race.world));
    scene->pending_ms = 0;
}

static void add_bindings(const void *state, KeyMap *keymap)
{
    const RaceScene *scene = state;
    RacePhase phase = scene->race.phase;
    if (phase == RACE_OVER || scene->match.is_replay)
        match_add_bindings(keymap, phase == RACE_OVER);
    else if (phase == RACE_PLANNING)
        route_editor_add_bindings(keymap,
                                  route_is_complete(&scene->editor.route, &scene->race.world));
    if (phase != RACE_OVER)
        keymap_add_binding(
            keymap,
            (Binding){
                {CODE_ENTER, ' ', CODE_CLICK}, ACTION_ACCEPT, 0, "go on", "go on", .rank = 2});
}

static bool handle_command(void *state, const Command *command)
{
    RaceScene *scene = state;
    RacePhase phase = scene->race.phase;
    if (phase == RACE_PLANNING && !scene->match.is_replay) {
        RouteEvent event =
            route_editor_handle_command(&scene->editor, scene->match.context, command);
        if (event == ROUTE_EVENT_SUBMITTED)
            submit_route(scene);
        return event != ROUTE_EVENT_NONE;
    }
    if (phase == RACE_OVER || command->action != ACTION_ACCEPT)
        return match_handle_command(&scene->match, command, phase == RACE_OVER);
    if (scene->match.is_replay)
        advance_replay(scene);
    else
        skip_phase(scene);
    return true;
}

static int get_frame_interval_ms(const void *state)
{
    const RaceScene *scene = state;
    RacePhase phase = scene->race.phase;
    bool is_moving = phase == RACE_RUNNING || (scene->match.is_replay && phase != RACE_OVER);
    return is_moving && !scene->match.is_paused
               ? scene_get_animation_interval_ms(scene->match.context)
               : 0;
}

static void update_scene(void *state, int elapsed_ms)
{
    RaceScene *scene = state;
    Race *race = &scene->race;
    scene->pending_ms += elapsed_ms;
    for (; race->phase == RACE_RUNNING && scene->pending_ms >= RACE_TICK_MS;
         scene->pending_ms -= RACE_TICK_MS)
        race_step(race);
    if (scene->match.is_replay &&
        scene->pending_ms >= (race->phase == RACE_REVIEW ? REPLAY_REVIEW_MS : REPLAY_SEGMENT_MS))
        advance_replay(scene);
}

static const char *get_leave_warning(const void *state)
{
    const RaceScene *scene = state;
    const Match *match = &scene->match;
    bool has_run_last_round = scene->race.players[0].scores[RACE_ROUND_COUNT - 1].cost > 0;
    if (match->is_replay || has_run_last_round)
        return nullptr;
    if (match->record.is_daily && !match->is_practice)
        return "Leave the race? Only your first attempt counts today.";
    bool has_started = match->record.input_count > 0 || scene->editor.route.segment_count > 0;
    return has_started ? "Leave the race? Its score will be lost." : nullptr;
}

static World *get_world(void *state)
{
    return &((RaceScene *)state)->race.world;
}

const SceneOps RACE_SCENE = {
    .name = "race",
    .entries = {{MENU_PLAY, "race the planner", '1', .hint = "race"},
                {MENU_PLAY, "today's race", .is_daily = true}},
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = race_view_render,
    .transfer_view = race_transfer_view,
    .get_world = get_world,
    .get_frame_interval_ms = get_frame_interval_ms,
    .update = update_scene,
    .get_leave_warning = get_leave_warning,
};
