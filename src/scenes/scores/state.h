/* The state of the scores scene. */
#ifndef BAYOU_SCENES_SCORES_STATE_H
#define BAYOU_SCENES_SCORES_STATE_H

#include "ui/scene.h"

typedef struct {
    SceneContext *context;
    Board board;
    int selected_index;
    int64_t initial_record_id;
    Error error; /* from loading the board */
} ScoresScene;

#endif
