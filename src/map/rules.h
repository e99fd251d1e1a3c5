/* The movement rules: the moves, the walker, and the costs that override the walker's. */
#ifndef BAYOU_MAP_RULES_H
#define BAYOU_MAP_RULES_H

#include "map/map.h"

typedef struct {
    int moves; /* 4 or 8 */
    WalkerKind walker;
    double cost_overrides[TERRAIN_COUNT]; /* 0 selects the walker's cost */
    bool charge_enter; /* a step costs as the cell entered, not as the cell left */
    bool cut_corners;  /* a diagonal step may pass beside a blocked cell */
} Rules;

constexpr Rules RULES_DEFAULT = {.moves = 8, .walker = WALKER_ROBOT};

/* Each returns the cost of one unit of distance, or COST_BLOCKED. */
double rules_get_terrain_cost(const Rules *rules, Terrain terrain);
double rules_get_tile_cost(const Rules *rules, const Map *map, Tile tile);

[[nodiscard]] bool rules_parse_moves(const char *text, int *moves, Error *error);

#endif
