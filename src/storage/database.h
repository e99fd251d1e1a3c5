/*
 * A connection to an SQLite database. This is the only user of SQLite. Errors are sticky: after the
 * first, every call does nothing, so a caller checks once, at database_close().
 */
#ifndef BAYOU_STORAGE_DATABASE_H
#define BAYOU_STORAGE_DATABASE_H

#include <limits.h>

#include "base/error.h"

typedef struct {
    struct sqlite3 *connection;
    struct sqlite3_stmt *statement; /* the current query */
    char path[PATH_MAX];
    bool has_failed;
    bool is_locked; /* the failure was a timeout on another connection's lock */
    Error *error;
} Database;

/* The value of a named parameter: `text`, or `integer` if `text` is nullptr. */
typedef struct {
    const char *name;
    const char *text;
    int64_t integer;
} SqlParameter;

/* Creates the file if it is missing. Call database_close() even after a failure. */
void database_open(Database *database, const char *path, int lock_timeout_ms, Error *error);

/* Commits any open transaction, or rolls it back after a failure. Returns false after a failure. */
[[nodiscard]] bool database_close(Database *database);

/* Runs statements that have no parameters. */
void database_execute(Database *database, const char *sql);

/*
 * Runs one statement, and returns whether it produced a row. `parameters` is nullptr, or an array
 * that ends with an empty element. Parameters that the statement does not name are ignored.
 */
bool database_query(Database *database, const char *sql, const SqlParameter *parameters);

/* Advances to the query's next row, and returns whether there is one. */
[[nodiscard]] bool database_fetch_row(Database *database);

/* Each reads a column of the current row. The text is valid until the row changes. */
int64_t database_get_integer(const Database *database, int column);
const char *database_get_text(const Database *database, int column);

/* Records a failure, unless there already is one. */
void database_set_error(Database *database, ErrorCode code, const char *cause);

#endif
