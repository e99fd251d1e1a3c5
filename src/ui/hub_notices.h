/* Tells the player, on the status line, what the other visitors have started. */
#ifndef BAYOU_UI_HUB_NOTICES_H
#define BAYOU_UI_HUB_NOTICES_H

#include "ui/scene.h"

/*
 * Call after `context->hub` has changed. `previous` is its status before that. `has_rush_key` is
 * whether the current scene has the key that starts a Rush.
 */
void hub_notices_update(SceneContext *context, const HubStatus *previous, bool has_rush_key);

#endif
