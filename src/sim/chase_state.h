/* The state of a game of Chase, shared by its rules and the generator of its levels. */
#ifndef BAYOU_SIM_CHASE_STATE_H
#define BAYOU_SIM_CHASE_STATE_H

#include "planning/planner.h"
#include "sim/route.h"
#include "sim/walker.h"

constexpr int CHASE_TICK_MS = 25;
constexpr int CHASE_LIFE_COUNT = 3;
constexpr int CHASE_MAX_PLAYERS = 4;
constexpr int CHASE_MAX_ALLIGATORS = 7;
constexpr int CHASE_MAX_GEMS = 10;
constexpr int CHASE_TRANSITION_TICKS = 72; /* the duration of CHASE_CAUGHT and CHASE_CLEARED */

/* In cost per tick. Speeds are dyadic fractions, so sums are exact and replays cannot drift. */
constexpr double CHASE_ROBOT_SPEED = 10 / 64.0;

typedef enum : uint8_t {
    CHASE_READY,
    CHASE_PLAYING,
    CHASE_CAUGHT,
    CHASE_CLEARED,
    CHASE_OVER
} ChasePhase;

typedef struct {
    Walker walker; /* its path is its plan, from its current cell */
    Point spawn_cell;
    bool is_hunting;
} Alligator;

/* Holds pointers into itself, so it must not be moved. */
typedef struct {
    uint32_t seed;
    int level; /* from 1 */
    int life_count, score;
    ChasePhase phase;
    int tick_count;       /* in CHASE_PLAYING, since the game started */
    int level_tick_count; /* in CHASE_PLAYING, since the level started */
    int transition_tick_count;

    World world;
    Grid robot_grid, alligator_grid;
    Planner planner; /* shared by the alligators */

    Walker robots[CHASE_MAX_PLAYERS];
    int player_count;
    Alligator alligators[CHASE_MAX_ALLIGATORS];
    int alligator_count;
    Point gems[CHASE_MAX_GEMS];
    int gem_count;
} Chase;

static inline double chase_get_alligator_speed(const Chase *chase)
{
    return (17 + min_int(chase->level, 20)) / 256.0;
}

/* An alligator hunts a robot that it can reach at this cost or less. */
static inline double chase_get_hunting_range(const Chase *chase)
{
    return 11 + min_int(chase->level, 7);
}

#endif
