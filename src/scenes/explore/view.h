/* Draws the first screen. */
#ifndef BAYOU_SCENES_EXPLORE_VIEW_H
#define BAYOU_SCENES_EXPLORE_VIEW_H

#include "scenes/explore/state.h"

/* `state` is an Explore. */
void explore_view_render(void *state, Canvas *canvas);

#endif
