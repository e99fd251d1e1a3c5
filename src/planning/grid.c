#include "planning/grid.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static _Atomic uint64_t last_revision;

/* Writes 0xff for each unblocked cell of row `y`, and 0 for the others and the border. */
static void mark_unblocked_cells(const Grid *grid, int y, uint8_t *restrict is_open)
{
    const Tile *tiles = &grid->map->tiles[map_get_index(grid->map, (Point){-1, y})];
    const int stride = grid->map->stride;
    memset(is_open, 0xff, (size_t)stride);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (grid->tile_costs[terrain] == COST_BLOCKED)
            for (int x = 0; x < stride; x++)
                is_open[x] = tiles[x] == (Tile)terrain ? 0 : is_open[x];
    is_open[0] = is_open[stride - 1] = 0;
    if (y < 0 || y == grid->map->height)
        memset(is_open, 0, (size_t)stride);
}

static void compute_move_masks(Grid *grid, int first_row, int last_row)
{
    const int width = grid->map->width;
    const unsigned allowed_mask = grid->rules.moves == 4 ? 0x0f : 0xff;
    const unsigned corner_mask = grid->rules.cut_corners ? 0xff : 0;
    uint8_t rows[3][MAP_MAX_SIDE + 2];

    mark_unblocked_cells(grid, first_row - 1, rows[first_row % 3]);
    mark_unblocked_cells(grid, first_row, rows[(first_row + 1) % 3]);
    for (int y = first_row; y <= last_row; y++) {
        mark_unblocked_cells(grid, y + 1, rows[(y + 2) % 3]);
        const uint8_t *above = rows[y % 3] + 1;
        const uint8_t *row = rows[(y + 1) % 3] + 1;
        const uint8_t *below = rows[(y + 2) % 3] + 1;
        uint8_t *masks = &grid->move_masks[map_get_index(grid->map, (Point){0, y})];
        for (int x = 0; x < width; x++) {
            unsigned east = row[x + 1];
            unsigned west = row[x - 1];
            unsigned legal = (east & 1U << DIRECTION_EAST) | (below[x] & 1U << DIRECTION_SOUTH) |
                             (west & 1U << DIRECTION_WEST) | (above[x] & 1U << DIRECTION_NORTH);
            legal |= below[x + 1] & ((below[x] & east) | corner_mask) & 1U << DIRECTION_SOUTH_EAST;
            legal |= below[x - 1] & ((below[x] & west) | corner_mask) & 1U << DIRECTION_SOUTH_WEST;
            legal |= above[x - 1] & ((above[x] & west) | corner_mask) & 1U << DIRECTION_NORTH_WEST;
            legal |= above[x + 1] & ((above[x] & east) | corner_mask) & 1U << DIRECTION_NORTH_EAST;
            masks[x] = (uint8_t)(legal & allowed_mask & row[x]);
        }
    }
}

/*
 * Returns the highest cost on the map that is within 16 times the geometric mean. The queue is
 * tuned to steps up to this cost, so that a rare extreme does not widen its buckets.
 */
static double get_typical_max_cost(const Grid *grid)
{
    const uint32_t *counts = grid->map->tile_counts;
    double log_sum = 0;
    double cell_count = 0;
    for (int tile = 0; tile < grid->map->palette_size; tile++) {
        if (counts[tile] && grid->tile_costs[tile] != COST_BLOCKED) {
            log_sum += counts[tile] * log(grid->tile_costs[tile]);
            cell_count += counts[tile];
        }
    }
    double max_cost = COST_MIN;
    double limit = cell_count > 0 ? 16 * exp(log_sum / cell_count) : 0;
    for (int tile = 0; tile < grid->map->palette_size; tile++)
        if (counts[tile] && grid->tile_costs[tile] <= limit)
            max_cost = fmax(max_cost, grid->tile_costs[tile]);
    return max_cost;
}

static void compute_costs(Grid *grid)
{
    double min_cost = INFINITY;
    double max_cost = 0;
    int cheapest_tile = -1;
    for (int tile = 0; tile < grid->map->palette_size; tile++) {
        grid->tile_costs[tile] = rules_get_tile_cost(&grid->rules, grid->map, (Tile)tile);
        if (grid->map->tile_counts[tile] && grid->tile_costs[tile] < min_cost) {
            min_cost = grid->tile_costs[tile];
            cheapest_tile = (Tile)tile;
        }
        if (grid->map->tile_counts[tile] && grid->tile_costs[tile] != COST_BLOCKED)
            max_cost = fmax(max_cost, grid->tile_costs[tile]);
    }
    grid->has_uniform_cost = max_cost <= min_cost;
    grid->revision = ++last_revision;

    /* Diagonal costs round up, so that the Euclidean distance never overestimates. */
    const double sqrt2 = ceil(M_SQRT2 * 0x1p24) / 0x1p24;
    const double quantum = ldexp(1, ilogb(cheapest_tile >= 0 ? min_cost : 1) - 26);
    for (int tile = 0; tile < grid->map->palette_size; tile++) {
        double quantum_count = round(grid->tile_costs[tile] / quantum);
        grid->step_costs[tile][0] = quantum_count * quantum;
        grid->step_costs[tile][1] = ceil(quantum_count * sqrt2) * quantum;
    }
    grid->max_step_cost = max_cost * sqrt2;
    grid->max_exact_cost = ldexp(quantum, 51);
    for (int i = 0; i < 2; i++)
        grid->min_step_costs[i] = cheapest_tile >= 0 ? grid->step_costs[cheapest_tile][i] : 1;
    grid->max_key_delta = 1.5 * get_typical_max_cost(grid); /* about one diagonal step */
}

void grid_init(Grid *grid, const Map *map, const Rules *rules)
{
    *grid =
        (Grid){.map = map,
               .rules = *rules,
               .stride_reciprocal = (1ULL << STRIDE_RECIPROCAL_BITS) / (uint32_t)map->stride + 1,
               .move_masks = memory_allocate_array(map_get_index_count(map) + 8, 1)};
    grid->tile_costs = memory_allocate_array((size_t)map->palette_size, sizeof *grid->tile_costs);
    grid->step_costs = memory_allocate_array((size_t)map->palette_size, sizeof *grid->step_costs);
    memory_advise_huge_pages(grid->move_masks, map_get_index_count(map));
    for (int direction = 0; direction < DIRECTION_COUNT; direction++)
        grid->offsets[direction] = (uint32_t)(DIRECTION_VECTORS[direction].y * map->stride +
                                              DIRECTION_VECTORS[direction].x);
    grid_refresh_rows(grid, 0, map->height - 1);
}

void grid_free(Grid *grid)
{
    free(grid->move_masks);
    free(grid->tile_costs);
    free(grid->step_costs);
    *grid = (Grid){};
}

void grid_set_rules(Grid *grid, const Rules *rules)
{
    bool has_same_moves =
        rules->moves == grid->rules.moves && rules->cut_corners == grid->rules.cut_corners;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        has_same_moves &= (rules_get_terrain_cost(rules, terrain) == COST_BLOCKED) ==
                          (grid->tile_costs[terrain] == COST_BLOCKED);
    grid->rules = *rules;
    compute_costs(grid);
    if (!has_same_moves)
        compute_move_masks(grid, 0, grid->map->height - 1);
}

void grid_refresh_rows(Grid *grid, int first_row, int last_row)
{
    compute_costs(grid);
    compute_move_masks(grid, max_int(first_row - 1, 0),
                       min_int(last_row + 1, grid->map->height - 1));
}
