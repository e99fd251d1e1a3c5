#include "support/reference.h"

#include <stdlib.h>

#include "base/memory.h"

static double get_cell_cost(const World *world, Point cell)
{
    return map_contains_cell(&world->map, cell)
               ? rules_get_tile_cost(&world->rules, &world->map, map_get_tile(&world->map, cell))
               : COST_BLOCKED;
}

double reference_get_step_cost(const World *world, Point from, Point to)
{
    int dx = abs(from.x - to.x);
    int dy = abs(from.y - to.y);
    if (dx > 1 || dy > 1 || dx + dy == 0 || isinf(get_cell_cost(world, from)) ||
        isinf(get_cell_cost(world, to)))
        return INFINITY;
    if (dx + dy == 2) {
        bool passes_corner = isinf(get_cell_cost(world, (Point){from.x, to.y})) ||
                             isinf(get_cell_cost(world, (Point){to.x, from.y}));
        if (world->rules.moves == 4 || (passes_corner && !world->rules.cut_corners))
            return INFINITY;
    }
    return hypot(dx, dy) * get_cell_cost(world, world->rules.charge_enter ? to : from);
}

double *reference_compute_costs(const World *world, Point from)
{
    int width = world->map.width;
    int cell_count = width * world->map.height;
    double *costs = memory_allocate_array((size_t)cell_count, sizeof *costs);
    for (int i = 0; i < cell_count; i++)
        costs[i] =
            i == from.y * width + from.x && !isinf(get_cell_cost(world, from)) ? 0 : INFINITY;

    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < 9 * cell_count; i++) {
            Point cell = {i / 9 % width, i / 9 / width};
            Point next = {cell.x + i % 3 - 1, cell.y + i % 9 / 3 - 1};
            double cost = costs[i / 9] + reference_get_step_cost(world, cell, next);
            if (isfinite(cost) && cost < costs[next.y * width + next.x]) {
                costs[next.y * width + next.x] = cost;
                has_changed = true;
            }
        }
    }
    return costs;
}

static void init_world(World *world, Size size)
{
    world_init(world);
    map_init_filled(&world->map, size, TERRAIN_OPEN);
    for (int speed = 20; speed <= 350; speed++)
        map_add_numeric_tile(&world->map, 100.0 / speed);
}

/* Variant 0 has numeric tiles, 1 has one terrain, 2 has all, and the rest also override costs. */
constexpr int VARIANT_COUNT = 5;

static Tile get_random_tile(const World *world, Rng *rng, int variant, int rock_percent)
{
    Tile tile = (Tile)rng_get_in_range(rng, 0, variant == 1 ? 0 : TERRAIN_ROCK - 1);
    if (variant == 0)
        tile = (Tile)rng_get_in_range(rng, TERRAIN_COUNT, world->map.palette_size - 1);
    return rng_get_in_range(rng, 1, 100) <= rock_percent ? TERRAIN_ROCK : tile;
}

static void select_rules_and_endpoints(World *world, Rng *rng, int variant)
{
    static const double COSTS[] = {COST_MIN, 0.0137, 0.5, 1, 1.1, 77.7, COST_MAX, COST_BLOCKED};
    Rules *rules = &world->rules;
    rules->moves = rng_get_in_range(rng, 0, 2) ? 8 : 4;
    rules->walker = (WalkerKind)rng_get_in_range(rng, 0, WALKER_COUNT - 1);
    rules->charge_enter = rng_get_in_range(rng, 0, 2) == 0;
    rules->cut_corners = rng_get_in_range(rng, 0, 2) == 0;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT && variant >= 3; terrain++)
        rules->cost_overrides[terrain] = COSTS[rng_get_in_range(rng, 0, ARRAY_LENGTH(COSTS) - 1)];
    world->start = reference_get_random_cell(world, rng);
    world->target = reference_get_random_cell(world, rng);
}

void reference_create_random_world(World *world, Rng *rng)
{
    Size size = {rng_get_in_range(rng, 1, 20), 0};
    size.height = rng_get_in_range(rng, 1, 16);
    init_world(world, size);
    int variant = rng_get_in_range(rng, 0, VARIANT_COUNT - 1);
    int rock_percent = rng_get_in_range(rng, 0, 3) * 10;
    for (Point cell = {0, 0}; cell.y < size.height; cell.y++)
        for (cell.x = 0; cell.x < size.width; cell.x++)
            map_set_tile(&world->map, cell, get_random_tile(world, rng, variant, rock_percent));
    select_rules_and_endpoints(world, rng, variant);
}

void reference_create_patch_world(World *world, Rng *rng, Size size)
{
    init_world(world, size);
    int variant = rng_get_in_range(rng, 0, VARIANT_COUNT - 1);
    for (int count = rng_get_in_range(rng, 0, size.width * size.height / 12); count > 0; count--) {
        Point center = reference_get_random_cell(world, rng);
        Tile tile = get_random_tile(world, rng, variant, variant == 1 ? 70 : 20);
        int radius = rng_get_in_range(rng, 0, tile == TERRAIN_ROCK ? 1 : 6);
        for (int dy = -radius; dy <= radius; dy++)
            for (int dx = -radius; dx <= radius; dx++)
                if (dx * dx + dy * dy <= radius * radius)
                    map_set_tile(&world->map,
                                 map_clamp_cell(&world->map, point_add(center, (Point){dx, dy})),
                                 tile);
    }
    select_rules_and_endpoints(world, rng, variant);
}

Point reference_get_random_cell(const World *world, Rng *rng)
{
    int x = rng_get_in_range(rng, 0, world->map.width - 1);
    return (Point){x, rng_get_in_range(rng, 0, world->map.height - 1)};
}

void reference_run_on_random_worlds(int count, void (*check)(PlannerFixture *fixture, Rng *rng))
{
    for (int seed = 0; seed < count; seed++) {
        Rng rng = rng_create((uint32_t)seed, 0);
        PlannerFixture fixture;
        if (seed % 3 == 0)
            reference_create_patch_world(&fixture.world, &rng, (Size){20, 16});
        else
            reference_create_random_world(&fixture.world, &rng);
        fixture_init(&fixture);
        check(&fixture, &rng);
        fixture_free(&fixture);
    }
}

void reference_init_generated_fixture(PlannerFixture *fixture, MapStyle style, int side)
{
    world_init(&fixture->world);
    generator_create_world(&fixture->world, style, 3, (Size){side, side});
    fixture_init(fixture);
}
