#include "storage/score_files.h"

#include <errno.h>
#include <sys/stat.h>

#include "base/text.h"
#include "os/directory.h"

constexpr int APPLICATION_ID = 0x4241594f; /* "BAYO" */
constexpr int SCHEMA_VERSION = 1;

/* The game is unresponsive while it waits for a lock. Only Bayou locks pending.db, and briefly. */
constexpr int READ_TIMEOUT_MS = 2000;
constexpr int WRITE_TIMEOUT_MS = 300;
constexpr int PENDING_WRITE_TIMEOUT_MS = 30'000;

static const char SCHEMA[] =
    "CREATE TABLE results (id INTEGER PRIMARY KEY, mode TEXT NOT NULL, seed INTEGER NOT NULL,"
    "  daily INTEGER NOT NULL, day INTEGER NOT NULL, player TEXT NOT NULL, name TEXT NOT NULL,"
    "  guest INTEGER NOT NULL, rules INTEGER NOT NULL, score INTEGER NOT NULL,"
    "  inputs TEXT NOT NULL);"
    "CREATE INDEX by_score ON results (mode, score DESC);"
    "CREATE INDEX by_day ON results (mode, day, score DESC);"
    "CREATE INDEX by_daily_seed ON results (mode, seed, score DESC) WHERE daily;"
    "CREATE INDEX by_player ON results (mode, player, score DESC);"
    "CREATE UNIQUE INDEX first_attempt ON results (player, seed) WHERE daily AND mode = 'race';";

/* The WHERE clause keeps SQLite from parsing ON CONFLICT as a join condition. */
static const char MERGE_PENDING_ROWS[] =
    "INSERT OR IGNORE INTO main.results"
    " SELECT * FROM pending.results WHERE true" SCORE_UPSERT_CLAUSE "; DELETE FROM pending.results";

/* A temporary view hides the table of the same name. */
static const char CREATE_COMBINED_VIEW[] =
    "PRAGMA temp_store = MEMORY;"
    "CREATE TEMP VIEW results AS SELECT * FROM pending.results UNION ALL"
    " SELECT * FROM main.results WHERE id NOT IN (SELECT id FROM pending.results)";

typedef struct {
    char text[PATH_MAX];
} FilePath;

static FilePath join_path(const char *directory, const char *file_name)
{
    FilePath path;
    text_format(path.text, sizeof path.text, "%s/%s", directory, file_name);
    return path;
}

/* A file that cannot be examined counts as present, so that opening it reports the cause. */
static bool is_missing_or_empty(const char *directory, const char *file_name)
{
    struct stat status;
    if (!directory[0])
        return true;
    return stat(join_path(directory, file_name).text, &status) == 0 ? status.st_size == 0
                                                                    : errno == ENOENT;
}

/* Returns whether the database is new. Fails it if it has any schema but this version's. */
static bool check_schema(Database *database)
{
    if (!database_query(database,
                        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
                        " FROM pragma_application_id, pragma_user_version",
                        nullptr))
        return false;
    int64_t application_id = database_get_integer(database, 0);
    int64_t version = database_get_integer(database, 1);
    bool is_new = application_id == 0 && version == 0 && database_get_integer(database, 2) == 0;
    if (application_id == APPLICATION_ID && version > SCHEMA_VERSION)
        database_set_error(database, ERROR_INVALID_INPUT,
                           "database is from a newer Bayou (file not modified)");
    else if (!is_new && (application_id != APPLICATION_ID || version != SCHEMA_VERSION))
        database_set_error(database, ERROR_INVALID_INPUT,
                           "not a Bayou database (file not modified)");
    return is_new;
}

/* Attaches pending.db if it exists, and returns whether it has rows. */
static bool attach_pending_file(Database *database, const char *directory)
{
    if (database->has_failed || is_missing_or_empty(directory, PENDING_SCORES_FILE))
        return false;
    FilePath path = join_path(directory, PENDING_SCORES_FILE);
    database_query(database, "ATTACH :path AS pending",
                   (SqlParameter[]){{":path", .text = path.text}, {}});
    database_execute(database, "PRAGMA pending.synchronous = EXTRA");
    bool has_rows = database_query(database, "SELECT 1 FROM pending.results", nullptr);
    if (database->has_failed)
        error_add_prefix(database->error, "while reading " PENDING_SCORES_FILE);
    return has_rows;
}

void score_files_begin_read(Database *database, const char *directory, Error *error)
{
    bool is_new = is_missing_or_empty(directory, SCORES_FILE);
    if (!is_new) {
        database_open(database, join_path(directory, SCORES_FILE).text, READ_TIMEOUT_MS, error);
        is_new = check_schema(database) && database_close(database);
    }
    if (is_new) {
        database_open(database, ":memory:", READ_TIMEOUT_MS, error);
        database_execute(database, SCHEMA);
    }
    if (attach_pending_file(database, directory))
        database_execute(database, CREATE_COMBINED_VIEW);
    database_execute(database, "BEGIN");
}

static void open_for_writing(Database *database, const char *directory, const char *file_name,
                             int timeout_ms, Error *error)
{
    *database = (Database){.has_failed = !directory_create_path(directory, error), .error = error};
    if (!database->has_failed)
        database_open(database, join_path(directory, file_name).text, timeout_ms, error);
    check_schema(database);
    database_execute(database, "PRAGMA synchronous = EXTRA");
}

/* Checks the schema again under the write lock, because another process may have created it. */
static void begin_write_transaction(Database *database)
{
    database_execute(database, "BEGIN IMMEDIATE");
    if (check_schema(database))
        database_execute(database, SCHEMA);

    /* These always write a page, so even an otherwise empty transaction tests the disk. */
    Message pragmas = message_format("PRAGMA application_id = %d; PRAGMA user_version = %d",
                                     APPLICATION_ID, SCHEMA_VERSION);
    database_execute(database, pragmas.text);
}

void score_files_begin_write(Database *database, const char *directory, Error *error)
{
    open_for_writing(database, directory, SCORES_FILE, WRITE_TIMEOUT_MS, error);
    database_execute(database, "PRAGMA main.journal_mode = WAL");
    bool has_pending_rows = attach_pending_file(database, directory);
    begin_write_transaction(database);
    if (has_pending_rows)
        database_execute(database, MERGE_PENDING_ROWS);
}

void score_files_begin_pending_write(Database *database, const char *directory, Error *error)
{
    open_for_writing(database, directory, PENDING_SCORES_FILE, PENDING_WRITE_TIMEOUT_MS, error);
    begin_write_transaction(database);
}
