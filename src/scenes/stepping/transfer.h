/* What a watcher needs to draw the stepping scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_STEPPING_TRANSFER_H
#define BAYOU_SCENES_STEPPING_TRANSFER_H

#include "base/codec.h"

void stepping_transfer_view(Codec *codec, void *state);

#endif
