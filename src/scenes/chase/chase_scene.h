/* Plays or replays a Chase. The rules are in sim/chase.h. */
#ifndef BAYOU_SCENES_CHASE_CHASE_SCENE_H
#define BAYOU_SCENES_CHASE_CHASE_SCENE_H

#include "ui/scene.h"

extern const SceneOps CHASE_SCENE;

#endif
