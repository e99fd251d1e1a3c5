/* The first screen: the player selects a target, and the walker follows a search's path. */
#ifndef BAYOU_SCENES_EXPLORE_EXPLORE_H
#define BAYOU_SCENES_EXPLORE_EXPLORE_H

#include "ui/scene.h"

extern const SceneOps EXPLORE_SCENE;

#endif
