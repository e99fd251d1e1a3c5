/* Random maps. A style, seed and size give the same map on every platform and in every release. */
#ifndef BAYOU_MAP_GENERATOR_H
#define BAYOU_MAP_GENERATOR_H

#include "map/maze.h"
#include "map/noise.h"
#include "map/world.h"

extern const char *const STYLE_NAMES[STYLE_COUNT];

/* Replaces the map, start and target of `world`, and keeps its rules. */
void generator_create_world(World *world, MapStyle style, uint32_t seed, Size size);

/* Initializes `map` as a landscape in which lakes cover about `lake_percent` of the cells. */
void generator_create_landscape(Map *map, uint32_t seed, Size size, int lake_percent);

/* ---- Incremental generation, which spreads a large map over several frames ---- */

typedef struct {
    MapStyle style;
    uint32_t seed;
    Size size;
    int slice_count;

    Noise elevation, moisture;
    int16_t water_threshold, desert_threshold, forest_threshold;
    Maze maze;
    Map map;
} Generator;

void generator_init(Generator *generator, MapStyle style, uint32_t seed, Size size);
void generator_free(Generator *generator);

/* Does the work of about one row, and returns whether any remains. */
bool generator_run_slice(Generator *generator);
int generator_get_percent(const Generator *generator);

/* Moves the finished map into `world`, as generator_create_world() does, and frees `generator`. */
void generator_finish_world(Generator *generator, World *world);

#endif
