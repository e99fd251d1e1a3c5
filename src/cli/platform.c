#include "cli/platform.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "formats/bundled_maps.h"
#include "formats/map_file.h"
#include "os/clock.h"

static const char *get_map_name(void *context, int index)
{
    Platform *platform = context;
    if (index < platform->class_maps.count)
        return platform->class_maps.worlds[index]->name;
    index -= platform->class_maps.count;
    if (index >= platform->library.count)
        return BUNDLED_MAPS[index - platform->library.count].name;
    text_sanitize(platform->map_name, sizeof platform->map_name,
                  basename(platform->library.paths[index]));
    return platform->map_name;
}

static bool load_map(void *context, int index, World *world, Error *error)
{
    const Platform *platform = context;
    if (index < platform->class_maps.count) {
        class_maps_load_world(&platform->class_maps, index, world);
        return true;
    }
    index -= platform->class_maps.count;
    if (index < platform->library.count)
        return map_file_load(world, platform->library.paths[index], &(Legend){}, error);
    return map_file_load_bundled(world, BUNDLED_MAPS[index - platform->library.count].name, error);
}

/* No shell has expanded a path that is typed in the game. */
static const char *expand_home(char buffer[static PATH_MAX], const char *path)
{
    const char *home = strncmp(path, "~/", 2) == 0 ? getenv("HOME") : nullptr;
    text_format(buffer, PATH_MAX, "%s%s", home ? home : "", home ? path + 1 : path);
    return buffer;
}

static bool file_exists(void *, const char *path)
{
    return access(expand_home((char[PATH_MAX]){}, path), F_OK) == 0;
}

static bool save_map(void *context, const World *world, const char *path, Error *error)
{
    char full_path[PATH_MAX];
    if (!map_file_save(world, expand_home(full_path, path), MAP_AS_TEXT, error))
        return false;
    map_library_add_path(&((Platform *)context)->library, full_path);
    return true;
}

static bool load_unsaved_map(void *context, World *world, Error *error)
{
    Platform *platform = context;
    platform->is_unsaved_map_restored =
        map_file_load(world, platform->unsaved_path, &(Legend){}, error);
    return platform->is_unsaved_map_restored;
}

static void delete_unsaved_map(void *context)
{
    unlink(((Platform *)context)->unsaved_path);
}

static bool save_record(void *context, GameRecord *record, Error *error)
{
    return scores_save_record(&((Platform *)context)->scores, record, clock_get_utc_date(), error);
}

static bool load_record(void *context, int64_t id, GameRecord *record, Error *error)
{
    return scores_load_record(&((Platform *)context)->scores, id, record, error);
}

static bool load_board(void *context, Board *board, Error *error)
{
    return scores_load_board(&((Platform *)context)->scores, board, clock_get_utc_date(), error);
}

PlatformOps platform_get_ops(Platform *platform, bool has_file_access)
{
    PlatformOps ops = {
        .context = platform,
        .get_map_name = get_map_name,
        .load_map = load_map,
        .save_record = save_record,
        .load_record = load_record,
        .load_board = load_board,
        .get_date = clock_get_utc_date,
    };
    if (has_file_access) {
        ops.file_exists = file_exists;
        ops.save_map = save_map;
        ops.load_unsaved_map = load_unsaved_map;
        ops.delete_unsaved_map = delete_unsaved_map;
    }
    return ops;
}
