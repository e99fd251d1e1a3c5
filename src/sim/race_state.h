/* The state of a game of Race, shared by its rules and the generator of its rounds. */
#ifndef BAYOU_SIM_RACE_STATE_H
#define BAYOU_SIM_RACE_STATE_H

#include "planning/planner.h"
#include "sim/route.h"
#include "sim/walker.h"

constexpr int RACE_ROUND_COUNT = 5;
constexpr int RACE_MAX_PLAYERS = 4;
constexpr int RACE_MAX_POINTS = 1000; /* in one round */
constexpr int RACE_TICK_MS = 10;

typedef enum : uint8_t { RACE_PLANNING, RACE_RUNNING, RACE_REVIEW, RACE_OVER } RacePhase;

typedef struct {
    double cost, best_cost; /* 0 until the round is run */
    int points;
} RoundScore;

typedef struct {
    Route route;
    Walker walker;
    RoundScore scores[RACE_ROUND_COUNT];
} RacePlayer;

/* Holds pointers into itself, so it must not be moved. */
typedef struct {
    uint32_t seed;
    int round; /* from 0 */
    RacePhase phase;

    World world; /* the gem is its target */
    Grid grid;
    Planner planner;
    Walker opponent; /* has no path until RACE_RUNNING */

    RacePlayer players[RACE_MAX_PLAYERS];
    int player_count;
} Race;

#endif
