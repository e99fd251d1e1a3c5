/*
 * The rules of Race: in each round every player submits a route, and all walk theirs against A*'s.
 *
 * An InputEvent appends a waypoint: `tick` is the round, and `position` is the waypoint.
 */
#ifndef BAYOU_SIM_RACE_H
#define BAYOU_SIM_RACE_H

#include "sim/race_state.h"
#include "sim/record.h"

void race_init(Race *race, uint32_t seed, int player_count);
void race_free(Race *race);

/* Returns whether the input was legal. The run starts when every player's route is complete. */
bool race_apply_input(Race *race, int player_index, InputEvent input);

/* Advances by RACE_TICK_MS. */
void race_step(Race *race);

/* Ends the run or the review. In RACE_PLANNING it ends the race. */
void race_skip_phase(Race *race);

/* Includes the round that is running. */
int race_get_score(const Race *race, int player_index);

#endif
