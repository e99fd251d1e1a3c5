/* The list of scenes. It alone gives them their menu items and keys. */
#ifndef BAYOU_APP_SCENE_REGISTRY_H
#define BAYOU_APP_SCENE_REGISTRY_H

#include "ui/scene.h"

/* A SceneEntry with its scene. */
typedef struct {
    const SceneOps *scene;
    const SceneEntry *entry;
} RegistryEntry;

/* The scene at the start, and after any other has closed. */
extern const SceneOps *const DEFAULT_SCENE;

/* Returns nullptr for an unknown name. */
const SceneOps *scene_registry_find_scene(const char *name);

/* The entries are in menu order. After the last one, `scene` is nullptr. */
RegistryEntry scene_registry_get_entry(int index);

#endif
