/* The bots of Rush. Each sees what a person sees: the map, the alligator and the last traffic. */
#ifndef BAYOU_SIM_RUSH_BOTS_H
#define BAYOU_SIM_RUSH_BOTS_H

#include "sim/rush_state.h"

typedef struct {
    const char *name;
    const RushRoute *(*choose_route)(const RushState *state, const RushMap *map, int player_index);
} RushBot;

/* Bot `i` has the player index RUSH_MAX_HUMANS + i. As people join, the last bots leave first. */
extern const RushBot RUSH_BOTS[RUSH_BOT_COUNT];

#endif
