#include "app/map_loader.h"

#include <assert.h>
#include <string.h>

#include "app/scene_registry.h"
#include "app/watch_scene.h"
#include "formats/map_file.h"
#include "render/label.h"
#include "ui/frame.h"
#include "ui/lessons.h"

/* Generating this many cells takes about as long as one expansion. */
constexpr size_t CELLS_PER_EXPANSION = 8;

/* Completes a map that fills a window, so that it needs no progress message. */
constexpr size_t INITIAL_BUDGET = 8192;

void map_loader_free(MapLoader *loader)
{
    generator_free(&loader->generator);
}

/* Scenes point into the workspace, so they are closed before it changes. */
static void replace_world(MapLoader *loader, World *world)
{
    SceneContext *context = loader->context;
    scene_stack_clear(loader->scenes);
    workspace_load_world(&context->workspace, world, context->screen_size);
    context->status_message = (Message){};
}

static void open_default_scene(MapLoader *loader)
{
    scene_stack_replace(loader->scenes, loader->context, DEFAULT_SCENE->name, (SceneArguments){});
}

bool map_loader_is_generating(const MapLoader *loader)
{
    return loader->generator.size.width > 0;
}

void map_loader_run_tasks(MapLoader *loader, size_t budget)
{
    Generator *generator = &loader->generator;
    for (size_t cell_count = 0; generator_run_slice(generator);
         cell_count += (size_t)generator->size.width) {
        if (cell_count / CELLS_PER_EXPANSION >= budget) {
            scene_set_status(loader->context, "Making a new map: %d%%. " KEY("Esc") " cancels.",
                             generator_get_percent(generator));
            return;
        }
    }
    World world;
    world_init(&world);
    world.rules = loader->context->workspace.world.rules;
    generator_finish_world(generator, &world);
    assignment_restrict_map(&loader->assignment, &world.map);
    world.has_target = false;
    replace_world(loader, &world);
    open_default_scene(loader);
}

static void start_generating(MapLoader *loader, MapStyle style, uint32_t seed)
{
    Size size = loader->fixed_size.width ? loader->fixed_size
                                         : frame_get_default_map_size(loader->context->screen_size);
    open_default_scene(loader);
    generator_init(&loader->generator, style, seed, size_clamp(size, loader->max_size));
    map_loader_run_tasks(loader, INITIAL_BUDGET);
}

static void open_seed(MapLoader *loader, const char *text)
{
    uint32_t seed = 0;
    if (text_parse_integer(text, UINT32_MAX, &seed))
        start_generating(loader, loader->context->workspace.world.style, seed);
    else
        scene_set_status(loader->context, "A seed is an integer from 0 to %u.", UINT32_MAX);
}

/* Loads the platform's map at `index`, or its unsaved map. */
static bool open_stored_map(MapLoader *loader, const Command *command, Error *error)
{
    Workspace *workspace = &loader->context->workspace;
    const PlatformOps *platform = &loader->context->platform;
    bool is_unsaved = command->action == ACTION_RESTORE_UNSAVED_MAP;
    World world;
    if (is_unsaved ? !platform->load_unsaved_map(platform->context, &world, error)
                   : !platform->load_map(platform->context, command->value, &world, error))
        return false;

    /* A map file does not store these. */
    world.rules.walker = workspace->world.rules.walker;
    world.rules.charge_enter = workspace->world.rules.charge_enter;
    world.rules.cut_corners = workspace->world.rules.cut_corners;
    replace_world(loader, &world);
    if (is_unsaved)
        edit_history_mark_unsaved(&workspace->history);
    open_default_scene(loader);
    return true;
}

static bool open_lesson(MapLoader *loader, int index, Error *error)
{
    Workspace *workspace = &loader->context->workspace;
    World world;
    if (!map_file_load_bundled(&world, LESSONS[index].map_name, error))
        return false;
    replace_world(loader, &world);
    workspace->lesson_index = index;
    workspace->config = LESSONS[index].config;
    workspace->overlay = OVERLAY_NONE;
    scene_stack_replace(loader->scenes, loader->context, LESSONS[index].scene_name,
                        (SceneArguments){});
    return true;
}

static void copy_watched_map(MapLoader *loader)
{
    SceneContext *context = loader->context;
    const Scene *scene = scene_stack_get_top(loader->scenes);
    assert(scene->ops == &WATCH_SCENE);
    World world;
    SearchConfig config;
    if (!watch_scene_take_query(scene->state, &world, &config)) {
        scene_set_status(context, "There is no map to copy now.");
        return;
    }
    replace_world(loader, &world);
    context->workspace.config = config;
    open_default_scene(loader);
    scene_set_status(context, "This copy is yours. " KEY("Enter") " plans the same route, and " KEY(
                                  "v") " watches again.");
}

void map_loader_execute_command(MapLoader *loader, const Command *command)
{
    SceneContext *context = loader->context;
    MapStyle style = context->workspace.world.style;
    Error error = {};
    if (command->action == ACTION_NEW_MAP)
        start_generating(loader, style, scene_generate_seed(context));
    else if (command->action == ACTION_NEXT_STYLE)
        start_generating(loader, (MapStyle)((style + 1) % STYLE_COUNT),
                         scene_generate_seed(context));
    else if (command->action == ACTION_OPEN_SEED)
        open_seed(loader, command->text);
    else if (command->action == ACTION_COPY_WATCHED_MAP)
        copy_watched_map(loader);
    else if (command->action == ACTION_OPEN_LESSON ? !open_lesson(loader, command->value, &error)
                                                   : !open_stored_map(loader, command, &error))
        scene_set_status(context, "%s", error.message);
}
