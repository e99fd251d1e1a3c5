/* What a watcher needs to draw the explore scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_EXPLORE_TRANSFER_H
#define BAYOU_SCENES_EXPLORE_TRANSFER_H

#include "base/codec.h"

void explore_transfer_view(Codec *codec, void *state);

#endif
