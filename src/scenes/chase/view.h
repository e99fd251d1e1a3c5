/* Draws a Chase. An alligator's head is on its cell, and its body trails behind. */
#ifndef BAYOU_SCENES_CHASE_VIEW_H
#define BAYOU_SCENES_CHASE_VIEW_H

#include "scenes/chase/state.h"

/* `state` is a ChaseScene. */
void chase_view_render(void *state, Canvas *canvas);

#endif
