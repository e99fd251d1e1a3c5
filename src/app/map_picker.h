/* The dialog that lists the platform's maps, with a preview of the selected one. */
#ifndef BAYOU_APP_MAP_PICKER_H
#define BAYOU_APP_MAP_PICKER_H

#include "ui/scene.h"

void map_picker_open(SceneContext *context);

#endif
