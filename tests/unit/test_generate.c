/* Properties of generated maps. */
#include "map/generator.h"
#include "planning/planner.h"
#include "planning/regions.h"
#include "support/testing.h"

static uint32_t compute_checksum(const Map *map)
{
    uint32_t sum = 0;
    for (size_t i = 0; i < map_get_index_count(map); i++)
        sum = sum * 31 + map->tiles[i];
    return sum;
}

/* Stored replays depend on these maps: a change here requires a new rules version. */
TEST(test_seed_catalog_is_unchanged)
{
    static const struct {
        MapStyle style;
        uint32_t seed;
        Size size;
        uint32_t expected_checksum;
    } CATALOG[] = {
        {STYLE_LANDSCAPE, 1, {40, 20}, 0x7ee3ef61},
        {STYLE_LANDSCAPE, 4294967295, {300, 200}, 0x1e8a3cf0},
        {STYLE_ISLANDS, 7, {60, 30}, 0xda0f1308},
        {STYLE_MAZE, 7, {61, 31}, 0x2f6c0fe2},
    };
    World world;
    world_init(&world);
    for (int i = 0; i < ARRAY_LENGTH(CATALOG); i++) {
        generator_create_world(&world, CATALOG[i].style, CATALOG[i].seed, CATALOG[i].size);
        assert_int_equal(compute_checksum(&world.map), CATALOG[i].expected_checksum);
    }
    world_free(&world);
}

TEST(test_generator_uses_every_terrain_and_opens_start_at_any_size)
{
    static const Size SIZES[] = {{2, 2}, {1, 9}, {7, 3}, {40, 21}, {86, 52}, {700, 2}};
    World world;
    world_init(&world);
    for (uint32_t seed = 0; seed < 600; seed++) {
        generator_create_world(&world, seed / 6 % 2 ? STYLE_ISLANDS : STYLE_LANDSCAPE, seed,
                               SIZES[seed % 6]);
        for (Terrain terrain = 0; terrain < TERRAIN_ROCK; terrain++)
            assert_int_not_equal(world.map.tile_counts[terrain], 0);
        assert_int_equal(map_get_tile(&world.map, world.start), TERRAIN_OPEN);
    }
    for (MapStyle style = 0; style < STYLE_COUNT; style++) {
        generator_create_world(&world, style, 1, (Size){1, 1});
        assert_int_not_equal(map_get_tile(&world.map, world.start), TERRAIN_ROCK);
    }
    world_free(&world);
}

TEST(test_optimal_path_is_rarely_straight)
{
    int straight_count = 0;
    for (uint32_t seed = 0; seed < 200; seed++) {
        PlannerFixture fixture;
        Path line = {};
        world_init(&fixture.world);
        generator_create_world(&fixture.world, STYLE_LANDSCAPE, seed, (Size){40, 21});
        fixture_init(&fixture);
        path_append_cell(&line, fixture.world.start);
        path_append_line(&line, &fixture.grid, fixture.world.target);
        straight_count += path_compute_cost(&line, &fixture.grid) <
                          1.05 * fixture_solve(&fixture, SEARCH_CONFIG_DEFAULT);
        path_free(&line);
        fixture_free(&fixture);
    }
    assert_in_range(straight_count, 0, 10);
}

TEST(test_maze_is_connected)
{
    for (uint32_t seed = 0; seed < 40; seed++) {
        PlannerFixture fixture;
        Regions regions;
        world_init(&fixture.world);
        generator_create_world(&fixture.world, STYLE_MAZE, seed,
                               (Size){20 + (int)seed, 11 + (int)seed / 2});
        fixture_init(&fixture);
        regions_init(&regions, &fixture.grid);
        const Map *map = &fixture.world.map;
        assert_true(map->tile_counts[TERRAIN_ROCK] > map_get_index_count(map) / 4);
        for (Point cell = {0, 0}; cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++)
                assert_true(grid_is_blocked(&fixture.grid, cell) ||
                            regions_are_connected(&regions, fixture.world.start, cell));
        regions_free(&regions);
        fixture_free(&fixture);
    }
}
