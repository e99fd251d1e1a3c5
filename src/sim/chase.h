/*
 * The rules of Chase: robots collect gems while alligators hunt them with A*. The players share
 * their lives and their score.
 *
 * An InputEvent steers a robot: `position` is the vector of a cardinal direction. Any other vector
 * resigns. `tick` is the value of `tick_count` at which it was applied.
 */
#ifndef BAYOU_SIM_CHASE_H
#define BAYOU_SIM_CHASE_H

#include "sim/chase_state.h"
#include "sim/record.h"

void chase_init(Chase *chase, uint32_t seed, int player_count);
void chase_free(Chase *chase);

/* Generates the level, and enters CHASE_READY. */
void chase_start_level(Chase *chase, int level);

/* Returns whether the state changed. Steering in CHASE_READY starts the play. */
bool chase_apply_input(Chase *chase, int player_index, InputEvent input);

/* Applies player 0's recorded inputs that are due, from `*input_index` on. */
void chase_apply_recorded_inputs(Chase *chase, const GameRecord *record, size_t *input_index);

/* Advances by CHASE_TICK_MS. */
void chase_step(Chase *chase);

#endif
