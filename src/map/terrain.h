/* The terrains, and their cost for each walker. */
#ifndef BAYOU_MAP_TERRAIN_H
#define BAYOU_MAP_TERRAIN_H

#include <math.h>

#include "base/error.h"
#include "base/text.h"

typedef enum : uint8_t {
#define TERRAIN(id, ...) TERRAIN_##id,
#include "map/terrains.def"
#undef TERRAIN
    TERRAIN_COUNT
} Terrain;

typedef enum : uint8_t { WALKER_ROBOT, WALKER_ALLIGATOR, WALKER_COUNT } WalkerKind;

constexpr double COST_MIN = 0.01;
constexpr double COST_MAX = 10000;
constexpr double COST_BLOCKED = INFINITY;

typedef struct {
    const char *name;
    char symbol; /* in a text map */
    double costs[WALKER_COUNT];
} TerrainInfo;

extern const TerrainInfo TERRAINS[TERRAIN_COUNT];
extern const char *const WALKER_NAMES[WALKER_COUNT];

[[nodiscard]] bool terrain_parse_name(const char *name, Terrain *terrain, Error *error);

/* Accepts a number in [COST_MIN, COST_MAX], or "blocked". */
[[nodiscard]] bool terrain_parse_cost(const char *text, double *cost, Error *error);

/* The inverse of terrain_parse_cost(). */
Message terrain_format_cost(double cost);

#endif
