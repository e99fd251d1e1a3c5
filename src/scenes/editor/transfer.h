/* What a watcher needs to draw the editor scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_EDITOR_TRANSFER_H
#define BAYOU_SCENES_EDITOR_TRANSFER_H

#include "base/codec.h"

void editor_transfer_view(Codec *codec, void *state);

#endif
