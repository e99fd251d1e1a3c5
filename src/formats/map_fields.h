/*
 * Reads rows of fields: CSV, and arrays as programming languages print them. It does not read by
 * line, because Java's deepToString and JSON put a whole grid on one line.
 */
#ifndef BAYOU_FORMATS_MAP_FIELDS_H
#define BAYOU_FORMATS_MAP_FIELDS_H

#include "formats/token_grid.h"

/* Reads to the end of the file, and reports a failure through the grid's reader. */
void map_fields_read(TokenGrid *grid, const Legend *legend, int bracket_depth, bool is_numeric);

#endif
