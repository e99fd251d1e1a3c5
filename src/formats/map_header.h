/*
 * The lines above a map's rows: comments, settings, titles and a size. A row must never be skipped
 * as a title, so the header is validated against the rows once they are read.
 */
#ifndef BAYOU_FORMATS_MAP_HEADER_H
#define BAYOU_FORMATS_MAP_HEADER_H

#include "formats/map_info.h"
#include "formats/token_grid.h"
#include "map/world.h"

/* The shape of a title, for comparison with the rows. */
typedef struct {
    TextPosition position;
    int length, field_count;
    int max_cell_run_length;   /* of consecutive fields that could be cells */
    int max_packed_row_length; /* of a field that could be cells without separators */
    bool has_cell_character;
} TitleShape;

typedef struct {
    bool has_version;  /* a "bayou" line */
    int bracket_depth; /* the brackets that titles leave open */

    TitleShape last_title;
    Error title_error; /* the first title's error, for a map that allows no titles */
    TextPosition title_error_position;
    bool is_title_a_setting;

    uint32_t sizes[2];
    int size_count;
    TextPosition size_position;
} MapHeader;

/* Consumes everything before the first row, and stores the settings and comments in `world`. */
[[nodiscard]] bool map_header_read(MapHeader *header, Reader *reader, const Legend *legend,
                                   World *world);

/* Fails if there are no rows, if the size is wrong, or if a title may be a row or a setting. */
[[nodiscard]] bool map_header_validate(const MapHeader *header, const TokenGrid *grid,
                                       MapKind kind);

#endif
