/*
 * The state of a game of Rush, and the costs that follow from it. It is plain data: with the map
 * of its seed, it is all that a view needs, so the hub sends it whole. sim/rush.h changes it.
 */
#ifndef BAYOU_SIM_RUSH_STATE_H
#define BAYOU_SIM_RUSH_STATE_H

#include "base/codec.h"
#include "sim/rush_map.h"

constexpr int RUSH_ROUND_COUNT = 6;
constexpr int RUSH_ROUNDS_PER_MAP = 3;
constexpr int RUSH_MAX_POINTS = 1000;   /* in one round */
constexpr double RUSH_CROWD_DELAY = 40; /* on a bridge that every other walker uses */
constexpr double RUSH_ALLIGATOR_DELAY = 15;
constexpr int RUSH_MS_PER_COST = 80; /* the speed of the run */

/* People have the first RUSH_MAX_HUMANS player indexes, and bots have the rest. */
constexpr int RUSH_MAX_HUMANS = 30;
constexpr int RUSH_BOT_COUNT = 5;
constexpr int RUSH_MAX_PLAYERS = RUSH_MAX_HUMANS + RUSH_BOT_COUNT;
constexpr int NO_PLAYER = -1;
constexpr size_t RUSH_NAME_SIZE = 25;

typedef enum : uint8_t {
    RUSH_LOBBY,
    RUSH_PLANNING,
    RUSH_RUNNING,
    RUSH_REVIEW,
    RUSH_OVER
} RushPhase;

typedef struct {
    char name[RUSH_NAME_SIZE];
    bool is_present;
    bool is_playing; /* in this round; a latecomer is only present */
    bool is_ready;   /* for the next phase */
    bool is_idle;    /* sent no input during a whole countdown, so nobody waits for this player */
    int score;       /* includes `points` */

    /* From the latest run, except that `route` is the secret draft during RUSH_PLANNING. */
    Route route;
    unsigned bridge_mask;
    double cost; /* with its delays */
    int points;
} RushPlayer;

typedef struct {
    uint32_t seed;
    int round; /* from 0 */
    RushPhase phase;
    int phase_elapsed_ms;
    bool has_countdowns;
    int alligator_bridge; /* or NO_BRIDGE */

    /* From the latest run on this map; 0 before the first. */
    int walker_count;
    int traffic[RUSH_MAX_BRIDGES];

    RushPlayer players[RUSH_MAX_PLAYERS];
} RushState;

/* Returns the time after which the phase ends by itself, or 0 if it does not. */
int rush_get_phase_duration_ms(const RushState *state);

void rush_clear_traffic(RushState *state);

/* Counts one walker, who uses the bridges of `bridge_mask`. */
void rush_add_traffic(RushState *state, unsigned bridge_mask);

/* Returns the share of the other walkers who used `bridge` in the latest run. */
double rush_get_other_share(const RushState *state, int bridge, bool includes_self);

/* Returns the cost of `route` for a player, if the others repeat the latest run. */
double rush_compute_cost(const RushState *state, int player_index, const RushRoute *route);

/* Returns the element of `map->best_routes` for which rush_compute_cost() is lowest. */
const RushRoute *rush_find_best_response(const RushState *state, const RushMap *map,
                                         int player_index);

/* Returns the score without the points of a run that has not ended. */
int rush_get_revealed_score(const RushState *state, int player_index);

/* Fills `indexes` with the present players by falling revealed score, and returns their count. */
int rush_rank_players(const RushState *state, int indexes[static RUSH_MAX_PLAYERS]);

/* Omits every route during RUSH_PLANNING. */
void rush_transfer_state(Codec *codec, RushState *state);

#endif
