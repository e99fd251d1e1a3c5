/* Modal boxes over a scene. Only the top one gets input, so each answer goes to one dialog. */
#ifndef BAYOU_UI_DIALOG_H
#define BAYOU_UI_DIALOG_H

#include "render/canvas.h"
#include "ui/keymap.h"

typedef struct {
    /* Unbound keys close it and go to the scene, as in the help and the menu. */
    bool forwards_keys;

    void (*add_bindings)(const void *state, KeyMap *keymap);

    /*
     * Returns whether the dialog has ended. It then leaves its answer in `*command`, or
     * ACTION_NONE. Not called for ACTION_BACK, which always closes it.
     */
    bool (*handle_command)(void *state, Command *command);

    void (*render)(void *state, Canvas *canvas);
    void (*destroy)(void *state);
} DialogOps;

typedef struct {
    const DialogOps *ops;
    void *state;
} Dialog;

/* A zeroed DialogStack is empty. */
typedef struct {
    Dialog dialogs[4];
    int count;
} DialogStack;

/* Takes ownership of `state`. */
void dialog_stack_push(DialogStack *stack, const DialogOps *ops, void *state);
void dialog_stack_pop(DialogStack *stack);
void dialog_stack_clear(DialogStack *stack);

/* Returns nullptr if the stack is empty. */
const Dialog *dialog_stack_get_top(const DialogStack *stack);

/* Passes `*command` to the top dialog, and replaces it with the answer or ACTION_NONE. */
void dialog_stack_handle_command(DialogStack *stack, Command *command);

#endif
