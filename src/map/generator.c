/*
 * Terrain comes from two noise fields: low elevation is water, and moisture divides the rest into
 * desert, open land and forest. The thresholds are percentiles, so every seed has the same share of
 * each terrain. Rivers are added because noise seldom forms long, thin barriers, and barriers make
 * the optimal path differ from the straight line.
 */
#include "map/generator.h"

#include <string.h>

const char *const STYLE_NAMES[STYLE_COUNT] = {"landscape", "islands", "maze"};

enum : uint32_t { STREAM_TERRAIN, STREAM_RIVERS, STREAM_MAZE };

constexpr int DESERT_PERCENT = 22;
constexpr int FOREST_PERCENT = 30;

static const int WATER_PERCENTS[STYLE_COUNT] = {
    [STYLE_LANDSCAPE] = 17, [STYLE_ISLANDS] = 56, [STYLE_MAZE] = 8};

/* The noise period grows with the square root of the map's side. */
static int get_noise_period(Size size)
{
    int period = 3;
    while (period * period < 5 * (size.width + size.height) / 2)
        period++;
    return period;
}

static void init_with_water_percent(Generator *generator, MapStyle style, uint32_t seed, Size size,
                                    int water_percent)
{
    *generator = (Generator){.style = style, .seed = seed, .size = size};
    int period = style == STYLE_ISLANDS ? get_noise_period(size) * 2 / 3 : get_noise_period(size);
    Rng rng = rng_create(seed, STREAM_TERRAIN);
    noise_init(&generator->elevation, rng_get_next(&rng), period, size.width);
    noise_init(&generator->moisture, rng_get_next(&rng), period, size.width);
    int percentiles[100];
    noise_compute_percentiles(&generator->elevation, size.height, percentiles);
    generator->water_threshold = (int16_t)percentiles[water_percent];
    noise_compute_percentiles(&generator->moisture, size.height, percentiles);
    generator->desert_threshold = (int16_t)percentiles[DESERT_PERCENT];
    generator->forest_threshold = (int16_t)percentiles[100 - FOREST_PERCENT];
    map_init(&generator->map, size.width, size.height);
}

static void append_terrain_row(Generator *generator)
{
    Map *map = &generator->map;
    const int16_t *elevations = noise_compute_row(&generator->elevation, map->height);
    const int16_t *moistures = noise_compute_row(&generator->moisture, map->height);
    Tile row[MAP_MAX_SIDE];
    for (int x = 0; x < map->width; x++) {
        Tile land = moistures[x] >= generator->forest_threshold ? TERRAIN_FOREST : TERRAIN_OPEN;
        land = moistures[x] < generator->desert_threshold ? TERRAIN_DESERT : land;
        row[x] = elevations[x] < generator->water_threshold ? TERRAIN_WATER : land;
    }
    map_append_row(map, row);
}

static void fill_noise_curve(int16_t *values, int length, uint32_t seed, int period)
{
    Noise noise;
    noise_init(&noise, seed, period, length);
    memcpy(values, noise_compute_row(&noise, 0), (size_t)length * sizeof *values);
    noise_free(&noise);
}

/* Adds a river that meanders around the row or column `center`, with gaps for fords. */
static void add_river(Map *map, Rng *rng, int period, bool is_vertical, int center)
{
    int length = is_vertical ? map->height : map->width;
    int16_t offsets[MAP_MAX_SIDE];
    int16_t widths[MAP_MAX_SIDE];
    fill_noise_curve(offsets, length, rng_get_next(rng), period / 2 + 1);
    fill_noise_curve(widths, length, rng_get_next(rng), period);
    int next_ford = rng_get_in_range(rng, 1, min_int(length, 3 * period));
    int slope = rng_get_in_range(rng, -3, 3);

    int previous_bank = 0;
    for (int i = 0; i < length; i++) {
        int bank = center + (offsets[i] - NOISE_RANGE / 2) * period * 2 / NOISE_RANGE +
                   (i - length / 2) * slope / 10;
        int width = 1 + widths[i] * (2 + period / 10) / NOISE_RANGE;
        int first = i ? min_int(bank, previous_bank) : bank;
        int last = (i ? max_int(bank, previous_bank) : bank) + width - 1;
        previous_bank = bank;
        if (i == next_ford + period / 16 + 1)
            next_ford += rng_get_in_range(rng, period, 3 * period);
        else if (i >= next_ford)
            continue;
        for (int j = first; j <= last; j++) {
            Point cell = is_vertical ? (Point){j, i} : (Point){i, j};
            if (map_contains_cell(map, cell))
                map_set_tile(map, cell, TERRAIN_WATER);
        }
    }
}

static void add_rivers(Map *map, uint32_t seed, int period)
{
    Rng rng = rng_create(seed, STREAM_RIVERS);
    for (int is_vertical = 0; is_vertical < 2; is_vertical++) {
        int side = is_vertical ? map->width : map->height;
        int river_count = (side + (is_vertical ? 2 * period : 0)) / (4 * period);
        for (int i = 0; i < river_count; i++) {
            int center = side * (100 * i + rng_get_in_range(&rng, 35, 65)) / (100 * river_count);
            add_river(map, &rng, period, is_vertical, center);
        }
    }
}

/* On a small map a terrain can be absent. It then replaces one cell of the most frequent one. */
static void add_missing_terrains(Map *map)
{
    const uint32_t *counts = map->tile_counts;
    for (Terrain missing = 0; missing < TERRAIN_ROCK; missing++) {
        Terrain most_frequent = 0;
        for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++)
            most_frequent = counts[terrain] > counts[most_frequent] ? terrain : most_frequent;
        bool can_replace = counts[most_frequent] > 1 || missing == TERRAIN_OPEN;
        for (uint32_t index = 0; !counts[missing] && can_replace; index++)
            if (map->tiles[index] == most_frequent)
                map_set_tile(map, map_get_point(map, index), missing);
    }
}

void generator_init(Generator *generator, MapStyle style, uint32_t seed, Size size)
{
    init_with_water_percent(generator, style, seed, size, WATER_PERCENTS[style]);
}

void generator_free(Generator *generator)
{
    noise_free(&generator->elevation);
    noise_free(&generator->moisture);
    maze_free(&generator->maze);
    map_free(&generator->map);
    *generator = (Generator){};
}

bool generator_run_slice(Generator *generator)
{
    Map *map = &generator->map;
    generator->slice_count++;
    if (map->height < generator->size.height) {
        append_terrain_row(generator);
        return true;
    }
    if (generator->style == STYLE_MAZE) {
        if (!generator->maze.marks)
            maze_init(&generator->maze, map, rng_create(generator->seed, STREAM_MAZE));
        return maze_run_slice(&generator->maze, map);
    }
    if (generator->style == STYLE_LANDSCAPE)
        add_rivers(map, generator->seed, get_noise_period(generator->size));
    add_missing_terrains(map);
    return false;
}

int generator_get_percent(const Generator *generator)
{
    int slices_per_row = generator->style == STYLE_MAZE ? 3 : 1;
    return min_int(100 * generator->slice_count / (slices_per_row * generator->size.height), 100);
}

static Map release_map(Generator *generator)
{
    Map map = generator->map;
    generator->map = (Map){};
    generator_free(generator);
    return map;
}

void generator_finish_world(Generator *generator, World *world)
{
    Rules rules = world->rules;
    world_free(world);
    *world = (World){
        .rules = rules, .is_generated = true, .seed = generator->seed, .style = generator->style};
    world->map = release_map(generator);
    world_set_default_endpoints(world);
}

void generator_create_landscape(Map *map, uint32_t seed, Size size, int lake_percent)
{
    Generator generator;
    init_with_water_percent(&generator, STYLE_LANDSCAPE, seed, size, lake_percent);
    while (generator_run_slice(&generator))
        continue;
    *map = release_map(&generator);
}

void generator_create_world(World *world, MapStyle style, uint32_t seed, Size size)
{
    Generator generator;
    generator_init(&generator, style, seed, size);
    while (generator_run_slice(&generator))
        continue;
    generator_finish_world(&generator, world);
}
