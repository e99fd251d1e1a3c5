/* Shows the presentation that `hub.request` names, over the watcher's own scene. */
#ifndef BAYOU_APP_WATCH_SCENE_H
#define BAYOU_APP_WATCH_SCENE_H

#include "ui/scene.h"

/* It is not in the registry, because it opens the scenes that are. */
extern const SceneOps WATCH_SCENE;

/* Fails if no map is shown. After a success the scene must be closed. */
[[nodiscard]] bool watch_scene_take_query(void *state, World *world, SearchConfig *config);

#endif
