/* The dialog that lists a scene's keys, with the most useful ones first. */
#ifndef BAYOU_APP_HELP_H
#define BAYOU_APP_HELP_H

#include "ui/dialog.h"

void help_open(DialogStack *dialogs, const KeyMap *keymap);

#endif
