#include "storage/scores.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "os/supervisor.h"

#define GUEST_PREFIX "guest:"
#define FINGERPRINT_PREFIX "SHA256:"

/* ---- Players ---- */

void scores_init(ScoreStore *scores, const char *directory, const char *name, const char *key)
{
    *scores = (ScoreStore){.is_guest = !key};
    text_format(scores->directory, sizeof scores->directory, "%s", directory);
    text_sanitize(scores->name, sizeof scores->name, name);
    const char *owner = key ? key : name;
    if (strlen(owner) <= PLAYER_MAX_IDENTITY_LENGTH)
        text_format(scores->identity, sizeof scores->identity, "%s%s", key ? "" : GUEST_PREFIX,
                    owner);
}

/* The 32-bit FNV-1a hash. */
static uint32_t hash_text(const char *text)
{
    uint32_t hash = 2'166'136'261;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 16'777'619;
    return hash;
}

/* Leaves the tag empty where the displayed name alone identifies the player. */
static void set_row_tag(BoardRow *row, const char *identity)
{
    Message guest_identity = message_format(GUEST_PREFIX "%s", row->name);
    if (strncmp(identity, FINGERPRINT_PREFIX, strlen(FINGERPRINT_PREFIX)) == 0)
        text_sanitize(row->tag, sizeof row->tag, identity + strlen(FINGERPRINT_PREFIX));
    else if (strcmp(identity, row->is_guest ? guest_identity.text : "local") != 0)
        text_format(row->tag, sizeof row->tag, "%07x", hash_text(identity) % 0x0fff'ffff);
}

/* ---- Reading ---- */

static bool has_daily_record(Database *database, const ScoreStore *scores, GameMode mode,
                             uint32_t seed)
{
    return database_query(
        database,
        "SELECT 1 FROM results WHERE mode = :mode AND player = :player AND daily AND seed = :seed",
        (SqlParameter[]){{":mode", .text = GAME_MODE_NAMES[mode]},
                         {":player", .text = scores->identity},
                         {":seed", .integer = seed},
                         {}});
}

static void read_record(Database *database, GameRecord *record)
{
    const char *mode_name = database_get_text(database, 0);
    while (record->mode < GAME_MODE_COUNT && strcmp(mode_name, GAME_MODE_NAMES[record->mode]) != 0)
        record->mode++;
    record->seed = (uint32_t)database_get_integer(database, 1);
    record->is_daily = database_get_integer(database, 2) != 0;
    record->rules_version = (int)database_get_integer(database, 3);
    record->score = (int)database_get_integer(database, 4);
    if (record->mode == GAME_MODE_COUNT)
        database_set_error(database, ERROR_UNSUPPORTED,
                           message_format("this version has no game mode '%s'", mode_name).text);
    else if (!record_parse_inputs(record, database_get_text(database, 5), database->error))
        database->has_failed = true;
}

bool scores_load_record(const ScoreStore *scores, int64_t id, GameRecord *record, Error *error)
{
    Database database;
    *record = (GameRecord){.id = id};
    score_files_begin_read(&database, scores->directory, error);
    bool is_found = database_query(
        &database, "SELECT mode, seed, daily, rules, score, inputs FROM results WHERE id = :id",
        (SqlParameter[]){{":id", .integer = id}, {}});
    if (is_found)
        read_record(&database, record);
    bool is_loaded = database_close(&database) &&
                     (is_found || error_set(error, ERROR_INVALID_INPUT,
                                            "no stored result has id %lld", (long long)id));
    if (!is_loaded)
        record_free(record);
    return is_loaded;
}

static BoardRow read_board_row(const Database *database, const ScoreStore *scores)
{
    const char *identity = database_get_text(database, 1);
    BoardRow row = {.id = database_get_integer(database, 0),
                    .is_own_score = strcmp(identity, scores->identity) == 0,
                    .is_guest = database_get_integer(database, 3) != 0,
                    .is_daily = database_get_integer(database, 4) != 0,
                    .score = (int)database_get_integer(database, 5),
                    .seed = (uint32_t)database_get_integer(database, 6),
                    .day = (uint32_t)database_get_integer(database, 7)};
    text_sanitize(row.name, sizeof row.name, database_get_text(database, 2));
    set_row_tag(&row, identity);
    return row;
}

#define BOARD_QUERY(condition)                                                                     \
    "SELECT id, player, name, guest, daily, score, seed, day FROM results"                         \
    " WHERE mode = :mode AND score > 0" condition " ORDER BY score DESC, id LIMIT :max_rows"

bool scores_load_board(const ScoreStore *scores, Board *board, uint32_t day, Error *error)
{
    static const char *const QUERIES[PERIOD_COUNT] = {
        [PERIOD_DAILY] = BOARD_QUERY(" AND daily AND seed = :day"),
        [PERIOD_TODAY] = BOARD_QUERY(" AND day = :day"),
        [PERIOD_ALL_TIME] = BOARD_QUERY(""),
    };
    const SqlParameter parameters[] = {{":mode", .text = GAME_MODE_NAMES[board->mode]},
                                       {":player", .text = scores->identity},
                                       {":day", .integer = day},
                                       {":max_rows", .integer = BOARD_MAX_ROWS},
                                       {}};
    Database database;
    *board = (Board){.mode = board->mode, .period = board->period, .own_best = -1};
    score_files_begin_read(&database, scores->directory, error);
    for (bool has_row = database_query(&database, QUERIES[board->period], parameters); has_row;
         has_row = database_fetch_row(&database))
        board->rows[board->row_count++] = read_board_row(&database, scores);
    if (database_query(&database, BOARD_QUERY(" AND player = :player"), parameters))
        board->own_best = read_board_row(&database, scores).score;
    board->has_played_daily = has_daily_record(&database, scores, board->mode, day);
    return database_close(&database);
}

/* ---- Writing ---- */

bool scores_check_writable(const ScoreStore *scores, Error *error)
{
    Database database;
    score_files_begin_write(&database, scores->directory, error);
    if (database_close(&database))
        return true;
    if (!database.is_locked)
        return false;
    *error = (Error){};
    score_files_begin_pending_write(&database, scores->directory, error);
    return database_close(&database);
}

static bool set_duplicate_error(Error *error)
{
    return error_set(error, ERROR_DUPLICATE, "this player already has a result for the daily race");
}

/* Writes the row `id`, or a new row if `id` is 0, and closes `database`. Sets the record's id. */
static bool commit_record(Database *database, const ScoreStore *scores, GameRecord *record,
                          int64_t id, uint32_t day)
{
    char *inputs = record_format_inputs(record);
    bool is_written = database_query(
        database,
        "INSERT OR IGNORE INTO results VALUES (nullif(:id, 0), :mode, :seed, :daily, :day, :player,"
        " :name, :guest, :rules, :score, :inputs)" SCORE_UPSERT_CLAUSE " RETURNING id",
        (SqlParameter[]){{":id", .integer = id},
                         {":mode", .text = GAME_MODE_NAMES[record->mode]},
                         {":seed", .integer = record->seed},
                         {":daily", .integer = record->is_daily},
                         {":day", .integer = day},
                         {":player", .text = scores->identity},
                         {":name", .text = scores->name},
                         {":guest", .integer = scores->is_guest},
                         {":rules", .integer = record->rules_version},
                         {":score", .integer = record->score},
                         {":inputs", .text = inputs},
                         {}});
    int64_t row_id = is_written ? database_get_integer(database, 0) : 0;
    bool is_committed = database_close(database);
    free(inputs);
    if (!is_committed)
        return false;
    if (!is_written)
        return set_duplicate_error(database->error);
    record->id = row_id;
    return true;
}

/* The time in nanoseconds: later than every id in scores.db, so the row keeps it when it moves. */
static int64_t create_pending_id()
{
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

/* If scores.db cannot be read either, its unique index discards a repeat when the row moves. */
static bool is_repeated_daily_race(const ScoreStore *scores, const GameRecord *record)
{
    if (record->id || !record->is_daily || record->mode != GAME_MODE_RACE)
        return false;
    Database database;
    Error ignored;
    score_files_begin_read(&database, scores->directory, &ignored);
    bool is_repeat = has_daily_record(&database, scores, record->mode, record->seed);
    return database_close(&database) && is_repeat;
}

static bool write_record(const ScoreStore *scores, GameRecord *record, uint32_t day, Error *error)
{
    if (!scores->identity[0])
        return error_set(error, ERROR_INVALID_INPUT, "the name or key must have 1 to %zu bytes",
                         PLAYER_MAX_IDENTITY_LENGTH);
    Database database;
    score_files_begin_write(&database, scores->directory, error);
    if (commit_record(&database, scores, record, record->id, day))
        return true;
    if (!database.is_locked)
        return false;

    *error = (Error){};
    if (is_repeated_daily_race(scores, record))
        return set_duplicate_error(error);
    score_files_begin_pending_write(&database, scores->directory, error);
    return commit_record(&database, scores, record, record->id ? record->id : create_pending_id(),
                         day);
}

bool scores_save_record(const ScoreStore *scores, GameRecord *record, uint32_t day, Error *error)
{
    if (write_record(scores, record, day, error))
        return true;
    if (error->code != ERROR_DUPLICATE)
        supervisor_report_error(error);
    return false;
}
