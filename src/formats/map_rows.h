/*
 * Splits the rows of a map file into tokens. A row is either a run of characters, or fields between
 * separators, quotes and brackets. The first rows of the file decide which.
 */
#ifndef BAYOU_FORMATS_MAP_ROWS_H
#define BAYOU_FORMATS_MAP_ROWS_H

#include "formats/token_grid.h"
#include "map/world.h"

#define ROW_PUNCTUATION " \t,;[]{}()\"'"

/* Reads to the end of the file. `bracket_depth` is the number of brackets already open. */
[[nodiscard]] bool map_rows_read(TokenGrid *grid, const Legend *legend, int bracket_depth,
                                 World *world);

/* Whether most fields of `line` begin like a number. */
bool map_rows_is_numeric(Span line);

#endif
