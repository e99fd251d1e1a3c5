/*
 * Decides what each token of a grid means. The user's legend has priority, and small default tables
 * cover the rest. A grid that they do not settle is refused, with a legend to start from.
 */
#ifndef BAYOU_FORMATS_TOKEN_MEANINGS_H
#define BAYOU_FORMATS_TOKEN_MEANINGS_H

#include "formats/map_info.h"
#include "formats/token_grid.h"
#include "map/world.h"

#define MAZE_WALL_CHARACTERS "#%*xX"
#define MAZE_START_LETTERS "SAPsap"
#define MAZE_TARGET_LETTERS "GEBFTgebft"

/* `has_version` is whether the file has a "bayou" line, which declares the terrains' own tokens. */
MapKind token_meanings_detect_kind(const TokenGrid *grid, const Legend *legend, bool has_version);

/* Sets the map and the marked endpoints of `world`, and `info->legend`. Reads `info->kind`. */
[[nodiscard]] bool token_meanings_apply(TokenGrid *grid, const Legend *legend, bool has_version,
                                        World *world, MapInfo *info);

/*
 * Returns why the digits 0 to 3 may not be terrains, given the number of cells with each, or
 * nullptr if they are.
 */
const char *token_meanings_find_digit_ambiguity(const uint32_t *cell_counts, const Legend *legend);

#endif
