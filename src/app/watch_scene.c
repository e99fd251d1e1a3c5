#include "app/watch_scene.h"

#include <stdlib.h>

#include "app/mirror.h"
#include "base/memory.h"
#include "ui/frame.h"

typedef struct {
    SceneContext *context;
    Presenter presenter;
    Mirror mirror;
    uint32_t base_version, frame_version; /* of the latest that were read */
} WatchScene;

static void *create_scene(SceneContext *context, SceneArguments *arguments)
{
    const Presenter *presenter =
        hub_status_find_presenter(&context->hub.status, arguments->presenter_id);
    if (!presenter) {
        scene_set_notice(context, "That presentation has ended.");
        return nullptr;
    }
    WatchScene *scene = memory_allocate_array(1, sizeof *scene);
    *scene = (WatchScene){context, .presenter = *presenter};
    mirror_init(&scene->mirror);
    hub_client_start_watching(&context->hub, presenter->id);
    return scene;
}

static void destroy_scene(void *state)
{
    WatchScene *scene = state;
    hub_client_stop_watching(&scene->context->hub);
    mirror_free(&scene->mirror);
    free(scene);
}

static void add_bindings(const void *state, KeyMap *keymap)
{
    const WatchScene *scene = state;
    if (mirror_has_world(&scene->mirror))
        keymap_add_binding(keymap, (Binding){{'c'},
                                             ACTION_COPY_WATCHED_MAP,
                                             .help = "copy the map and the query",
                                             .hint = "copy this map",
                                             .rank = 1});
    keymap_add_binding(keymap, (Binding){{CODE_ESCAPE},
                                         ACTION_BACK,
                                         .help = "back to your own game",
                                         .hint = "stop watching",
                                         .rank = RANK_ESSENTIAL});
}

static bool handle_command(void *, const Command *)
{
    return false;
}

static bool is_shared(const void *)
{
    return true;
}

static void update_scene(void *state, int)
{
    WatchScene *scene = state;
    SceneContext *context = scene->context;
    const Presentation *watched = &context->hub.watched;
    if (context->hub.has_presentation_ended) {
        context->transition.kind = TRANSITION_POP;
        scene_set_notice(context, "%s has stopped presenting, so you are back in your own game.",
                         scene->presenter.name);
        return;
    }
    if (!watched->has_frame || watched->frame.version == scene->frame_version)
        return;
    if (watched->base.version != scene->base_version)
        mirror_read_base(&scene->mirror, watched->base.bytes, watched->base.size);
    mirror_read_frame(&scene->mirror, watched->frame.bytes, watched->frame.size);
    scene->base_version = watched->base.version;
    scene->frame_version = watched->frame.version;

    /* A watcher presses no key, so a message would otherwise hide the presenter's forever. */
    context->status_message = (Message){};
}

static void render_scene(void *state, Canvas *canvas)
{
    WatchScene *scene = state;
    if (scene->mirror.scene.ops) {
        mirror_render(&scene->mirror, scene->context, canvas);
        return;
    }
    Message message = message_format(scene->frame_version ? "%s's screen cannot be shown."
                                                          : "Waiting for %s's screen.",
                                     scene->presenter.name);
    frame_draw_title(canvas, scene->context, "", "");
    frame_draw_footer(canvas, scene->context, (Footer){.message = message.text});
}

bool watch_scene_take_query(void *state, World *world, SearchConfig *config)
{
    Mirror *mirror = &((WatchScene *)state)->mirror;
    if (!mirror_has_world(mirror))
        return false;
    mirror_take_world(mirror, world);
    *config = mirror->context.workspace.config;
    return true;
}

const SceneOps WATCH_SCENE = {
    .name = "watch",
    .create = create_scene,
    .destroy = destroy_scene,
    .add_bindings = add_bindings,
    .handle_command = handle_command,
    .render = render_scene,
    .update = update_scene,
    .is_shared = is_shared,
};
