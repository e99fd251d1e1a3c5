/* Generates a round of Race by rejection sampling. Stored replays depend on every detail of it. */
#ifndef BAYOU_SIM_RACE_ROUND_H
#define BAYOU_SIM_RACE_ROUND_H

#include "sim/race_state.h"

/* Sets the world and grid for the race's seed and round, and leaves A*'s path in the planner. */
void race_round_generate(Race *race);

#endif
