/* The bottom row of the screen, which lists the most useful keys. */
#ifndef BAYOU_APP_KEY_BAR_H
#define BAYOU_APP_KEY_BAR_H

#include "render/canvas.h"
#include "ui/keymap.h"

/* Sorts `keymap` by rank. */
void key_bar_draw(Canvas *canvas, KeyMap *keymap);

#endif
