/* Draws a Race. Nothing that A* found is drawn until the player's route is submitted. */
#ifndef BAYOU_SCENES_RACE_VIEW_H
#define BAYOU_SCENES_RACE_VIEW_H

#include "scenes/race/state.h"

/* `state` is a RaceScene. */
void race_view_render(void *state, Canvas *canvas);

#endif
