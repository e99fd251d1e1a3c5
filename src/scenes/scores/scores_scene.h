/* The leaderboards, from which a result can be replayed. */
#ifndef BAYOU_SCENES_SCORES_SCORES_SCENE_H
#define BAYOU_SCENES_SCORES_SCORES_SCENE_H

#include "ui/scene.h"

/* SceneArguments.variant is a Period, and `record` gives the mode and the row to select. */
extern const SceneOps SCORES_SCENE;

#endif
