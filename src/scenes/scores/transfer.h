/* What a watcher needs to draw the scores scene. See SceneOps.transfer_view. */
#ifndef BAYOU_SCENES_SCORES_TRANSFER_H
#define BAYOU_SCENES_SCORES_TRANSFER_H

#include "base/codec.h"

void scores_transfer_view(Codec *codec, void *state);

#endif
