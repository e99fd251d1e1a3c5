/* Times loading the boards and saving a record, in a database of 100,000 results. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "player.h"
#include "storage/scores.h"

constexpr uint32_t DAY = 20270101;

static const char INSERT_RESULTS[] =
    "WITH RECURSIVE counter(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM counter WHERE i < 100000)"
    " INSERT INTO results SELECT NULL, iif(i % 2, 'race', 'chase'), 20270101 + i % 7, i % 3 = 0,"
    " 20270101 + i % 7, 'player' || i, 'name', 0, 1, i * 7919 % 5000, hex(zeroblob(200))"
    " FROM counter";

static double time_slowest_board(const ScoreStore *scores)
{
    static const GameMode MODES[] = {GAME_MODE_RACE, GAME_MODE_CHASE};
    double max_ms = 0;
    for (int i = 0; i < ARRAY_LENGTH(MODES); i++) {
        for (int period = 0; period < PERIOD_COUNT; period++) {
            Error error;
            Board board = {.mode = MODES[i], .period = (Period)period};
            double start_ms = player_get_time_ms();
            player_require(scores_load_board(scores, &board, DAY, &error), error.message);
            max_ms = fmax(max_ms, player_get_time_ms() - start_ms);
            player_require(board.row_count == BOARD_MAX_ROWS, "a board is not full");
        }
    }
    return max_ms;
}

static double time_save(const ScoreStore *scores)
{
    Error error;
    double start_ms = player_get_time_ms();
    player_require(scores_save_record(scores, &(GameRecord){.score = 1}, DAY, &error),
                   error.message);
    return player_get_time_ms() - start_ms;
}

int main()
{
    char directory[] = "/tmp/bayou-boards-XXXXXX";
    player_require(mkdtemp(directory) && chdir(directory) == 0, "cannot create a directory");
    Database database;
    Error error;
    score_files_begin_write(&database, ".", &error);
    database_execute(&database, INSERT_RESULTS);
    player_require(database_close(&database), error.message);

    ScoreStore scores;
    scores_init(&scores, ".", "ann", "ann");
    printf("With 100,000 results: the slowest board opens in %.2f ms, and storing takes %.1f ms\n",
           time_slowest_board(&scores), time_save(&scores));
    return unlink(SCORES_FILE) == 0 && rmdir(directory) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
