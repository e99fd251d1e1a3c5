/* What a watcher needs to draw the chase scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_CHASE_TRANSFER_H
#define BAYOU_SCENES_CHASE_TRANSFER_H

#include "base/codec.h"

void chase_transfer_view(Codec *codec, void *state);

#endif
