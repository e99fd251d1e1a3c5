/* What a player can request. Key bindings, menu items and dialogs all produce commands. */
#ifndef BAYOU_UI_COMMAND_H
#define BAYOU_UI_COMMAND_H

#include "map/point.h"

enum : int {
    ACTION_NONE,

    /* Generic input, which each scene or dialog interprets. */
    ACTION_MOVE, /* value: a Direction */
    ACTION_JUMP, /* value: a Direction */
    ACTION_CLICK,
    ACTION_RIGHT_CLICK,
    ACTION_DRAG,
    ACTION_ACCEPT,
    ACTION_BACK,
    ACTION_UNDO,
    ACTION_PAUSE,
    ACTION_SWITCH,
    ACTION_ZOOM,
    ACTION_TYPE,       /* value: a byte */
    ACTION_LOSE_FOCUS, /* a dialog has opened over the scene */

    /* Handled by ui/workspace_controls.c. */
    ACTION_SELECT_ALGORITHM, /* value: an Algorithm */
    ACTION_NEXT_HEURISTIC,
    ACTION_NEXT_WEIGHT,
    ACTION_SWAP_WALKER,
    ACTION_TOGGLE_DIAGONALS,
    ACTION_TOGGLE_WATER,
    ACTION_NEXT_OVERLAY,

    /* Handled by app/. */
    ACTION_QUIT,
    ACTION_OPEN_SCENE, /* value: an entry's index in the registry */
    ACTION_OPEN_HELP,
    ACTION_OPEN_MENU,
    ACTION_OPEN_MAP_PICKER,
    ACTION_PROMPT_SEED,
    ACTION_END_TOUR,
    ACTION_DELETE_UNSAVED_MAP,
    ACTION_TOGGLE_PRESENTING,
    ACTION_WATCH, /* value: a presenter's id, or 0 to choose one */

    /* Each of these replaces the workspace's map. */
    ACTION_NEW_MAP,
    ACTION_NEXT_STYLE,
    ACTION_OPEN_SEED,   /* text: the seed */
    ACTION_OPEN_MAP,    /* value: its index in the platform's list */
    ACTION_OPEN_LESSON, /* value: its index */
    ACTION_COPY_WATCHED_MAP,
    ACTION_RESTORE_UNSAVED_MAP,

    /* A scene or a dialog numbers its private actions from here. */
    ACTION_FIRST_PRIVATE
};

/* One bit for each question, so that an answer confirms nothing else. */
typedef enum : uint8_t {
    CONFIRMATION_LEAVE = 1,
    CONFIRMATION_DISCARD = 2,
    CONFIRMATION_OVERWRITE = 4,
} Confirmation;

typedef struct {
    int action;
    int value;
    Point position; /* of the mouse, on the screen */
    unsigned confirmations;
    char text[200]; /* from a prompt */
} Command;

static inline bool command_replaces_map(const Command *command)
{
    return command->action >= ACTION_NEW_MAP && command->action <= ACTION_RESTORE_UNSAVED_MAP;
}

#endif
