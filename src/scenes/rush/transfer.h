/* What a watcher needs to draw the rush scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_RUSH_TRANSFER_H
#define BAYOU_SCENES_RUSH_TRANSFER_H

#include "base/codec.h"

void rush_transfer_view(Codec *codec, void *state);

#endif
