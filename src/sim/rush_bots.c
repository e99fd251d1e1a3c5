#include "sim/rush_bots.h"

#include "base/rng.h"

/* The cheapest route on the empty map. */
static const RushRoute *choose_astar_route(const RushState *, const RushMap *map, int player_index)
{
    static const RushState EMPTY_MAP = {.alligator_bridge = NO_BRIDGE};
    return rush_find_best_response(&EMPTY_MAP, map, player_index);
}

static const RushRoute *choose_greedy_route(const RushState *, const RushMap *map, int)
{
    return &map->greedy_route;
}

/* Expects half of the others to take their best response to the last traffic, and avoids them. */
static const RushRoute *choose_foresight_route(const RushState *state, const RushMap *map,
                                               int player_index)
{
    RushState forecast = *state;
    forecast.players[player_index].bridge_mask = 0;
    rush_clear_traffic(&forecast);
    rush_add_traffic(&forecast, 0);
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        if (i != player_index && state->players[i].is_playing) {
            rush_add_traffic(&forecast, state->players[i].bridge_mask);
            rush_add_traffic(&forecast, rush_find_best_response(state, map, i)->bridge_mask);
        }
    }
    return rush_find_best_response(&forecast, map, player_index);
}

/* Takes its best response after adding random noise to each cost, so it cannot be predicted. */
static const RushRoute *choose_gambler_route(const RushState *state, const RushMap *map,
                                             int player_index)
{
    constexpr int MAX_NOISE = 20;
    Rng rng =
        rng_create(state->seed, (uint32_t)((state->round + 1) * RUSH_MAX_PLAYERS + player_index));
    const RushRoute *best = nullptr;
    double best_cost = INFINITY;
    for (const RushRoute *route = map->best_routes; route < map->best_routes + map->bridge_count;
         route++) {
        double cost =
            rush_compute_cost(state, player_index, route) + rng_get_in_range(&rng, 0, MAX_NOISE);
        if (cost < best_cost) {
            best = route;
            best_cost = cost;
        }
    }
    return best;
}

const RushBot RUSH_BOTS[RUSH_BOT_COUNT] = {
    {"A*", choose_astar_route},        {"Hindsight", rush_find_best_response},
    {"Greedy", choose_greedy_route},   {"Foresight", choose_foresight_route},
    {"Gambler", choose_gambler_route},
};
