/* Figures of a search: the map, the interior, the frontier and the path. */
#ifndef BAYOU_FORMATS_FIGURE_H
#define BAYOU_FORMATS_FIGURE_H

#include "planning/snapshot.h"

typedef bool FigureWriter(const SearchSnapshot *snapshot, FILE *file, Error *error);

[[nodiscard]] bool figure_write_png(const SearchSnapshot *snapshot, FILE *file, Error *error);

/* Adds a title and a legend, and numbers on a small map. Fails for a very large map. */
[[nodiscard]] bool figure_write_svg(const SearchSnapshot *snapshot, FILE *file, Error *error);

#endif
