/* Bayou's own map format: its comments and settings, and the writers. See docs/formats.md. */
#ifndef BAYOU_FORMATS_TEXT_MAP_H
#define BAYOU_FORMATS_TEXT_MAP_H

#include "formats/reader.h"
#include "map/world.h"

/* `line` must have no leading blanks. A setting is recognized by its name alone. */
bool text_map_is_comment(Span line);
bool text_map_is_setting(Span line);

/* Stores the line byte for byte, so that saving the map preserves it. */
void text_map_add_comment(World *world, Reader *reader, Span line);

[[nodiscard]] bool text_map_parse_setting(World *world, Span line, Error *error);

/* Neither writer accepts a map with numeric tiles. */
void text_map_write(const World *world, FILE *file);

/* Writes each terrain's index as a digit. Rock is TERRAIN_ROCK, which needs a legend to be read. */
void text_map_write_digits(const Map *map, char separator, FILE *file);

/* Writes the line that declares the format, and with it the meaning of symbols and digits. */
void text_map_write_version(FILE *file);

#endif
