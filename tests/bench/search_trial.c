#include "search_trial.h"

#include <stdio.h>
#include <time.h>

#include "base/memory.h"
#include "base/rng.h"
#include "formats/map_file.h"
#include "formats/scenario.h"
#include "planning/regions.h"

static double get_time_ms(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static uint32_t get_vertex(const Map *map, Point cell)
{
    return (uint32_t)(cell.y * map->width + cell.x);
}

static BoostPeer *create_boost_peer(const Grid *grid)
{
    const Map *map = grid->map;
    PeerEdge *edges =
        memory_allocate_array(map_get_index_count(map) * DIRECTION_COUNT, sizeof *edges);
    size_t edge_count = 0;
    for (Point cell = {0, 0}; cell.y < map->height; cell.y++) {
        for (cell.x = 0; cell.x < map->width; cell.x++) {
            for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
                Point next = point_add(cell, DIRECTION_VECTORS[direction]);
                if (grid_can_step(grid, cell, next))
                    edges[edge_count++] = (PeerEdge){get_vertex(map, cell), get_vertex(map, next),
                                                     grid_get_step_cost(grid, cell, next)};
            }
        }
    }
    BoostPeer *peer =
        boost_peer_create(map->width, map->height, edges, edge_count, grid->min_step_costs[0]);
    free(edges);
    return peer;
}

/* Costs are normalized because libtcod's heuristic assumes a lowest cost of 1. */
static float get_tcod_step_cost(int x, int y, int to_x, int to_y, void *context)
{
    const Grid *grid = context;
    Point from = {x, y};
    if (!grid_can_step(grid, from, (Point){to_x, to_y}))
        return 0;
    return (float)(grid->tile_costs[map_get_tile(grid->map, from)] / grid->min_step_costs[0]);
}

static Point get_random_cell(const Map *map, Rng *rng)
{
    int x = rng_get_in_range(rng, 0, map->width - 1);
    return (Point){x, rng_get_in_range(rng, 0, map->height - 1)};
}

void trial_select_queries(Trial *trial, uint32_t seed)
{
    Rng rng = rng_create(seed, 1);
    Regions regions;
    regions_init(&regions, &trial->grid);
    for (int i = 0; i < trial->query_count;) {
        Point from = get_random_cell(&trial->world.map, &rng);
        Point to = get_random_cell(&trial->world.map, &rng);
        if (!point_equals(from, to) && regions_are_connected(&regions, from, to))
            trial->queries[i++] = (TrialQuery){from, to, 0};
    }
    regions_free(&regions);
}

void trial_init(Trial *trial)
{
    const Map *map = &trial->world.map;
    const Rules *rules = &trial->world.rules;
    grid_init(&trial->grid, map, rules);
    landmarks_init(&trial->landmarks, &trial->grid);
    planner_init(&trial->planner, &trial->grid, &trial->landmarks);
    if (trial->release_ops)
        trial->release = trial->release_ops->create(
            &(ReleaseMap){map->width, map->height, rules->moves, map->tiles, trial->grid.tile_costs,
                          TERRAIN_COUNT});
    trial->tcod = TCOD_path_new_using_function(map->width, map->height, get_tcod_step_cost,
                                               &trial->grid, rules->moves == 8 ? M_SQRT2f : 0);
}

void trial_free(Trial *trial)
{
    TCOD_path_delete(trial->tcod);
    boost_peer_free(trial->boost);
    if (trial->release_ops)
        trial->release_ops->destroy(trial->release);
    planner_free(&trial->planner);
    landmarks_free(&trial->landmarks);
    grid_free(&trial->grid);
    world_free(&trial->world);
}

void trial_load_scenario(Trial *trial, const char *directory, const char *name)
{
    Error error = {};
    Reader reader;
    Scenario scenario = {};
    if (!map_file_load(&trial->world, message_format("%s/%s.map", directory, name).text,
                       &(Legend){}, &error) ||
        !reader_open(&reader, message_format("%s/%s.map.scen", directory, name).text, &error) ||
        !scenario_read(&scenario, &reader, &trial->world.map) || !reader_close(&reader)) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
    for (int i = 0; i < trial->query_count; i++) {
        const Query *query =
            &scenario.queries[scenario.count * (size_t)i / (size_t)trial->query_count];
        trial->queries[i] = (TrialQuery){query->start, query->target, 0};
    }
    scenario_free(&scenario);
    trial_init(trial);
}

static void prepare_all_jumps(const Grid *grid)
{
    JumpSearch jumps = {};
    JumpKind kind = jump_search_update(&jumps, grid);
    if (kind == JUMP_BLOCK)
        block_jumps_prepare(&jumps.blocks, SIZE_MAX);
    for (State state = 0; kind == JUMP_WALKING && state < map_get_index_count(grid->map); state++)
        if (grid->move_masks[state])
            pruning_get_pattern(&jumps.pruning, state);
    jump_search_free(&jumps);
}

double trial_time_preparation(Trial *trial, Preparation preparation)
{
    clockid_t clock =
        preparation == PREPARATION_TWO_THREADS ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    landmarks_invalidate(&trial->landmarks);
    double start_ms = get_time_ms(clock);
    if (preparation == PREPARATION_JUMPS) {
        prepare_all_jumps(&trial->grid);
        return (get_time_ms(clock) - start_ms) * 1e6 / trial->world.map.width /
               trial->world.map.height;
    }
    if (preparation != PREPARATION_RELEASE) {
        trial->landmarks.thread_count = preparation == PREPARATION_TWO_THREADS ? 2 : 1;
        landmarks_prepare(&trial->landmarks, SIZE_MAX);
    } else if (trial->release_ops) {
        trial->release_ops->prepare_landmarks(trial->release);
    } else {
        return 0;
    }
    return get_time_ms(clock) - start_ms;
}

/* Returns the cost of the path, or NAN for libtcod, whose paths are not always optimal. */
static double solve_query(Trial *trial, const Solver *solver, Point from, Point to)
{
    const Map *map = &trial->world.map;
    SearchConfig config = solver->config;
    switch (solver->library) {
    case LIBRARY_BAYOU:
        planner_solve(&trial->planner, config, from, to);
        return trial->planner.cost;
    case LIBRARY_RELEASE:
        return trial->release_ops->solve(trial->release, config.algorithm, config.heuristic, from.x,
                                         from.y, to.x, to.y);
    case LIBRARY_BOOST:
        return boost_peer_solve(trial->boost, get_vertex(map, from), get_vertex(map, to),
                                ALGORITHMS[config.algorithm].uses_heuristic);
    case LIBRARY_TCOD:
        TCOD_path_compute(trial->tcod, from.x, from.y, to.x, to.y);
        return NAN;
    }
    unreachable();
}

double trial_time_queries(Trial *trial, const Solver *solver)
{
    if (solver->library == LIBRARY_BOOST && !trial->boost)
        trial->boost = create_boost_peer(&trial->grid);
    double start_ms = get_time_ms(CLOCK_THREAD_CPUTIME_ID);
    for (TrialQuery *query = trial->queries; query < trial->queries + trial->query_count; query++) {
        double cost = solve_query(trial, solver, query->from, query->to);
        if (solver->library == LIBRARY_TCOD)
            continue;
        if (query->cost == 0)
            query->cost = cost;
        if (cost != query->cost && !(fabs(cost / query->cost - 1) <= 1e-6)) {
            fprintf(stderr, "%s: cost %.9f differs from the expected %.9f\n", solver->name, cost,
                    query->cost);
            exit(EXIT_FAILURE);
        }
    }
    return (get_time_ms(CLOCK_THREAD_CPUTIME_ID) - start_ms) / trial->query_count;
}
