/* A leaderboard: the best results of one game mode in one period. */
#ifndef BAYOU_STORAGE_BOARD_H
#define BAYOU_STORAGE_BOARD_H

#include "base/text.h"
#include "sim/record.h"

typedef enum : uint8_t { PERIOD_DAILY, PERIOD_TODAY, PERIOD_ALL_TIME, PERIOD_COUNT } Period;

extern const char *const PERIOD_NAMES[PERIOD_COUNT];

constexpr int BOARD_MAX_ROWS = 10;
constexpr size_t PLAYER_NAME_SIZE = 25;

typedef struct {
    int64_t id;
    char name[PLAYER_NAME_SIZE];
    char tag[8]; /* distinguishes players whose displayed names are equal; may be empty */
    bool is_guest, is_own_score, is_daily;
    int score;
    uint32_t seed, day;
} BoardRow;

typedef struct {
    GameMode mode;
    Period period;
    BoardRow rows[BOARD_MAX_ROWS];
    int row_count;
    int own_best;          /* of all time, or -1 */
    bool has_played_daily; /* this player has a result for today's daily seed in this mode */
} Board;

/* Returns "ann #Ab3x" or "bob (guest)". */
Message board_format_player(const BoardRow *row);

/* Returns "2027-01-04". */
Message board_format_date(const BoardRow *row);

#endif
