/*
 * The rules of Rush: everyone submits a secret route, and each bridge delays its walkers in
 * proportion to its traffic. The local game, a replay and the hub all run this code.
 *
 * A record holds every walker's route, so a replay needs no bot. In its first InputEvent, `tick` is
 * -1, and `position` is the owner's player index and first round. In the others, `tick` is
 * round * RUSH_MAX_PLAYERS + player index, and `position` is a waypoint, or -1,-1 for a new player.
 */
#ifndef BAYOU_SIM_RUSH_H
#define BAYOU_SIM_RUSH_H

#include "sim/record.h"
#include "sim/rush_state.h"

constexpr int RUSH_MIN_WALKERS = RUSH_BOT_COUNT + 1;
constexpr int RUSH_MAX_INPUTS = 1 + RUSH_ROUND_COUNT * RUSH_MAX_PLAYERS * (ROUTE_MAX_SEGMENTS + 1);

typedef struct {
    int round; /* an input for another round or phase is rejected */
    RushPhase phase;
    Route route; /* replaces the draft during RUSH_PLANNING; may be unfinished */
    bool is_ready;
} RushInput;

/* Must not be moved. */
typedef struct {
    RushState state;
    RushMap map;
    GameRecord log; /* the routes that have run */
    int first_rounds[RUSH_MAX_PLAYERS];
    bool has_sent_route[RUSH_MAX_PLAYERS]; /* in this round */
    const GameRecord *replay;
} Rush;

/* Opens the lobby. Without countdowns, a phase ends only when every person is ready. */
void rush_init(Rush *rush, uint32_t seed, bool has_countdowns);

/* Starts the first run of `record`, which must outlive `rush`. Invalid inputs are skipped. */
void rush_init_replay(Rush *rush, const GameRecord *record);
void rush_free(Rush *rush);

/* Whether there is a free player index, and a round that has not started. */
bool rush_accepts_players(const Rush *rush);

/* Requires rush_accepts_players(). Returns the index of a person who plays from the next round. */
int rush_add_player(Rush *rush, const char *name);
void rush_remove_player(Rush *rush, int player_index);

/* Returns whether the input was legal. The phase ends once every person is ready or idle. */
bool rush_apply_input(Rush *rush, int player_index, const RushInput *input);

/* Advances the clock, and returns whether that ended the phase. */
bool rush_step(Rush *rush, int elapsed_ms);
void rush_end_phase(Rush *rush);

/* Whether the last round has been scored. */
bool rush_has_final_scores(const RushState *state);

/* Replaces the seed, score and inputs of `record` with those of a player. */
void rush_fill_record(const Rush *rush, int player_index, GameRecord *record);

/* Returns the index of the record's owner in `round`, or NO_PLAYER before the owner joined. */
int rush_get_record_owner(const GameRecord *record, int round);

#endif
