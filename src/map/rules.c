#include "map/rules.h"

#include <string.h>

double rules_get_terrain_cost(const Rules *rules, Terrain terrain)
{
    double override = rules->cost_overrides[terrain];
    return override > 0 ? override : TERRAINS[terrain].costs[rules->walker];
}

double rules_get_tile_cost(const Rules *rules, const Map *map, Tile tile)
{
    return tile_is_numeric(tile) ? map->numeric_costs[tile]
                                 : rules_get_terrain_cost(rules, (Terrain)tile);
}

bool rules_parse_moves(const char *text, int *moves, Error *error)
{
    if (strcmp(text, "4") != 0 && strcmp(text, "8") != 0)
        return error_set(error, ERROR_INVALID_INPUT,
                         "'%.40s' is not a number of moves: expected 4 or 8", text);
    *moves = text[0] - '0';
    return true;
}
