/* Loads a map of any kind, which is detected from its content, and saves text maps. */
#ifndef BAYOU_FORMATS_MAP_FILE_H
#define BAYOU_FORMATS_MAP_FILE_H

#include "formats/legend.h"
#include "formats/map_info.h"
#include "formats/reader.h"
#include "map/world.h"

/* Each of these initializes `world`. After a failure there is nothing to free. */
bool map_file_read(World *world, Reader *reader, const Legend *legend);
[[nodiscard]] bool map_file_load_bundled(World *world, const char *name, Error *error);

/* If no file has this name, loads the bundled map that has it. */
[[nodiscard]] bool map_file_load(World *world, const char *name, const Legend *legend,
                                 Error *error);
[[nodiscard]] bool map_file_load_with_info(World *world, MapInfo *info, const char *name,
                                           const Legend *legend, Error *error);

typedef enum : uint8_t { MAP_AS_TEXT, MAP_AS_DIGITS } MapFormat;

/* Replaces the file atomically. Fails if the name's extension belongs to another format. */
[[nodiscard]] bool map_file_save(const World *world, const char *name, MapFormat format,
                                 Error *error);

/* Whether the map's digits alone would be ambiguous, so that MAP_AS_DIGITS adds a version line. */
bool map_file_has_ambiguous_digits(const Map *map);

#endif
