/* Plays Rush against bots or in the hub's room, or replays it. The rules are in sim/rush.h. */
#ifndef BAYOU_SCENES_RUSH_RUSH_SCENE_H
#define BAYOU_SCENES_RUSH_RUSH_SCENE_H

#include "ui/scene.h"

extern const SceneOps RUSH_SCENE;

#endif
