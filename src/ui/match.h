/* The state that scored modes share: the record, its storage, replays and the result keys. */
#ifndef BAYOU_UI_MATCH_H
#define BAYOU_UI_MATCH_H

#include "ui/scene.h"

typedef struct {
    SceneContext *context;
    GameRecord record;
    bool is_practice; /* a repeat of a game that counts only once */
    bool is_paused;

    bool is_replay;
    size_t input_index; /* the replay's next input */
    char player_name[48];
} Match;

/* Takes the inputs of `arguments`, if it holds a replay. */
void match_init(Match *match, SceneContext *context, GameMode mode, SceneArguments *arguments);
void match_free(Match *match);

/* Saves or updates the record, unless this is a replay or practice. */
void match_save_score(Match *match, int score);

/* Adds the keys of the result screen if `is_over`, and otherwise those of a replay. */
void match_add_bindings(KeyMap *keymap, bool is_over);
bool match_handle_command(Match *match, const Command *command, bool is_over);

/* Returns "daily race · seed 20270104". */
Message match_format_subject(const Match *match);

/* Returns whether the score was stored, as text, for the result screen. */
Message match_format_outcome(const Match *match);

#endif
