#include "app/scene_stack.h"

#include <assert.h>

#include "app/scene_registry.h"

void scene_stack_pop(SceneStack *stack)
{
    const Scene *scene = &stack->scenes[--stack->count];
    scene->ops->destroy(scene->state);
}

void scene_stack_push(SceneStack *stack, SceneContext *context, const SceneOps *ops,
                      SceneArguments *arguments)
{
    assert(ops && stack->count < ARRAY_LENGTH(stack->scenes));
    void *state = ops->create(context, arguments);
    if (state)
        stack->scenes[stack->count++] = (Scene){ops, state};
}

void scene_stack_clear(SceneStack *stack)
{
    while (stack->count > 0)
        scene_stack_pop(stack);
}

void scene_stack_apply_transition(SceneStack *stack, SceneContext *context)
{
    Transition transition = context->transition;
    context->transition = (Transition){};
    if (transition.kind == TRANSITION_POP)
        scene_stack_pop(stack);
    else if (transition.kind == TRANSITION_REPLACE)
        scene_stack_clear(stack);
    if (transition.kind == TRANSITION_REPLACE || transition.kind == TRANSITION_PUSH)
        scene_stack_push(stack, context, scene_registry_find_scene(transition.scene_name),
                         &transition.arguments);
    record_free(&transition.arguments.record);
    if (stack->count == 0)
        scene_stack_push(stack, context, DEFAULT_SCENE, &(SceneArguments){});
}

void scene_stack_replace(SceneStack *stack, SceneContext *context, const char *name,
                         SceneArguments arguments)
{
    context->transition = (Transition){TRANSITION_REPLACE, name, arguments};
    scene_stack_apply_transition(stack, context);
}

const Scene *scene_stack_get_top(const SceneStack *stack)
{
    assert(stack->count > 0);
    return &stack->scenes[stack->count - 1];
}

const char *scene_stack_get_leave_warning(const SceneStack *stack, int count)
{
    const char *warning = nullptr;
    for (int i = stack->count - 1; !warning && i >= stack->count - count; i--)
        if (stack->scenes[i].ops->get_leave_warning)
            warning = stack->scenes[i].ops->get_leave_warning(stack->scenes[i].state);
    return warning;
}
