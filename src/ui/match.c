#include "ui/match.h"

#include <string.h>

#include "render/label.h"

enum : int { ACTION_PLAY_AGAIN = ACTION_FIRST_PRIVATE };

void match_init(Match *match, SceneContext *context, GameMode mode, SceneArguments *arguments)
{
    *match = (Match){.context = context, .is_replay = arguments->is_replay};
    if (match->is_replay) {
        match->record = arguments->record;
        arguments->record = (GameRecord){};
        memcpy(match->player_name, arguments->player_name, sizeof match->player_name);
        return;
    }
    uint32_t seed = arguments->has_seed ? arguments->seed : scene_generate_seed(context);
    match->record = (GameRecord){.mode = mode,
                                 .seed = arguments->is_daily ? context->platform.get_date() : seed,
                                 .is_daily = arguments->is_daily,
                                 .rules_version = RULES_VERSION};
    context->store_error = (Error){};
}

void match_free(Match *match)
{
    record_free(&match->record);
}

void match_save_score(Match *match, int score)
{
    if (match->is_replay || match->is_practice)
        return;
    SceneContext *context = match->context;
    match->record.score = score;
    Error error = {};
    context->platform.save_record(context->platform.context, &match->record, &error);
    match->is_practice = error.code == ERROR_DUPLICATE;
    context->store_error = match->is_practice ? (Error){} : error;
}

void match_add_bindings(KeyMap *keymap, bool is_over)
{
    static const Binding RESULT_BINDINGS[] = {
        {{CODE_ENTER}, ACTION_ACCEPT, .help = "see the scores", .hint = "scores", .rank = 1},
        {{'r'}, ACTION_PLAY_AGAIN, .help = "play again", .hint = "again", .rank = 2},
        {},
    };
    static const Binding REPLAY_BINDINGS[] = {
        {{' ', 'p'}, ACTION_PAUSE, .help = "pause or go on", .hint = "pause", .rank = 1},
        {},
    };
    keymap_add_table(keymap, is_over ? RESULT_BINDINGS : REPLAY_BINDINGS);
}

bool match_handle_command(Match *match, const Command *command, bool is_over)
{
    const GameRecord *record = &match->record;
    Transition *transition = &match->context->transition;
    if (command->action == ACTION_PAUSE) {
        match->is_paused = !match->is_paused;
    } else if (is_over && command->action == ACTION_PLAY_AGAIN) {
        bool is_daily = record->is_daily && record->seed == match->context->platform.get_date();
        *transition = (Transition){
            TRANSITION_REPLACE,
            GAME_MODE_NAMES[record->mode],
            {.is_daily = is_daily, .has_seed = record->is_daily, .seed = record->seed}};
    } else if (is_over && command->action == ACTION_ACCEPT) {
        GameRecord selected = {.id = record->id, .mode = record->mode};
        Period period = record->is_daily ? PERIOD_DAILY : PERIOD_TODAY;
        *transition = (Transition){match->is_replay ? TRANSITION_POP : TRANSITION_REPLACE,
                                   "scores",
                                   {.variant = period, .record = selected}};
    } else {
        return false;
    }
    return true;
}

Message match_format_subject(const Match *match)
{
    const GameRecord *record = &match->record;
    Message subject =
        message_format("%s%s%s%s · seed %u", match->is_replay ? "replay: " : "",
                       match->is_practice ? "practice: " : "", record->is_daily ? "daily " : "",
                       GAME_MODE_NAMES[record->mode], record->seed);
    if (match->is_replay)
        message_append(&subject, " · %s", match->player_name);
    return subject;
}

Message match_format_outcome(const Match *match)
{
    const Error *error = &match->context->store_error;
    if (match->is_replay)
        return message_format(
            "That was the replay. Press " KEY("Enter") " for the scores, or " KEY("r") " to play.");
    if (match->is_practice)
        return message_format("That was practice: only your first attempt counts today.");
    if (error->code != ERROR_NONE)
        return message_format("Your score is not stored: %s", error->message);
    if (match->record.id == 0)
        return message_format("Press " KEY("r") " to play again.");
    return message_format("Your score is stored. Press " KEY("Enter") " for the board, or " KEY(
        "r") " to play again.");
}
