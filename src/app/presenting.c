#include "app/presenting.h"

#include <stdlib.h>

#include "app/mirror.h"
#include "app/watch_scene.h"
#include "base/memory.h"
#include "render/label.h"
#include "ui/item_list.h"

constexpr int LIST_WIDTH = 30;

/* ---- Presenting ---- */

void presenting_toggle(App *app)
{
    SceneContext *context = &app->context;
    app->published_revision = 0;
    if (context->hub.request.is_presenting) {
        hub_client_stop_presenting(&context->hub);
        scene_set_notice(context, "You have stopped presenting.");
    } else if (hub_client_start_presenting(&context->hub)) {
        scene_set_notice(context,
                         "You are presenting: anyone here can watch you. " KEY("P") " stops.");
    } else {
        scene_set_notice(context, "No more people can present here at the moment.");
    }
}

static bool publish_base(App *app)
{
    SceneContext *context = &app->context;
    if (app->published_revision == context->workspace.grid.revision)
        return true;
    app->published_revision = context->workspace.grid.revision;
    uint8_t *bytes = memory_allocate_array(HUB_MAX_BASE_SIZE, 1);
    Codec codec = codec_create_writer(bytes, HUB_MAX_BASE_SIZE);
    mirror_write_base(&codec, context);
    bool is_published =
        codec_is_complete(&codec) && hub_client_publish_base(&context->hub, bytes, codec.offset);
    free(bytes);
    return is_published;
}

/* A presenter who watches someone else goes on showing the scene underneath. */
static bool publish_frame(App *app)
{
    const Scene *scene = scene_stack_get_top(&app->scenes);
    if (scene->ops == &WATCH_SCENE)
        scene--;
    if (!scene->ops->transfer_view)
        return false;
    uint8_t bytes[HUB_MAX_FRAME_SIZE];
    Codec codec = codec_create_writer(bytes, sizeof bytes);
    mirror_write_frame(&codec, &app->context, *scene);
    return codec_is_complete(&codec) &&
           hub_client_publish_frame(&app->context.hub, bytes, codec.offset);
}

void presenting_publish_view(App *app)
{
    SceneContext *context = &app->context;
    if (!context->hub.request.is_presenting)
        return;
    bool has_base = publish_base(app);
    if (has_base && publish_frame(app))
        return;
    hub_client_stop_presenting(&context->hub);
    scene_set_notice(context, "You have stopped presenting, because this %s.",
                     has_base ? "screen cannot be shown" : "map is too large to send");
}

/* ---- Watching ---- */

static bool handle_list_command(void *list, Command *command)
{
    return item_list_handle_command(list, command);
}

static void render_list(void *list, Canvas *canvas)
{
    Size size = {LIST_WIDTH, item_list_count_rows(list)};
    item_list_render(list, canvas, label_draw_box(canvas, size, "Watch"));
}

static void destroy_list(void *list)
{
    item_list_free(list);
    free(list);
}

static void open_presenter_list(SceneContext *context)
{
    static const DialogOps OPS = {false, item_list_add_bindings, handle_list_command, render_list,
                                  destroy_list};
    const HubStatus *status = &context->hub.status;
    ItemList *list = memory_allocate_array(1, sizeof *list);
    for (int i = 0; i < status->presenter_count; i++)
        item_list_append(list, status->presenters[i].name, ACTION_WATCH,
                         (int)status->presenters[i].id);
    dialog_stack_push(&context->dialogs, &OPS, list);
}

void presenting_watch(App *app, uint32_t presenter_id)
{
    SceneContext *context = &app->context;
    const HubStatus *status = &context->hub.status;
    if (presenter_id == 0 && status->presenter_count == 0) {
        scene_set_notice(context, "Nobody else is presenting.");
        return;
    }
    if (presenter_id == 0 && status->presenter_count > 1) {
        open_presenter_list(context);
        return;
    }
    if (scene_stack_get_top(&app->scenes)->ops == &WATCH_SCENE)
        scene_stack_pop(&app->scenes);
    const Scene *scene = scene_stack_get_top(&app->scenes);
    scene->ops->handle_command(scene->state, &(Command){.action = ACTION_LOSE_FOCUS});
    SceneArguments arguments = {.presenter_id =
                                    presenter_id ? presenter_id : status->presenters[0].id};
    scene_stack_push(&app->scenes, context, &WATCH_SCENE, &arguments);
}
