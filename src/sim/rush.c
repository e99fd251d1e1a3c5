#include "sim/rush.h"

#include <assert.h>

#include "sim/rush_bots.h"

constexpr Point NEW_PLAYER_MARK = {-1, -1};

/* ---- Players ---- */

static void reset_player(Rush *rush, int index, const char *name)
{
    RushPlayer *player = &rush->state.players[index];
    *player = (RushPlayer){.is_present = true};
    text_sanitize(player->name, sizeof player->name,
                  index < RUSH_MAX_HUMANS ? name : RUSH_BOTS[index - RUSH_MAX_HUMANS].name);
    rush->first_rounds[index] = RUSH_ROUND_COUNT;
}

/* Adds or removes bots, so that there are RUSH_MIN_WALKERS walkers. */
static void update_bots(Rush *rush)
{
    int walker_count = 0;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        RushPlayer *player = &rush->state.players[i];
        if (i >= RUSH_MAX_HUMANS) {
            if (walker_count >= RUSH_MIN_WALKERS)
                *player = (RushPlayer){};
            else if (!player->is_present)
                reset_player(rush, i, nullptr);
            player->is_playing = player->is_present;
        }
        walker_count += player->is_playing;
    }
}

static bool is_everyone_ready(const RushState *state)
{
    bool is_anyone_ready = false;
    for (const RushPlayer *player = state->players; player < state->players + RUSH_MAX_HUMANS;
         player++) {
        if (player->is_playing && !player->is_ready && !player->is_idle)
            return false;
        is_anyone_ready |= player->is_ready;
    }
    return is_anyone_ready;
}

static int find_free_index(const RushState *state)
{
    for (int i = 0; i < RUSH_MAX_HUMANS; i++)
        if (!state->players[i].is_present)
            return i;
    return NO_PLAYER;
}

bool rush_accepts_players(const Rush *rush)
{
    return rush->state.round + 1 < RUSH_ROUND_COUNT && find_free_index(&rush->state) != NO_PLAYER;
}

int rush_add_player(Rush *rush, const char *name)
{
    assert(rush_accepts_players(rush));
    int index = find_free_index(&rush->state);
    reset_player(rush, index, name);
    if (rush->state.phase == RUSH_LOBBY) {
        rush->state.players[index].is_playing = true;
        update_bots(rush);
    }
    return index;
}

void rush_remove_player(Rush *rush, int player_index)
{
    RushState *state = &rush->state;

    /* The final standings keep a player who leaves them. */
    if (rush_has_final_scores(state))
        state->players[player_index].is_idle = true;
    else
        state->players[player_index] = (RushPlayer){};
    if (state->phase <= RUSH_PLANNING)
        update_bots(rush);
    if (is_everyone_ready(state))
        rush_end_phase(rush);
}

/* ---- Rounds ---- */

static void set_phase(RushState *state, RushPhase phase)
{
    state->phase = phase;
    state->phase_elapsed_ms = 0;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        state->players[i].is_ready = false;
}

/* The bots all choose before any route is scored, so none sees another's choice. */
static void choose_bot_routes(Rush *rush)
{
    for (int i = RUSH_MAX_HUMANS; i < RUSH_MAX_PLAYERS; i++)
        if (rush->state.players[i].is_playing)
            rush->state.players[i].route =
                RUSH_BOTS[i - RUSH_MAX_HUMANS].choose_route(&rush->state, &rush->map, i)->route;
}

static void load_replay_routes(Rush *rush)
{
    RushState *state = &rush->state;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        state->players[i].is_present = state->players[i].is_playing = false;
        state->players[i].route = (Route){};
    }
    for (size_t i = 0; i < rush->replay->input_count; i++) {
        InputEvent input = rush->replay->inputs[i];
        if (input.tick < 0 || input.tick / RUSH_MAX_PLAYERS != state->round)
            continue;
        int index = input.tick % RUSH_MAX_PLAYERS;
        RushPlayer *player = &state->players[index];
        if (point_equals(input.position, NEW_PLAYER_MARK))
            reset_player(rush, index, message_format("player %d", index + 1).text);
        else
            route_append_segment(&player->route, &rush->map.world, input.position);
        player->is_present = player->is_playing = true;
    }
}

static void log_route(Rush *rush, int player_index)
{
    int tick = rush->state.round * RUSH_MAX_PLAYERS + player_index;
    if (rush->first_rounds[player_index] > rush->state.round) {
        rush->first_rounds[player_index] = rush->state.round;
        record_append_input(&rush->log, (InputEvent){tick, NEW_PLAYER_MARK});
    }
    const Route *route = &rush->state.players[player_index].route;
    for (int i = 0; i < route->segment_count; i++)
        record_append_input(&rush->log, (InputEvent){tick, route->waypoints[i]});
}

/* Completes each route with a straight line, and counts the traffic. Sets `cost` without delays. */
static void count_traffic(Rush *rush)
{
    RushState *state = &rush->state;
    rush_clear_traffic(state);
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        RushPlayer *player = &state->players[i];
        if (!player->is_playing)
            continue;
        route_append_segment(&player->route, &rush->map.world, rush->map.world.target);
        log_route(rush, i);
        RushRoute route = rush_map_evaluate_route(&rush->map, &player->route);
        player->cost = route.cost;
        player->bridge_mask = route.bridge_mask;
        rush_add_traffic(state, route.bridge_mask);
    }
}

static void start_run(Rush *rush)
{
    RushState *state = &rush->state;
    if (rush->replay)
        load_replay_routes(rush);
    else
        choose_bot_routes(rush);
    count_traffic(rush);

    double min_cost = INFINITY;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        RushPlayer *player = &state->players[i];
        if (player->is_playing) {
            player->cost = rush_compute_cost(
                state, i, &(RushRoute){.cost = player->cost, .bridge_mask = player->bridge_mask});
            min_cost = fmin(min_cost, player->cost);
        }
    }
    for (RushPlayer *player = state->players; player < state->players + RUSH_MAX_PLAYERS;
         player++) {
        player->points =
            player->is_playing ? (int)floor(RUSH_MAX_POINTS * min_cost / player->cost + 1e-6) : 0;
        player->score += player->points;
    }
    set_phase(state, RUSH_RUNNING);
}

/* Of equally busy bridges, returns the one with the cheapest route. */
static int find_busiest_bridge(const Rush *rush)
{
    const int *traffic = rush->state.traffic;
    const RushRoute *routes = rush->map.best_routes;
    int busiest = 0;
    for (int i = 1; i < rush->map.bridge_count; i++)
        if (traffic[i] > traffic[busiest] ||
            (traffic[i] == traffic[busiest] && routes[i].cost < routes[busiest].cost))
            busiest = i;
    return traffic[busiest] > 0 ? busiest : NO_BRIDGE;
}

static void start_round(Rush *rush, int round)
{
    RushState *state = &rush->state;
    bool is_new_map = round % RUSH_ROUNDS_PER_MAP == 0;
    state->round = round;
    rush_map_generate(&rush->map, state->seed, round / RUSH_ROUNDS_PER_MAP);
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++) {
        RushPlayer *player = &state->players[i];
        rush->has_sent_route[i] = false;
        player->is_playing = player->is_present;
        if (is_new_map) {
            player->route = (Route){};
            player->bridge_mask = 0;
        }
    }
    if (is_new_map)
        rush_clear_traffic(state);
    state->alligator_bridge = find_busiest_bridge(rush);
    if (rush->replay) {
        start_run(rush);
        return;
    }
    update_bots(rush);
    set_phase(state, RUSH_PLANNING);
}

void rush_end_phase(Rush *rush)
{
    RushState *state = &rush->state;
    if (state->phase == RUSH_LOBBY)
        start_round(rush, 0);
    else if (state->phase == RUSH_PLANNING)
        start_run(rush);
    else if (state->phase == RUSH_RUNNING)
        set_phase(state, RUSH_REVIEW);
    else if (state->round + 1 < RUSH_ROUND_COUNT)
        start_round(rush, state->round + 1);
    else
        set_phase(state, RUSH_OVER);
}

/* ---- The interface ---- */

void rush_init(Rush *rush, uint32_t seed, bool has_countdowns)
{
    *rush = (Rush){
        .state = {.seed = seed, .has_countdowns = has_countdowns, .alligator_bridge = NO_BRIDGE}};
    rush_map_generate(&rush->map, seed, 0);
}

void rush_init_replay(Rush *rush, const GameRecord *record)
{
    rush_init(rush, record->seed, true);
    rush->replay = record;
    start_round(rush, 0);
}

void rush_free(Rush *rush)
{
    rush_map_free(&rush->map);
    record_free(&rush->log);
}

bool rush_apply_input(Rush *rush, int player_index, const RushInput *input)
{
    RushState *state = &rush->state;
    RushPlayer *player = &state->players[player_index];
    if (!player->is_playing || input->round != state->round || input->phase != state->phase)
        return false;
    if (state->phase == RUSH_PLANNING) {
        Route route = {};
        for (int i = 0; i < input->route.segment_count; i++)
            if (!route_append_segment(&route, &rush->map.world, input->route.waypoints[i]))
                return false;
        player->route = route;
        rush->has_sent_route[player_index] = true;
    }
    player->is_idle = false;
    player->is_ready = input->is_ready;
    if (is_everyone_ready(state))
        rush_end_phase(rush);
    return true;
}

bool rush_step(Rush *rush, int elapsed_ms)
{
    RushState *state = &rush->state;
    int duration_ms = rush_get_phase_duration_ms(state);
    if (duration_ms == 0)
        return false;
    state->phase_elapsed_ms += elapsed_ms;
    if (state->phase_elapsed_ms < duration_ms)
        return false;
    for (int i = 0; i < RUSH_MAX_HUMANS && state->phase == RUSH_PLANNING; i++)
        state->players[i].is_idle = state->players[i].is_playing && !rush->has_sent_route[i];
    rush_end_phase(rush);
    return true;
}

bool rush_has_final_scores(const RushState *state)
{
    return state->round == RUSH_ROUND_COUNT - 1 && state->phase >= RUSH_RUNNING;
}

void rush_fill_record(const Rush *rush, int player_index, GameRecord *record)
{
    record->seed = rush->state.seed;
    record->score = rush->state.players[player_index].score;
    record->input_count = 0;
    record_append_input(record, (InputEvent){-1, {player_index, rush->first_rounds[player_index]}});
    for (size_t i = 0; i < rush->log.input_count; i++)
        record_append_input(record, rush->log.inputs[i]);
}

int rush_get_record_owner(const GameRecord *record, int round)
{
    Point owner = record->input_count > 0 ? record->inputs[0].position : NEW_PLAYER_MARK;
    return owner.x >= 0 && owner.x < RUSH_MAX_HUMANS && round >= owner.y ? owner.x : NO_PLAYER;
}
