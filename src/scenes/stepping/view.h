/* Draws the stepping scene: one search with its explanation, or two above a table. */
#ifndef BAYOU_SCENES_STEPPING_VIEW_H
#define BAYOU_SCENES_STEPPING_VIEW_H

#include "scenes/stepping/state.h"

/* `state` is a Stepping. */
void stepping_view_render(void *state, Canvas *canvas);

#endif
