#include "app/scene_registry.h"

#include <string.h>

#include "scenes/chase/chase_scene.h"
#include "scenes/editor/editor.h"
#include "scenes/explore/explore.h"
#include "scenes/race/race_scene.h"
#include "scenes/rush/rush_scene.h"
#include "scenes/scores/scores_scene.h"
#include "scenes/stepping/stepping.h"

static const SceneOps *const SCENES[] = {
    &EXPLORE_SCENE, &RACE_SCENE,     &CHASE_SCENE,  &RUSH_SCENE,
    &SCORES_SCENE,  &STEPPING_SCENE, &EDITOR_SCENE,
};

const SceneOps *const DEFAULT_SCENE = &EXPLORE_SCENE;

const SceneOps *scene_registry_find_scene(const char *name)
{
    for (int i = 0; i < ARRAY_LENGTH(SCENES); i++)
        if (strcmp(SCENES[i]->name, name) == 0)
            return SCENES[i];
    return nullptr;
}

RegistryEntry scene_registry_get_entry(int index)
{
    for (int i = 0; i < ARRAY_LENGTH(SCENES); i++)
        for (int j = 0; j < ARRAY_LENGTH(SCENES[i]->entries); j++)
            if (SCENES[i]->entries[j].label && index-- == 0)
                return (RegistryEntry){SCENES[i], &SCENES[i]->entries[j]};
    return (RegistryEntry){};
}
