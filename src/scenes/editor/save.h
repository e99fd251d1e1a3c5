/* The dialogs that save the workspace's map. */
#ifndef BAYOU_SCENES_EDITOR_SAVE_H
#define BAYOU_SCENES_EDITOR_SAVE_H

#include "ui/scene.h"

/* Asks for a path. The answer is a command with `save_action`, for editor_save_map(). */
void editor_prompt_for_path(SceneContext *context, int save_action);

/* Asks before it overwrites a file, and prompts again after a failure. */
void editor_save_map(SceneContext *context, const Command *command);

#endif
