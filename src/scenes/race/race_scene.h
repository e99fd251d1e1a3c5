/* Plays or replays a Race. The rules are in sim/race.h. */
#ifndef BAYOU_SCENES_RACE_RACE_SCENE_H
#define BAYOU_SCENES_RACE_RACE_SCENE_H

#include "ui/scene.h"

extern const SceneOps RACE_SCENE;

#endif
