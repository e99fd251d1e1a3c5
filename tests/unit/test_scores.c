/* The score database: boards, identities, locks, concurrency, crashes and corruption. */
#include "base/text.h"
#include "storage/scores.h"
#include "support/testing.h"

#ifdef HAVE_SQLITE3

#include <signal.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

constexpr uint32_t DAY = 20270104;

/* Each test runs in a new working directory, which holds the database. */
static char directory[32];
static ScoreStore ann;

static int enter_directory(void **)
{
    text_init_locale();
    text_format(directory, sizeof directory, "/tmp/bayou-scores-XXXXXX");
    scores_init(&ann, ".", "ann", "SHA256:AnnsKeyIsLong");
    return mkdtemp(directory) ? chdir(directory) : -1;
}

static int remove_directory(void **)
{
    static const char *const FILES[] = {SCORES_FILE, SCORES_FILE "-wal", SCORES_FILE "-shm",
                                        PENDING_SCORES_FILE};
    for (int i = 0; i < ARRAY_LENGTH(FILES); i++)
        unlink(FILES[i]);
    return rmdir(directory);
}

#define SCORES_TEST(name) TEST_WITH_FIXTURE(name, enter_directory, remove_directory)

static bool save_race(const ScoreStore *scores, int score, bool is_daily, Error *error)
{
    GameRecord record = {.seed = is_daily ? DAY : 5, .is_daily = is_daily, .score = score};
    return scores_save_record(scores, &record, DAY, error);
}

static ScoreStore save_race_as(const char *name, const char *key, int score)
{
    ScoreStore scores;
    scores_init(&scores, ".", name, key);
    assert_true(save_race(&scores, score, true, &(Error){}));
    return scores;
}

static Board load_board(const ScoreStore *scores, Period period)
{
    Board board = {.mode = GAME_MODE_RACE, .period = period};
    assert_true(scores_load_board(scores, &board, DAY, &(Error){}));
    return board;
}

/* Runs `sql` as another program would. Any lock that it takes lasts until sqlite3_close(). */
static sqlite3 *open_and_execute(const char *sql)
{
    sqlite3 *connection = nullptr;
    sqlite3_open(SCORES_FILE, &connection);
    assert_int_equal(sqlite3_exec(connection, sql, nullptr, nullptr, nullptr), SQLITE_OK);
    return connection;
}

static int64_t query_integer(const char *sql)
{
    Database database;
    Error error;
    database_open(&database, SCORES_FILE, 0, &error);
    assert_true(database_query(&database, sql, nullptr));
    int64_t value = database_get_integer(&database, 0);
    assert_true(database_close(&database));
    return value;
}

SCORES_TEST(test_boards_rank_scores_by_period)
{
    assert_int_equal(load_board(&ann, PERIOD_ALL_TIME).row_count, 0);
    assert_int_not_equal(access(SCORES_FILE, F_OK), 0);
    assert_true(scores_save_record(&ann, &(GameRecord){.score = 900}, DAY - 1, &(Error){}));
    assert_true(save_race(&ann, 100, false, &(Error){}));
    save_race_as("ann'); DROP--\x1b", nullptr, 950);

    Board board = load_board(&ann, PERIOD_ALL_TIME);
    assert_int_equal(board.row_count, 3);
    assert_int_equal(board.own_best, 900);
    assert_string_equal(board.rows[0].name, "ann'); DROP--?");
    assert_true(board.rows[0].is_guest && !board.rows[0].is_own_score);
    assert_true(board.rows[1].is_own_score && !board.has_played_daily);
    assert_string_equal(board.rows[1].tag, "AnnsKey");
    assert_int_equal(load_board(&ann, PERIOD_TODAY).row_count, 2);
    assert_int_equal(load_board(&ann, PERIOD_DAILY).row_count, 1);
}

/* Stores a daily race at its start, rejects a repeat, and then updates the first attempt. */
static void assert_first_daily_attempt_counts()
{
    Error error;
    GameRecord first = {.seed = DAY, .is_daily = true, .rules_version = 1};
    assert_true(scores_save_record(&ann, &first, DAY, &error));
    Board board = load_board(&ann, PERIOD_DAILY);
    assert_true(board.has_played_daily && board.row_count == 0 && board.own_best == -1);
    assert_false(save_race(&ann, 5000, true, &error));
    assert_int_equal(error.code, ERROR_DUPLICATE);

    first.score = 800;
    record_append_input(&first, (InputEvent){3, {-1, 17}});
    assert_true(scores_save_record(&ann, &first, DAY, &error));
    assert_int_equal(load_board(&ann, PERIOD_DAILY).own_best, 800);

    GameRecord loaded;
    assert_true(scores_load_record(&ann, first.id, &loaded, &error));
    assert_true(loaded.is_daily && loaded.seed == DAY && loaded.rules_version == 1);
    assert_int_equal(loaded.input_count, 1);
    assert_memory_equal(loaded.inputs, first.inputs, sizeof(InputEvent));
    record_free(&first);
    record_free(&loaded);
}

SCORES_TEST(test_reader_does_not_block_a_write)
{
    assert_true(scores_check_writable(&ann, &(Error){}));
    sqlite3 *reader = open_and_execute("BEGIN; SELECT * FROM results");
    assert_first_daily_attempt_counts();
    assert_int_equal(query_integer("SELECT sum(score) FROM results"), 800);
    sqlite3_close(reader);
}

SCORES_TEST(test_reader_of_rollback_journal_database_loses_no_score)
{
    assert_true(scores_check_writable(&ann, &(Error){}));
    sqlite3 *reader =
        open_and_execute("PRAGMA journal_mode = DELETE; BEGIN; SELECT * FROM results");
    assert_first_daily_attempt_counts();
    sqlite3_close(reader);
    assert_true(save_race(&ann, 1, false, &(Error){}));
    assert_int_equal(query_integer("SELECT sum(score) FROM results"), 801);
    assert_int_equal(load_board(&ann, PERIOD_TODAY).row_count, 2);
}

SCORES_TEST(test_update_under_write_lock_replaces_the_stored_row)
{
    Error error;
    GameRecord record = {.seed = DAY, .is_daily = true, .score = 10};
    assert_true(scores_save_record(&ann, &record, DAY, &error));
    sqlite3 *writer = open_and_execute("BEGIN EXCLUSIVE");
    assert_false(save_race(&ann, 5000, true, &error));
    assert_int_equal(error.code, ERROR_DUPLICATE);
    record.score = 20;
    assert_true(scores_save_record(&ann, &record, DAY, &error));
    Board board = load_board(&ann, PERIOD_DAILY);
    assert_true(board.row_count == 1 && board.own_best == 20);
    sqlite3_close(writer);
    assert_true(scores_check_writable(&ann, &error));
    assert_int_equal(query_integer("SELECT sum(score) FROM results"), 20);
}

SCORES_TEST(test_players_with_equal_displayed_names_are_distinct)
{
    static const char *const PLAYERS[][2] = {
        {"twenty-four-bytes-of-name-1"},
        {"twenty-four-bytes-of-name-2"},
        {"zoe\u0301"},
        {"zoe\u0308"},
        {"ann"},
        {"ann", "local"},
        {"ann", "student-1"},
        {"ann", "student-2"},
    };
    for (int i = 0; i < ARRAY_LENGTH(PLAYERS); i++) {
        ScoreStore scores = save_race_as(PLAYERS[i][0], PLAYERS[i][1], i + 1);
        Board board = load_board(&scores, PERIOD_DAILY);
        assert_int_equal(board.row_count, i + 1);
        Message label = board_format_player(&board.rows[0]);
        for (int row = 1; row < board.row_count; row++) {
            Message other_label = board_format_player(&board.rows[row]);
            assert_false(board.rows[row].is_own_score);
            assert_string_not_equal(other_label.text, label.text);
        }
    }
}

SCORES_TEST(test_name_over_the_limit_is_an_error)
{
    ScoreStore scores;
    Error error;
    save_race_as(message_format("%255s", "a").text, nullptr, 1);
    scores_init(&scores, ".", message_format("%256s", "a").text, nullptr);
    assert_false(save_race(&scores, 1, false, &error));
    assert_contains(error.message, "255 bytes");
}

SCORES_TEST(test_existing_rows_keep_their_owner_and_mode)
{
    assert_true(scores_check_writable(&ann, &(Error){}));
    sqlite3_close(open_and_execute(
        "INSERT INTO results VALUES (1, 'race', 2, 0, 20270104, 'guest:zoë', 'zoë', 1, 1, 30, ''),"
        " (2, 'unknown', 2, 0, 20270104, 'guest:zoë', 'zoë', 1, 1, 90, '')"));
    ScoreStore zoe;
    scores_init(&zoe, ".", "zoë", nullptr);
    Board board = load_board(&zoe, PERIOD_ALL_TIME);
    assert_true(board.row_count == 1 && board.own_best == 30);

    Error error;
    assert_false(scores_load_record(&zoe, 2, &(GameRecord){}, &error));
    assert_int_equal(error.code, ERROR_UNSUPPORTED);
    assert_false(scores_load_record(&zoe, 3, &(GameRecord){}, &error));
    assert_contains(error.message, "id 3");
}

SCORES_TEST(test_concurrent_writers_lose_no_score)
{
    int barrier[2];
    assert_int_equal(pipe(barrier), 0);
    for (int score = 1; score <= 100; score++) {
        if (fork() != 0)
            continue;
        close(barrier[1]);
        _exit(read(barrier[0], &(char){}, 1) != 0 || !save_race(&ann, score, false, &(Error){}));
    }
    close(barrier[0]);
    close(barrier[1]);
    for (int status = 0; wait(&status) > 0;)
        assert_int_equal(status, 0);
    assert_true(scores_check_writable(&ann, &(Error){}));
    assert_int_equal(query_integer("SELECT sum(score) FROM results"), 5050);
}

SCORES_TEST(test_killed_writer_loses_no_confirmed_score)
{
    int confirmed_count = 0;
    for (int round = 1; round <= 10; round++) {
        int confirmations[2];
        assert_int_equal(pipe(confirmations), 0);
        pid_t writer = fork();
        while (writer == 0)
            if (!save_race(&ann, 1, false, &(Error){}) || write(confirmations[1], "", 1) != 1)
                _exit(EXIT_FAILURE);
        close(confirmations[1]);
        assert_int_equal(read(confirmations[0], &(char){}, 1), 1);
        while (access(SCORES_FILE "-wal", F_OK) != 0) /* It exists only during a call. */
            assert_int_equal(waitpid(writer, nullptr, WNOHANG), 0);
        kill(writer, SIGKILL);
        waitpid(writer, nullptr, 0);
        for (confirmed_count++; read(confirmations[0], &(char){}, 1) == 1;)
            confirmed_count++;
        close(confirmations[0]);
        assert_in_range(query_integer("SELECT count(*) FROM results"), confirmed_count,
                        confirmed_count + round);
    }
    assert_true(query_integer("SELECT integrity_check = 'ok' FROM pragma_integrity_check"));
}

static size_t read_database_file(char *bytes, size_t capacity)
{
    FILE *file = fopen(SCORES_FILE, "rb");
    size_t size = file ? fread(bytes, 1, capacity, file) : 0;
    assert_true(file && fclose(file) == 0);
    return size;
}

static void assert_save_fails_without_writing(const char *expected_message)
{
    char before[1 << 16];
    char after[sizeof before];
    Error error;
    size_t size = read_database_file(before, sizeof before);
    assert_false(save_race(&ann, 1, false, &error));
    assert_contains(error.message, expected_message);
    assert_int_equal(read_database_file(after, sizeof after), size);
    assert_memory_equal(before, after, size);
}

SCORES_TEST(test_newer_foreign_or_corrupt_database_is_not_modified)
{
    assert_true(save_race(&ann, 1, false, &(Error){}));
    sqlite3_close(open_and_execute("PRAGMA journal_mode = DELETE; PRAGMA user_version = 2"));
    assert_save_fails_without_writing("newer Bayou");
    sqlite3_close(open_and_execute("PRAGMA application_id = 0"));
    assert_save_fails_without_writing("not a Bayou database");
    assert_int_equal(truncate(SCORES_FILE, 5000), 0);
    assert_save_fails_without_writing("corrupt");
}

SCORES_TEST(test_full_disk_is_reported_and_keeps_earlier_scores)
{
    struct rlimit original_limit;
    Error error;
    assert_true(save_race(&ann, 7, false, &error));
    signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &original_limit);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, original_limit.rlim_max});
    bool is_saved = save_race(&ann, 8, false, &error);
    setrlimit(RLIMIT_FSIZE, &original_limit);
    assert_false(is_saved);
    assert_int_equal(error.code, ERROR_SYSTEM);
    assert_int_equal(load_board(&ann, PERIOD_TODAY).own_best, 7);
}

#else

TEST(test_save_without_sqlite_names_the_package)
{
    ScoreStore scores;
    Error error;
    scores_init(&scores, ".", "ann", nullptr);
    assert_false(scores_save_record(&scores, &(GameRecord){}, 0, &error));
    assert_contains(error.message, "libsqlite3-dev");
}

#endif
