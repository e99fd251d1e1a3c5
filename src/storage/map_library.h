/*
 * The player's own maps, in the state directory. maps.list has the paths of the maps that were
 * saved in the editor. unsaved/ has a copy of each map whose game was terminated before a save.
 */
#ifndef BAYOU_STORAGE_MAP_LIBRARY_H
#define BAYOU_STORAGE_MAP_LIBRARY_H

#include <limits.h>

#include "map/world.h"

constexpr int MAP_LIBRARY_MAX_COUNT = 20;

/* A zeroed MapLibrary is empty. */
typedef struct {
    char *paths[MAP_LIBRARY_MAX_COUNT]; /* absolute, and the latest first */
    int count;
} MapLibrary;

/* Omits files that no longer exist. */
void map_library_load(MapLibrary *library);
void map_library_free(MapLibrary *library);

/* Lists the existing file `path` first. If the list cannot be stored, it lasts for this run. */
void map_library_add_path(MapLibrary *library, const char *path);

/* Writes a new file in unsaved/, and its name to `path`. */
[[nodiscard]] bool map_library_write_unsaved(const World *world, char path[static PATH_MAX],
                                             Error *error);

/* Finds the latest file in unsaved/. */
[[nodiscard]] bool map_library_find_unsaved(char path[static PATH_MAX]);

#endif
