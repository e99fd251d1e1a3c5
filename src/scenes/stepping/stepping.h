/* Steps forward and back through one search, or through two side by side. */
#ifndef BAYOU_SCENES_STEPPING_STEPPING_H
#define BAYOU_SCENES_STEPPING_STEPPING_H

#include "ui/scene.h"

/* SceneArguments.variant is 1 for the comparison. */
extern const SceneOps STEPPING_SCENE;

#endif
