/* The game's services on a real system: maps, files, scores and the date. */
#ifndef BAYOU_CLI_PLATFORM_H
#define BAYOU_CLI_PLATFORM_H

#include "storage/class_maps.h"
#include "storage/map_library.h"
#include "storage/scores.h"
#include "ui/platform.h"

/* The picker lists the class's maps, then the library's, and then the bundled ones. */
typedef struct {
    ScoreStore scores;
    ClassMaps class_maps;
    MapLibrary library;
    char map_name[64];           /* the latest result of get_map_name */
    char unsaved_path[PATH_MAX]; /* the map on offer from an earlier run, or empty */
    bool is_unsaved_map_restored;
} Platform;

/* `platform` must outlive the result. */
PlatformOps platform_get_ops(Platform *platform, bool has_file_access);

#endif
