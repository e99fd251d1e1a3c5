#include "app/app.h"

#include "app/bindings.h"
#include "app/key_bar.h"
#include "render/label.h"
#include "ui/frame.h"
#include "ui/hub_notices.h"

constexpr int SCENERY_INTERVAL_MS = 200;

/* A longer delay, such as a suspended process, must not let a game run on unseen. */
constexpr int MAX_UPDATE_MS = 250;

void app_init(App *app, const AppOptions *options, World *world)
{
    *app = (App){
        .context =
            {
                .platform = options->platform,
                .workspace = {.config = options->config},
                .screen_size = options->screen_size,
                .capabilities = options->capabilities,
                .is_remote = options->is_remote,
                .seed_rng = rng_create(options->seed, 0),
            },
        .map_loader = {&app->context, &app->scenes, options->fixed_map_size, options->max_map_size,
                       .assignment = options->assignment},
        .scenery_remaining_ms = APP_SCENERY_DURATION_MS,
    };
    workspace_load_world(&app->context.workspace, world, options->screen_size);
    scene_stack_apply_transition(&app->scenes, &app->context);
}

void app_free(App *app)
{
    dialog_stack_clear(&app->context.dialogs);
    scene_stack_clear(&app->scenes);
    map_loader_free(&app->map_loader);
    hub_client_free(&app->context.hub);
    workspace_free(&app->context.workspace);
}

static bool is_shared(const Scene *scene)
{
    return scene->ops->is_shared && scene->ops->is_shared(scene->state);
}

/* Returns 0 if the scene is still. A dialog pauses it, unless other people share it. */
static int get_scene_interval_ms(const App *app)
{
    const Scene *scene = scene_stack_get_top(&app->scenes);
    bool is_paused = app->context.dialogs.count > 0 && !is_shared(scene);
    return scene->ops->get_frame_interval_ms && !is_paused
               ? scene->ops->get_frame_interval_ms(scene->state)
               : 0;
}

/* Returns whether the scene requested a transition, which changes the stack. */
static bool update_scene(App *app, const Scene *scene, int elapsed_ms)
{
    scene->ops->update(scene->state, elapsed_ms);
    if (app->context.transition.kind == TRANSITION_NONE)
        return false;
    dialog_stack_clear(&app->context.dialogs);
    scene_stack_apply_transition(&app->scenes, &app->context);
    return true;
}

static void update_shared_scenes(App *app, int elapsed_ms)
{
    const SceneStack *stack = &app->scenes;
    for (int i = 0; i < stack->count; i++)
        if (is_shared(&stack->scenes[i]) && update_scene(app, &stack->scenes[i], elapsed_ms))
            return;
}

void app_update(App *app, int elapsed_ms)
{
    int step_ms = min_int(elapsed_ms, MAX_UPDATE_MS);
    bool is_moving = get_scene_interval_ms(app) > 0;
    app->scenery_remaining_ms = max_int(app->scenery_remaining_ms - elapsed_ms, 0);
    if (is_moving || app->scenery_remaining_ms > 0)
        app->context.animation_time_ms += (uint32_t)step_ms;
    const Scene *scene = scene_stack_get_top(&app->scenes);
    if (is_moving && !is_shared(scene))
        update_scene(app, scene, step_ms);
    else
        update_shared_scenes(app, elapsed_ms);
}

void app_handle_hub_change(App *app, const HubStatus *previous)
{
    update_shared_scenes(app, 0);
    KeyMap keymap = bindings_get_scene_keymap(scene_stack_get_top(&app->scenes), &app->context);
    const Binding *rush_binding = keymap_find_code(&keymap, '3');
    hub_notices_update(&app->context, previous,
                       rush_binding && rush_binding->action == ACTION_OPEN_SCENE);
}

bool app_run_tasks(App *app, size_t budget)
{
    if (map_loader_is_generating(&app->map_loader)) {
        map_loader_run_tasks(&app->map_loader, budget);
        return true;
    }
    const Scene *scene = scene_stack_get_top(&app->scenes);
    return scene->ops->run_tasks && scene->ops->run_tasks(scene->state, budget);
}

int app_get_timeout_ms(const App *app)
{
    int interval_ms = get_scene_interval_ms(app);
    if (interval_ms > 0)
        return interval_ms;
    if (app->scenery_remaining_ms > 0)
        return SCENERY_INTERVAL_MS - (int)(app->context.animation_time_ms % SCENERY_INTERVAL_MS);
    return APP_NO_TIMEOUT;
}

void app_render(App *app, Canvas *canvas)
{
    SceneContext *context = &app->context;
    canvas_reset(canvas, context->screen_size, context->capabilities);
    if (canvas->width < FRAME_MIN_SIZE.width || canvas->height < FRAME_MIN_SIZE.height) {
        label_draw_wrapped(canvas, (Point){0, 0}, canvas->width, COLOR_STRONG,
                           "Bayou needs a larger window.");
        return;
    }
    const Scene *scene = scene_stack_get_top(&app->scenes);
    scene->ops->render(scene->state, canvas);
    canvas_reset_clip(canvas);
    const Dialog *dialog = dialog_stack_get_top(&context->dialogs);
    if (dialog)
        dialog->ops->render(dialog->state, canvas);
    KeyMap keymap =
        dialog ? bindings_get_dialog_keymap(dialog) : bindings_get_scene_keymap(scene, context);
    key_bar_draw(canvas, &keymap);
}
