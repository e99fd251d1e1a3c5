#include "app/mirror.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "app/scene_registry.h"
#include "base/memory.h"
#include "ui/lessons.h"
#include "ui/view_transfer.h"

constexpr size_t SCENE_NAME_SIZE = 16;

/* ---- Both sides ---- */

static void transfer_workspace(Codec *codec, Workspace *workspace)
{
    World *world = &workspace->world;
    map_transfer_cell(codec, &world->map, &world->start);
    map_transfer_cell(codec, &world->map, &world->target);
    view_transfer_config(codec, &workspace->config);
    CODEC_TRANSFER(codec, workspace->overlay, 0, OVERLAY_COUNT - 1);
    codec_transfer_int(codec, &workspace->lesson_index, NO_LESSON, LESSON_COUNT - 1);
    codec_transfer_uint32(codec, &workspace->history.revision);
    codec_transfer_uint32(codec, &workspace->history.saved_revision);
}

/* Sanitizing would remove the KEY() delimiters. Any bytes are safe in a label. */
static void transfer_status(Codec *codec, Message *status)
{
    size_t length = strlen(status->text);
    CODEC_TRANSFER(codec, length, 0, (int64_t)sizeof status->text - 1);
    codec_transfer_bytes(codec, status->text, length);
    status->text[length] = '\0';
}

/* The part of a frame that follows the name of the scene. */
static void transfer_view(Codec *codec, SceneContext *context, Scene scene, Message *status)
{
    transfer_workspace(codec, &context->workspace);
    transfer_status(codec, status);
    codec_transfer_uint32(codec, &context->animation_time_ms);
    scene.ops->transfer_view(codec, scene.state);
}

/* ---- The presenter ---- */

void mirror_write_base(Codec *codec, SceneContext *context)
{
    world_transfer(codec, &context->workspace.world);
}

void mirror_write_frame(Codec *codec, SceneContext *context, Scene scene)
{
    char name[SCENE_NAME_SIZE];
    text_format(name, sizeof name, "%s", scene.ops->name);
    codec_transfer_text(codec, name, sizeof name);
    bool is_notice = strcmp(context->status_message.text, context->notice.text) == 0;
    Message status = is_notice ? (Message){} : context->status_message;
    transfer_view(codec, context, scene, &status);
}

/* ---- The watcher ---- */

static bool discard_record(void *, GameRecord *, Error *)
{
    return true;
}

static bool load_empty_board(void *, Board *, Error *)
{
    return true;
}

void mirror_init(Mirror *mirror)
{
    *mirror = (Mirror){
        .context = {.platform = {.save_record = discard_record, .load_board = load_empty_board},
                    .workspace.config = SEARCH_CONFIG_DEFAULT,
                    .seed_rng = rng_create(0, 0)}};
}

static void close_scene(Mirror *mirror)
{
    if (mirror->scene.state)
        mirror->scene.ops->destroy(mirror->scene.state);
    mirror->scene = (Scene){};
}

void mirror_free(Mirror *mirror)
{
    close_scene(mirror);
    workspace_free(&mirror->context.workspace);
}

static bool have_equal_dimensions(const Map *a, const Map *b)
{
    return a->width == b->width && a->height == b->height && a->palette_size == b->palette_size;
}

void mirror_read_base(Mirror *mirror, const uint8_t *bytes, size_t size)
{
    Workspace *workspace = &mirror->context.workspace;
    Codec codec = codec_create_reader(bytes, size);
    World world;
    world_transfer(&codec, &world);
    if (!codec_is_complete(&codec)) {
        world_free(&world);
        mirror_free(mirror);
        mirror_init(mirror);
    } else if (have_equal_dimensions(&world.map, &workspace->world.map)) {
        /* The scene stays open, so that an edit does not scroll the watcher's view. */
        world_free(&workspace->world);
        workspace->world = world;
        workspace_update_rules(workspace);
        workspace_update_rows(workspace, (RowRange){0, world.map.height - 1});
    } else {
        close_scene(mirror);
        workspace_load_world(workspace, &world, mirror->context.screen_size);
    }
}

void mirror_read_frame(Mirror *mirror, const uint8_t *bytes, size_t size)
{
    SceneContext *context = &mirror->context;
    Codec codec = codec_create_reader(bytes, size);
    char name[SCENE_NAME_SIZE];
    codec_transfer_text(&codec, name, sizeof name);
    const SceneOps *ops = scene_registry_find_scene(name);
    if (ops != mirror->scene.ops) {
        close_scene(mirror);
        if (ops && ops->transfer_view && context->workspace.world.map.tiles)
            mirror->scene = (Scene){ops, ops->create(context, &(SceneArguments){})};
    }
    if (mirror->scene.state)
        transfer_view(&codec, context, mirror->scene, &mirror->status_message);
    if (!mirror->scene.state || !codec_is_complete(&codec))
        close_scene(mirror);
}

void mirror_render(Mirror *mirror, const SceneContext *watcher, Canvas *canvas)
{
    SceneContext *context = &mirror->context;
    context->screen_size = watcher->screen_size;
    context->capabilities = watcher->capabilities;
    context->hub.is_connected = watcher->hub.is_connected;
    context->hub.status = watcher->hub.status;
    context->hub.request = watcher->hub.request;
    context->status_message =
        watcher->status_message.text[0] ? watcher->status_message : mirror->status_message;
    mirror->scene.ops->render(mirror->scene.state, canvas);
}

static World *get_scene_world(Scene scene)
{
    return scene.ops->get_world ? scene.ops->get_world(scene.state) : nullptr;
}

bool mirror_has_world(const Mirror *mirror)
{
    return mirror->scene.ops &&
           (mirror->scene.ops->uses_workspace || get_scene_world(mirror->scene));
}

static void copy_world(World *copy, World *world)
{
    uint8_t *bytes = memory_allocate_array(HUB_MAX_BASE_SIZE, 1);
    Codec writer = codec_create_writer(bytes, HUB_MAX_BASE_SIZE);
    world_transfer(&writer, world);
    Codec reader = codec_create_reader(bytes, writer.offset);
    world_transfer(&reader, copy);
    free(bytes);
}

void mirror_take_world(Mirror *mirror, World *copy)
{
    assert(mirror_has_world(mirror));
    World *scene_world = get_scene_world(mirror->scene);
    if (scene_world)
        copy_world(copy, scene_world);

    /* A scene leaves its latest query in the workspace when it closes. */
    close_scene(mirror);
    if (!scene_world)
        copy_world(copy, &mirror->context.workspace.world);
}
