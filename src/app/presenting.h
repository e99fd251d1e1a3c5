/* The commands that present and watch, and the publishing of a presenter's view. */
#ifndef BAYOU_APP_PRESENTING_H
#define BAYOU_APP_PRESENTING_H

#include "app/app.h"

void presenting_toggle(App *app);

/* Sends the view if it has changed. Call once for each frame. Does nothing unless presenting. */
void presenting_publish_view(App *app);

/* A `presenter_id` of 0 selects the only presenter, or opens a list of them. */
void presenting_watch(App *app, uint32_t presenter_id);

#endif
