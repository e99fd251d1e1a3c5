/*
 * Stored results and their leaderboards. Each call opens the database and closes it again, so a
 * player holds no lock and no memory between games.
 */
#ifndef BAYOU_STORAGE_SCORES_H
#define BAYOU_STORAGE_SCORES_H

#include "storage/board.h"
#include "storage/score_files.h"

/* The limit, in bytes, on a guest's name and on a key. */
constexpr size_t PLAYER_MAX_IDENTITY_LENGTH = 255;

typedef struct {
    char directory[PATH_MAX];
    char name[PLAYER_NAME_SIZE]; /* as displayed: sanitized, and possibly truncated */

    /*
     * The owner of the results: "local", a key, or "guest:" and the whole name. Empty if that
     * exceeds PLAYER_MAX_IDENTITY_LENGTH, in which case nothing can be saved.
     */
    char identity[sizeof "guest:" + PLAYER_MAX_IDENTITY_LENGTH];
    bool is_guest;
} ScoreStore;

/* `key` is "local" for the local player, and nullptr for a guest. Accesses no file. */
void scores_init(ScoreStore *scores, const char *directory, const char *name, const char *key);

/* Creates the database if it is missing, and commits a transaction that stores no result. */
[[nodiscard]] bool scores_check_writable(const ScoreStore *scores, Error *error);

/*
 * Stores `record` durably and sets its id, or updates its score and inputs if it has an id. `day`
 * is the UTC date as YYYYMMDD. A second daily race of one seed fails with ERROR_DUPLICATE. Any
 * other failure is also reported to the supervisor.
 */
[[nodiscard]] bool scores_save_record(const ScoreStore *scores, GameRecord *record, uint32_t day,
                                      Error *error);

/* The caller frees `record` after a success. An unknown mode fails with ERROR_UNSUPPORTED. */
[[nodiscard]] bool scores_load_record(const ScoreStore *scores, int64_t id, GameRecord *record,
                                      Error *error);

/* Fills `board` for its mode and period. A score of 0 counts only toward `has_played_daily`. */
[[nodiscard]] bool scores_load_board(const ScoreStore *scores, Board *board, uint32_t day,
                                     Error *error);

#endif
