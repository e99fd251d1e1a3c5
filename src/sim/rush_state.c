#include "sim/rush_state.h"

#include "sim/route_transfer.h"

constexpr int LOBBY_MS = 15'000;
constexpr int PLANNING_MS = 25'000;
constexpr int REVIEW_MS = 10'000;
constexpr int MAX_RUN_MS = 8000; /* bounds the wait for one very costly route */
constexpr int ARRIVAL_MS = 500;

static int get_run_duration_ms(const RushState *state)
{
    double max_cost = 0;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        if (state->players[i].is_playing)
            max_cost = fmax(max_cost, state->players[i].cost);
    return (int)fmin(max_cost * RUSH_MS_PER_COST + ARRIVAL_MS, MAX_RUN_MS);
}

int rush_get_phase_duration_ms(const RushState *state)
{
    static const int COUNTDOWNS_MS[RUSH_OVER + 1] = {
        [RUSH_LOBBY] = LOBBY_MS, [RUSH_PLANNING] = PLANNING_MS, [RUSH_REVIEW] = REVIEW_MS};
    if (state->phase == RUSH_RUNNING)
        return get_run_duration_ms(state);
    return state->has_countdowns ? COUNTDOWNS_MS[state->phase] : 0;
}

void rush_clear_traffic(RushState *state)
{
    state->walker_count = 0;
    for (int bridge = 0; bridge < RUSH_MAX_BRIDGES; bridge++)
        state->traffic[bridge] = 0;
}

void rush_add_traffic(RushState *state, unsigned bridge_mask)
{
    state->walker_count++;
    for (int bridge = 0; bridge < RUSH_MAX_BRIDGES; bridge++)
        state->traffic[bridge] += (int)(bridge_mask >> bridge & 1);
}

double rush_get_other_share(const RushState *state, int bridge, bool includes_self)
{
    int other_count = max_int(state->walker_count - 1, 1);
    return (double)clamp_int(state->traffic[bridge] - includes_self, 0, other_count) / other_count;
}

double rush_compute_cost(const RushState *state, int player_index, const RushRoute *route)
{
    double cost = route->cost;
    for (int bridge = 0; bridge < RUSH_MAX_BRIDGES; bridge++) {
        bool includes_self = state->players[player_index].bridge_mask >> bridge & 1;
        if (route->bridge_mask >> bridge & 1)
            cost += RUSH_CROWD_DELAY * rush_get_other_share(state, bridge, includes_self) +
                    (bridge == state->alligator_bridge ? RUSH_ALLIGATOR_DELAY : 0);
    }
    return cost;
}

const RushRoute *rush_find_best_response(const RushState *state, const RushMap *map,
                                         int player_index)
{
    const RushRoute *best = map->best_routes;
    for (const RushRoute *route = best + 1; route <= map->best_routes + map->bridge_count; route++)
        if (rush_compute_cost(state, player_index, route) <
            rush_compute_cost(state, player_index, best))
            best = route;
    return best;
}

int rush_get_revealed_score(const RushState *state, int player_index)
{
    const RushPlayer *player = &state->players[player_index];
    return player->score - (state->phase == RUSH_RUNNING ? player->points : 0);
}

int rush_rank_players(const RushState *state, int indexes[static RUSH_MAX_PLAYERS])
{
    int count = 0;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        if (!state->players[i].is_present)
            continue;
        int rank = count++;
        for (; rank > 0 && rush_get_revealed_score(state, indexes[rank - 1]) <
                               rush_get_revealed_score(state, i);
             rank--)
            indexes[rank] = indexes[rank - 1];
        indexes[rank] = i;
    }
    return count;
}

/* ---- Serialization ---- */

static void transfer_player(Codec *codec, RushPlayer *player, bool includes_route)
{
    constexpr double MAX_COST = 1e6;
    codec_transfer_bool(codec, &player->is_present);
    if (!player->is_present)
        return;
    codec_transfer_text(codec, player->name, sizeof player->name);
    codec_transfer_bool(codec, &player->is_playing);
    codec_transfer_bool(codec, &player->is_ready);
    codec_transfer_bool(codec, &player->is_idle);
    codec_transfer_int(codec, &player->score, 0, RUSH_ROUND_COUNT * RUSH_MAX_POINTS);
    codec_transfer_int(codec, &player->points, 0, RUSH_MAX_POINTS);
    codec_transfer_double(codec, &player->cost, 0, MAX_COST);
    CODEC_TRANSFER(codec, player->bridge_mask, 0, (1 << RUSH_MAX_BRIDGES) - 1);
    if (includes_route)
        route_transfer(codec, &player->route);
}

void rush_transfer_state(Codec *codec, RushState *state)
{
    if (codec->is_reading)
        *state = (RushState){};
    codec_transfer_uint32(codec, &state->seed);
    codec_transfer_int(codec, &state->round, 0, RUSH_ROUND_COUNT - 1);
    CODEC_TRANSFER(codec, state->phase, RUSH_LOBBY, RUSH_OVER);
    codec_transfer_int(codec, &state->phase_elapsed_ms, 0, PLANNING_MS);
    codec_transfer_bool(codec, &state->has_countdowns);
    codec_transfer_int(codec, &state->alligator_bridge, NO_BRIDGE, RUSH_MAX_BRIDGES - 1);
    codec_transfer_int(codec, &state->walker_count, 0, RUSH_MAX_PLAYERS);
    for (int bridge = 0; bridge < RUSH_MAX_BRIDGES; bridge++)
        codec_transfer_int(codec, &state->traffic[bridge], 0, RUSH_MAX_PLAYERS);
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        transfer_player(codec, &state->players[i], state->phase != RUSH_PLANNING);
}
