/* The state of the Race scene, shared by its commands and its view. */
#ifndef BAYOU_SCENES_RACE_STATE_H
#define BAYOU_SCENES_RACE_STATE_H

#include "sim/race.h"
#include "ui/match.h"
#include "ui/route_editor.h"

typedef struct {
    Match match;
    Race race; /* the player's index is 0 */
    RouteEditor editor;
    double *step_losses; /* for each cell of the player's path, once the round has run */
    int pending_ms;      /* not yet spent on a tick, or on a replay's pause */
} RaceScene;

#endif
