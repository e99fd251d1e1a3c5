#include "map/terrain.h"

#include <strings.h>

const TerrainInfo TERRAINS[TERRAIN_COUNT] = {
#define TERRAIN(id, name, symbol, robot_cost, alligator_cost, ...)                                 \
    {name, symbol, {robot_cost, alligator_cost}},
#include "map/terrains.def"
#undef TERRAIN
};

const char *const WALKER_NAMES[WALKER_COUNT] = {"robot", "alligator"};

bool terrain_parse_name(const char *name, Terrain *terrain, Error *error)
{
    Message names = {};
    for (Terrain candidate = 0; candidate < TERRAIN_COUNT; candidate++) {
        if (strcasecmp(name, TERRAINS[candidate].name) == 0) {
            *terrain = candidate;
            return true;
        }
        message_append(&names, "%s%s", candidate ? ", " : "", TERRAINS[candidate].name);
    }
    return error_set(error, ERROR_INVALID_INPUT, "'%.40s' is not a terrain: expected one of %s",
                     name, names.text);
}

bool terrain_parse_cost(const char *text, double *cost, Error *error)
{
    double value = COST_BLOCKED;
    if (strcasecmp(text, "blocked") != 0 &&
        (!text_parse_double(text, &value) || value < COST_MIN || value > COST_MAX))
        return error_set(error, ERROR_INVALID_INPUT,
                         "'%.40s' is not a cost: expected a number from %g to %g, or 'blocked'",
                         text, COST_MIN, COST_MAX);
    *cost = value;
    return true;
}

Message terrain_format_cost(double cost)
{
    return cost == COST_BLOCKED ? message_format("blocked") : message_format("%.15g", cost);
}
