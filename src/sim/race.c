#include "sim/race.h"

#include <assert.h>

#include "sim/race_round.h"

constexpr double COST_PER_TICK = RACE_TICK_MS / 100.0;

static void start_round(Race *race, int round)
{
    race->round = round;
    race->phase = RACE_PLANNING;
    race_round_generate(race);
    walker_reset(&race->opponent, race->world.start);
    for (int i = 0; i < race->player_count; i++) {
        race->players[i].route = (Route){};
        walker_reset(&race->players[i].walker, race->world.start);
    }
}

void race_init(Race *race, uint32_t seed, int player_count)
{
    assert(player_count >= 1 && player_count <= RACE_MAX_PLAYERS);
    *race = (Race){.seed = seed, .player_count = player_count};
    world_init(&race->world);
    map_init_filled(&race->world.map, MATCH_MAP_SIZE, TERRAIN_OPEN);
    grid_init(&race->grid, &race->world.map, &race->world.rules);
    planner_init(&race->planner, &race->grid, nullptr);
    start_round(race, 0);
}

void race_free(Race *race)
{
    for (int i = 0; i < race->player_count; i++)
        walker_free(&race->players[i].walker);
    walker_free(&race->opponent);
    planner_free(&race->planner);
    grid_free(&race->grid);
    world_free(&race->world);
}

static void start_run(Race *race)
{
    walker_follow_path(&race->opponent, &race->planner.path);
    for (RacePlayer *player = race->players; player < race->players + race->player_count;
         player++) {
        RoundScore *score = &player->scores[race->round];
        route_build_path(&player->route, &race->world, &race->grid, &player->walker.path);
        score->cost = path_compute_cost(&player->walker.path, &race->grid);
        score->best_cost = path_compute_cost(&race->opponent.path, &race->grid);
        score->points = (int)floor(RACE_MAX_POINTS * score->best_cost / score->cost + 1e-6);
    }
    race->phase = RACE_RUNNING;
}

bool race_apply_input(Race *race, int player_index, InputEvent input)
{
    assert(player_index >= 0 && player_index < race->player_count);
    if (race->phase != RACE_PLANNING || input.tick != race->round ||
        !route_append_segment(&race->players[player_index].route, &race->world, input.position))
        return false;
    bool are_all_complete = true;
    for (int i = 0; i < race->player_count; i++)
        are_all_complete &= route_is_complete(&race->players[i].route, &race->world);
    if (are_all_complete)
        start_run(race);
    return true;
}

static void advance_walkers(Race *race, double cost)
{
    walker_advance(&race->opponent, &race->grid, cost);
    bool is_any_moving = walker_is_moving(&race->opponent);
    for (int i = 0; i < race->player_count; i++) {
        walker_advance(&race->players[i].walker, &race->grid, cost);
        is_any_moving |= walker_is_moving(&race->players[i].walker);
    }
    if (!is_any_moving)
        race->phase = RACE_REVIEW;
}

void race_step(Race *race)
{
    if (race->phase == RACE_RUNNING)
        advance_walkers(race, COST_PER_TICK);
}

void race_skip_phase(Race *race)
{
    if (race->phase == RACE_RUNNING)
        advance_walkers(race, INFINITY);
    else if (race->phase == RACE_REVIEW && race->round + 1 < RACE_ROUND_COUNT)
        start_round(race, race->round + 1);
    else
        race->phase = RACE_OVER;
}

int race_get_score(const Race *race, int player_index)
{
    int score = 0;
    for (int round = 0; round < RACE_ROUND_COUNT; round++)
        score += race->players[player_index].scores[round].points;
    return score;
}
