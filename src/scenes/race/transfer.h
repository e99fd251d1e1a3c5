/* What a watcher needs to draw the race scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_RACE_TRANSFER_H
#define BAYOU_SCENES_RACE_TRANSFER_H

#include "base/codec.h"

void race_transfer_view(Codec *codec, void *state);

#endif
