#include "ui/dialog.h"

#include <assert.h>

void dialog_stack_push(DialogStack *stack, const DialogOps *ops, void *state)
{
    assert(stack->count < ARRAY_LENGTH(stack->dialogs));
    stack->dialogs[stack->count++] = (Dialog){ops, state};
}

void dialog_stack_pop(DialogStack *stack)
{
    assert(stack->count > 0);
    const Dialog *dialog = &stack->dialogs[--stack->count];
    dialog->ops->destroy(dialog->state);
}

void dialog_stack_clear(DialogStack *stack)
{
    while (stack->count > 0)
        dialog_stack_pop(stack);
}

const Dialog *dialog_stack_get_top(const DialogStack *stack)
{
    return stack->count > 0 ? &stack->dialogs[stack->count - 1] : nullptr;
}

void dialog_stack_handle_command(DialogStack *stack, Command *command)
{
    const Dialog *dialog = dialog_stack_get_top(stack);
    assert(dialog);
    bool is_canceled = command->action == ACTION_BACK;
    bool has_answer = !is_canceled && dialog->ops->handle_command(dialog->state, command);
    if (is_canceled || has_answer)
        dialog_stack_pop(stack);
    if (!has_answer)
        *command = (Command){};
}
