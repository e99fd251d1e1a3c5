#include "planning/pruning.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "planning/vec2d.h"
#include "search/huge_array.h"

constexpr uint32_t MAX_PATTERN_COUNT = 1 << 16;
constexpr uint32_t SLOTS_PER_PATTERN = 2;

/* The cells of a neighborhood are indexed by their direction from the center. */
constexpr int CENTER = DIRECTION_COUNT;
constexpr int CELL_COUNT = DIRECTION_COUNT + 1;

/*
 * Of two paths of equal cost, the one whose last step has the lower rank is kept. Paths therefore
 * take diagonal steps first and horizontal steps last, and end in long straight runs.
 */
static const uint8_t RANKS[DIRECTION_COUNT] = {
    [DIRECTION_EAST] = 0,       [DIRECTION_WEST] = 1,       [DIRECTION_SOUTH] = 2,
    [DIRECTION_NORTH] = 3,      [DIRECTION_SOUTH_EAST] = 4, [DIRECTION_SOUTH_WEST] = 5,
    [DIRECTION_NORTH_WEST] = 6, [DIRECTION_NORTH_EAST] = 7,
};

/* ---- Computing a pattern ---- */

typedef struct {
    double step_costs[CELL_COUNT][CELL_COUNT];     /* infinite where there is no legal step */
    double path_costs[CELL_COUNT][CELL_COUNT + 1]; /* rows are padded to whole vectors */
    uint8_t ranks[CELL_COUNT][CELL_COUNT];
} Neighborhood;

static Point get_vector(int index)
{
    return index == CENTER ? (Point){0, 0} : DIRECTION_VECTORS[index];
}

/* Finds the cheapest path between each two cells around `center`, by Floyd-Warshall. */
static void compute_neighborhood(const PruningTable *table, State center, Neighborhood *area)
{
    const Grid *grid = table->grid;
    for (int from = 0; from < CELL_COUNT; from++) {
        State state = from == CENTER ? center : center + grid->offsets[from];
        for (int to = 0; to < CELL_COUNT; to++) {
            Direction direction = point_get_direction(get_vector(from), get_vector(to));
            bool is_legal = direction < DIRECTION_COUNT && grid->move_masks[state] >> direction & 1;
            area->step_costs[from][to] =
                is_legal ? table->get_step_cost(grid, state, direction) : INFINITY;
            area->path_costs[from][to] = from == to ? 0 : area->step_costs[from][to];
            area->ranks[from][to] = is_legal ? RANKS[direction] : 0;
        }
        area->path_costs[from][CELL_COUNT] = 0;
    }
    for (int via = 0; via < CELL_COUNT; via++) {
        for (int from = 0; from < CELL_COUNT; from++) {
            double first_cost = area->path_costs[from][via];
            for (int to = 0; to < CELL_COUNT; to += 2) {
                double *best = &area->path_costs[from][to];
                Vec2d cost = first_cost + vec2d_load(&area->path_costs[via][to]);
                vec2d_store(best, vec2d_get_min(cost, vec2d_load(best)));
            }
        }
    }
}

/* Returns whether another path dominates the one from `parent` through the center to `next`. */
static bool is_dominated(const Neighborhood *area, int parent, int next)
{
    double cost = area->step_costs[parent][CENTER] + area->step_costs[CENTER][next];
    if (isinf(cost) || area->path_costs[parent][next] < cost)
        return true;
    for (int last = 0; last < CENTER; last++)
        if (area->path_costs[parent][last] + area->step_costs[last][next] == cost &&
            area->ranks[last][next] < area->ranks[CENTER][next])
            return true;
    return false;
}

static void prune_successors(const PruningTable *table, State state, Pattern *pattern)
{
    Neighborhood area;
    compute_neighborhood(table, state, &area);
    for (int parent = 0; parent < CENTER; parent++) {
        Direction arrival = point_get_direction(get_vector(parent), get_vector(CENTER));
        for (int next = 0; next < CENTER; next++)
            pattern->successors[arrival] &=
                (uint8_t)~((unsigned)is_dominated(&area, parent, next) << next);
    }
}

/* ---- The table ---- */

ALWAYS_INLINE PatternKey read_key(const Grid *grid, State state)
{
    PatternKey key;
    for (int row = 0; row < 3; row++) {
        const Tile *tiles = &grid->map->tiles[state - 1] + (ptrdiff_t)(row - 1) * grid->map->stride;
        uint32_t pair = 0;
        memcpy(&pair, tiles, sizeof pair);
        key.rows[row] = pair | (uint64_t)tiles[2] << 32;
    }

    /* If rock is unblocked, only the legal moves tell it from the border, which is also rock. */
    key.rows[1] |= (uint64_t)grid->move_masks[state] << 48;
    return key;
}

static int count_distinct_tiles(const Grid *grid, State state)
{
    const Tile *tiles = grid->map->tiles;
    int count = 1;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Tile tile = tiles[state + grid->offsets[i]];
        bool is_new = tile != tiles[state];
        for (int j = 0; j < i; j++)
            is_new &= tile != tiles[state + grid->offsets[j]];
        count += is_new;
    }
    return count;
}

/* Returns the slot that holds the id of `key`, or the empty slot where it belongs. */
static uint16_t *find_slot(const PruningTable *table, PatternKey key)
{
    uint64_t hash = key.rows[0] * 0x9e3779b97f4a7c15 + key.rows[1] * 0xbf58476d1ce4e5b9 +
                    key.rows[2] * 0x94d049bb133111eb;
    for (uint64_t index = hash >> 47;; index++) {
        uint16_t *slot = &table->slots[index & (SLOTS_PER_PATTERN * table->capacity - 1)];
        const uint64_t *rows = table->keys[*slot].rows;
        if (!*slot || (rows[0] == key.rows[0] && rows[1] == key.rows[1] && rows[2] == key.rows[2]))
            return slot;
    }
}

/* Computes the pattern of `state`, and stores its id in the empty `slot`, unless it is unpruned. */
[[gnu::noinline]] static uint16_t add_pattern(PruningTable *table, State state, uint16_t *slot)
{
    const Grid *grid = table->grid;
    if (count_distinct_tiles(grid, state) > table->max_tile_count ||
        table->pattern_count == table->capacity)
        return PATTERN_UNPRUNED;
    *slot = (uint16_t)table->pattern_count++;
    table->keys[*slot] = read_key(grid, state);
    Pattern *pattern = &table->patterns[*slot];
    memset(pattern->successors, grid->move_masks[state], sizeof pattern->successors);
    for (unsigned direction = 0; direction < DIRECTION_COUNT; direction++)
        pattern->step_costs[direction] = table->get_step_cost(grid, state, direction);
    prune_successors(table, state, pattern);
    return *slot;
}

/* Returns whether the three tiles of the column around `state` equal those west of them. */
ALWAYS_INLINE bool equals_previous_column(const Map *map, State state)
{
    const Tile *tiles = &map->tiles[state];
    const ptrdiff_t stride = map->stride;
    return !((tiles[-stride] ^ tiles[-stride - 1]) | (tiles[0] ^ tiles[-1]) |
             (tiles[stride] ^ tiles[stride - 1]));
}

uint32_t pruning_classify_cell(PruningTable *table, State state)
{
    constexpr State MAX_RUN_LENGTH = 32;
    const Map *map = table->grid->map;
    uint16_t *slot = find_slot(table, read_key(table->grid, state));
    uint16_t id = table->pattern_ids[state] = *slot ? *slot : add_pattern(table, state, slot);

    /* While the columns and the moves repeat, the cells to the east have the same pattern. */
    const uint8_t *masks = table->grid->move_masks;
    if (!equals_previous_column(map, state) || !equals_previous_column(map, state + 1))
        return id;
    for (State next = state + 1; next < state + MAX_RUN_LENGTH && masks[next] == masks[state] &&
                                 equals_previous_column(map, next + 1);
         next++)
        table->pattern_ids[next] = id;
    return id;
}

/*
 * Returns the most distinct tiles in a pattern, such that the table does not fill. A small map has
 * few cells. Among 16 tiles, there are 61,216 patterns of up to two.
 */
static int get_max_tile_count(const Map *map)
{
    if (map_get_index_count(map) <= MAX_PATTERN_COUNT / 4)
        return 3;
    int count = 1; /* the border is rock */
    for (int tile = 0; tile < map->palette_size; tile++)
        count += tile != TERRAIN_ROCK && map->tile_counts[tile] > 0;
    return count <= 16 ? 2 : 1;
}

void pruning_init(PruningTable *table, const Grid *grid, StepCostFunction *get_step_cost)
{
    size_t state_count = map_get_index_count(grid->map);
    uint32_t capacity = 1;
    while (capacity < min_size(state_count, MAX_PATTERN_COUNT))
        capacity *= 2;
    *table = (PruningTable){
        .grid = grid,
        .get_step_cost = get_step_cost,
        .patterns = memory_resize_array(nullptr, capacity, sizeof *table->patterns),
        .keys = memory_resize_array(nullptr, capacity, sizeof *table->keys),
        .slots = memory_allocate_array((size_t)SLOTS_PER_PATTERN * capacity, sizeof *table->slots),
        .pattern_count = PATTERN_UNPRUNED + 1,
        .capacity = capacity,
        .max_tile_count = get_max_tile_count(grid->map),
    };
    memset(table->patterns[PATTERN_UNPRUNED].successors, 0xff, sizeof table->patterns->successors);
    table->pattern_ids =
        huge_array_allocate(state_count * sizeof *table->pattern_ids, &table->allocation);
}

void pruning_free(PruningTable *table)
{
    free(table->allocation);
    free(table->patterns);
    free(table->keys);
    free(table->slots);
    *table = (PruningTable){};
}

static bool has_equal_neighbors(const Grid *grid, State state)
{
    const Tile *tiles = grid->map->tiles;
    for (uint32_t moves = grid->move_masks[state]; moves; moves &= moves - 1) {
        Tile tile = tiles[state + grid->offsets[count_trailing_zeros(moves)]];
        if (grid->tile_costs[tile] != grid->tile_costs[tiles[state]])
            return false;
    }
    return true;
}

bool pruning_is_effective(const Grid *grid)
{
    /* On a map that fits a screen, any search is instant, and a student should see the jumps. */
    constexpr size_t MAX_TINY_STATE_COUNT = 2048;
    if (map_get_index_count(grid->map) <= MAX_TINY_STATE_COUNT)
        return true;

    constexpr int SAMPLE_COUNT = 512;
    Rng rng = rng_create(0, 0);
    int max_tile_count = get_max_tile_count(grid->map);
    int open_count = 0;
    int uniform_count = 0;
    int unpruned_count = 0;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        int x = rng_get_in_range(&rng, 0, grid->map->width - 1);
        int y = rng_get_in_range(&rng, 0, grid->map->height - 1);
        State state = map_get_index(grid->map, (Point){x, y});
        if (grid->move_masks[state]) {
            open_count++;
            uniform_count += has_equal_neighbors(grid, state);
            unpruned_count += count_distinct_tiles(grid, state) > max_tile_count;
        }
    }
    /* Near these shares, walking jumps take as long as plain A*. */
    return uniform_count >= open_count / 4 && unpruned_count <= open_count / 5;
}
