#include "scenes/chase/chase_scene.h"

#include "base/memory.h"
#include "scenes/chase/transfer.h"
#include "scenes/chase/view.h"

constexpr int REPLAY_READY_MS = 700;

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    ChaseScene *scene = memory_allocate_array(1, sizeof *scene);
    match_init(&scene->match, context, GAME_MODE_CHASE, arguments);
    chase_init(&scene->chase, scene->match.record.seed, 1);
    scene->pane.map = &scene->chase.world.map;
    return scene;
}

static void save_final_score(ChaseScene *scene)
{
    scene->match.is_paused = false;
    if (scene->chase.score > 0)
        match_save_score(&scene->match, scene->chase.score);
}

/* A zero vector resigns. So does the last input that a record can hold. */
static void apply_input(ChaseScene *scene, Point vector)
{
    GameRecord *record = &scene->match.record;
    InputEvent input = {scene->chase.tick_count,
                        record->input_count + 1 < RECORD_MAX_INPUTS ? vector : (Point){}};
    if (scene->match.is_replay || !chase_apply_input(&scene->chase, 0, input))
        return;
    record_append_input(record, input);
    if (scene->chase.phase == CHASE_OVER)
        save_final_score(scene);
}

static void destroy_scene(void *state)
{
    ChaseScene *scene = state;
    apply_input(scene, (Point){});
    chase_free(&scene->chase);
    match_free(&scene->match);
    free(scene);
}

static void add_bindings(const void *state, KeyMap *keymap)
{
    const ChaseScene *scene = state;
    bool is_over = scene->chase.phase == CHASE_OVER;
    if (!is_over && !scene->match.is_replay) {
        keymap_add_arrows(keymap, "steer (or hjkl)", "steer");
        for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
            keymap_add_binding(
                keymap, (Binding){{CODE_SHIFT_RIGHT + i, "LJHK"[i]}, ACTION_MOVE, .value = i});
    }
    match_add_bindings(keymap, is_over);
}

static bool handle_command(void *state, const Command *command)
{
    ChaseScene *scene = state;
    const Chase *chase = &scene->chase;
    bool is_playing = chase->phase != CHASE_OVER && !scene->match.is_replay;
    if (is_playing && command->action == ACTION_MOVE) {
        scene->match.is_paused = false;
        apply_input(scene, DIRECTION_VECTORS[command->value]);
    } else if (is_playing && command->action == ACTION_BACK && chase->score > 0) {
        apply_input(scene, (Point){});
    } else if (is_playing && command->action == ACTION_LOSE_FOCUS) {
        scene->match.is_paused = chase->phase == CHASE_PLAYING;
    } else {
        return match_handle_command(&scene->match, command, chase->phase == CHASE_OVER);
    }
    return true;
}

static int get_frame_interval_ms(const void *state)
{
    const ChaseScene *scene = state;
    ChasePhase phase = scene->chase.phase;
    if (scene->match.is_paused || phase == CHASE_OVER ||
        (phase == CHASE_READY && !scene->match.is_replay))
        return 0;
    return scene->match.context->is_remote ? 2 * CHASE_TICK_MS : CHASE_TICK_MS;
}

static void advance_slide(Slide *slide, const Walker *walker)
{
    if (!point_equals(slide->cell, walker->cell))
        *slide = (Slide){walker->cell, 0};
    slide->tick_count = min_int(slide->tick_count + 1, CHASE_SLIDE_TICKS);
}

static void update_scene(void *state, int elapsed_ms)
{
    ChaseScene *scene = state;
    Chase *chase = &scene->chase;
    scene->pending_ms += elapsed_ms;
    if (chase->phase == CHASE_READY) {
        if (scene->pending_ms < REPLAY_READY_MS)
            return;
        scene->pending_ms = CHASE_TICK_MS;
    }
    for (; scene->pending_ms >= CHASE_TICK_MS; scene->pending_ms -= CHASE_TICK_MS) {
        if (scene->match.is_replay)
            chase_apply_recorded_inputs(chase, &scene->match.record, &scene->match.input_index);
        chase_step(chase);
        advance_slide(&scene->robot_slide, &chase->robots[0]);
        for (int i = 0; i < chase->alligator_count; i++)
            advance_slide(&scene->alligator_slides[i], &chase->alligators[i].walker);
    }
    if (chase->phase == CHASE_OVER)
        save_final_score(scene);
}

static const char *get_leave_warning(const void *state)
{
    const ChaseScene *scene = state;
    bool is_running = !scene->match.is_replay && scene->match.record.input_count > 0 &&
                      scene->chase.phase != CHASE_OVER;
    return is_running ? "Leave the chase? It ends with the score that you have now." : nullptr;
}

static World *get_world(void *state)
{
    return &((ChaseScene *)state)->chase.world;
}

const SceneOps CHASE_SCENE = {
    .name = "chase",
    .entries = {{MENU_PLAY, "chase: escape the alligators", '2', .hint = "chase"},
                {MENU_PLAY, "today's chase", .is_daily = true}},
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = chase_view_render,
    .transfer_view = chase_transfer_view,
    .get_world = get_world,
    .get_frame_interval_ms = get_frame_interval_ms,
    .update = update_scene,
    .get_leave_warning = get_leave_warning,
};
