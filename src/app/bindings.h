/* Combines a scene's or a dialog's own key bindings with the application's. */
#ifndef BAYOU_APP_BINDINGS_H
#define BAYOU_APP_BINDINGS_H

#include "app/scene_stack.h"

KeyMap bindings_get_scene_keymap(const Scene *scene, const SceneContext *context);
KeyMap bindings_get_dialog_keymap(const Dialog *dialog);

#endif
