/* Generates a level of Chase by rejection sampling. Stored replays depend on every detail of it. */
#ifndef BAYOU_SIM_CHASE_LEVEL_H
#define BAYOU_SIM_CHASE_LEVEL_H

#include "sim/chase_state.h"

/*
 * Sets the map, start, gems and spawn cells for the chase's seed and level. Every gem is reachable
 * without entering water, and no alligator spawns within hunting range of the start.
 */
void chase_level_generate(Chase *chase);

#endif
