/* The map editor: terrain, endpoints and costs, with undo. The path follows each change. */
#ifndef BAYOU_SCENES_EDITOR_EDITOR_H
#define BAYOU_SCENES_EDITOR_EDITOR_H

#include "ui/scene.h"

extern const SceneOps EDITOR_SCENE;

#endif
