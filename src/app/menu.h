/* The main menu: every scene, the map commands and the display settings, in four groups. */
#ifndef BAYOU_APP_MENU_H
#define BAYOU_APP_MENU_H

#include "ui/scene.h"

/* `keymap` is the top scene's. An item shows its key if that keymap has one. */
void menu_open(SceneContext *context, const KeyMap *keymap);

#endif
