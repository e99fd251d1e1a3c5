/* The open scenes. Only the top one gets input and is drawn. */
#ifndef BAYOU_APP_SCENE_STACK_H
#define BAYOU_APP_SCENE_STACK_H

#include "ui/scene.h"

typedef struct {
    const SceneOps *ops;
    void *state;
} Scene;

/* A zeroed SceneStack is empty. */
typedef struct {
    Scene scenes[4];
    int count;
} SceneStack;

/* Does nothing if the scene cannot open. */
void scene_stack_push(SceneStack *stack, SceneContext *context, const SceneOps *ops,
                      SceneArguments *arguments);
void scene_stack_pop(SceneStack *stack);
void scene_stack_clear(SceneStack *stack);

/* Applies and resets `context->transition`. If that leaves no scene, opens the default one. */
void scene_stack_apply_transition(SceneStack *stack, SceneContext *context);

/* Closes every scene, and opens the named one. */
void scene_stack_replace(SceneStack *stack, SceneContext *context, const char *name,
                         SceneArguments arguments);

const Scene *scene_stack_get_top(const SceneStack *stack);

/* Returns the first leave warning of the top `count` scenes, or nullptr. */
const char *scene_stack_get_leave_warning(const SceneStack *stack, int count);

#endif
