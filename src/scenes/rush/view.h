/* Draws the Rush scene: its title, its messages and its layout. */
#ifndef BAYOU_SCENES_RUSH_VIEW_H
#define BAYOU_SCENES_RUSH_VIEW_H

#include "scenes/rush/state.h"

void rush_view_render(void *state, Canvas *canvas);

#endif
