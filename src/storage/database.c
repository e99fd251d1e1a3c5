#include "storage/database.h"

#include <string.h>

#include "base/text.h"

void database_set_error(Database *database, ErrorCode code, const char *cause)
{
    if (!database->has_failed)
        error_set(database->error, code, "cannot use %s: %s", database->path, cause);
    database->has_failed = true;
}

#ifdef HAVE_SQLITE3

#include <malloc.h>
#include <sqlite3.h>

static void check_sqlite_result(Database *database, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    database->is_locked = result == SQLITE_BUSY || result == SQLITE_PROTOCOL;
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB)
        database_set_error(database, ERROR_INVALID_INPUT,
                           "database is corrupt (the file was not modified)");
    else
        database_set_error(database, ERROR_SYSTEM, sqlite3_errmsg(database->connection));
}

static int copy_path(sqlite3_vfs *, const char *path, int size, char *output)
{
    text_format(output, (size_t)size, "%s", path);
    return strlen(path) < (size_t)size ? SQLITE_OK : SQLITE_CANTOPEN;
}

/*
 * Returns the name of a VFS that leaves relative paths relative. The default one makes them
 * absolute, and a visitor's game has no search permission above its working directory.
 */
static const char *register_relative_path_vfs()
{
    static sqlite3_vfs vfs;
    if (!vfs.zName) {
        vfs = *sqlite3_vfs_find(nullptr);
        vfs.zName = "relative-path";
        vfs.xFullPathname = copy_path;
        sqlite3_vfs_register(&vfs, false);
    }
    return vfs.zName;
}

static void finalize_statement(Database *database)
{
    sqlite3_finalize(database->statement);
    database->statement = nullptr;
}

void database_open(Database *database, const char *path, int lock_timeout_ms, Error *error)
{
    *database = (Database){.error = error};
    text_format(database->path, sizeof database->path, "%s", path);
    check_sqlite_result(database, sqlite3_open_v2(path, &database->connection,
                                                  SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE,
                                                  register_relative_path_vfs()));
    if (!database->has_failed)
        sqlite3_busy_timeout(database->connection, lock_timeout_ms);
}

bool database_close(Database *database)
{
    finalize_statement(database);
    if (!database->has_failed && !sqlite3_get_autocommit(database->connection))
        database_execute(database, "COMMIT");
    sqlite3_close(database->connection);
    database->connection = nullptr;
    malloc_trim(0); /* SQLite's freed pages would otherwise stay in each visitor's memory */
    return !database->has_failed;
}

void database_execute(Database *database, const char *sql)
{
    finalize_statement(database);
    if (!database->has_failed)
        check_sqlite_result(database,
                            sqlite3_exec(database->connection, sql, nullptr, nullptr, nullptr));
}

static int bind_parameter(sqlite3_stmt *statement, const SqlParameter *parameter)
{
    int index = sqlite3_bind_parameter_index(statement, parameter->name);
    if (index == 0)
        return SQLITE_OK;
    return parameter->text ? sqlite3_bind_text(statement, index, parameter->text, -1, nullptr)
                           : sqlite3_bind_int64(statement, index, parameter->integer);
}

bool database_query(Database *database, const char *sql, const SqlParameter *parameters)
{
    finalize_statement(database);
    if (database->has_failed)
        return false;
    int result = sqlite3_prepare_v2(database->connection, sql, -1, &database->statement, nullptr);
    for (int i = 0; result == SQLITE_OK && parameters && parameters[i].name; i++)
        result = bind_parameter(database->statement, &parameters[i]);
    check_sqlite_result(database, result);
    return database_fetch_row(database);
}

bool database_fetch_row(Database *database)
{
    int result = database->has_failed ? SQLITE_DONE : sqlite3_step(database->statement);
    check_sqlite_result(database, result);
    return result == SQLITE_ROW;
}

int64_t database_get_integer(const Database *database, int column)
{
    return sqlite3_column_int64(database->statement, column);
}

const char *database_get_text(const Database *database, int column)
{
    const unsigned char *text = sqlite3_column_text(database->statement, column);
    return text ? (const char *)text : "";
}

#else /* Without SQLite, every connection fails when it is opened. */

void database_open(Database *database, const char *, int, Error *error)
{
    *database = (Database){.has_failed = true, .error = error};
    error_set(error, ERROR_UNSUPPORTED,
              "this build cannot store scores: install libsqlite3-dev and build again");
}

bool database_close(Database *)
{
    return false;
}

void database_execute(Database *, const char *)
{
}

bool database_query(Database *, const char *, const SqlParameter *)
{
    return false;
}

bool database_fetch_row(Database *)
{
    return false;
}

int64_t database_get_integer(const Database *, int)
{
    unreachable();
}

const char *database_get_text(const Database *, int)
{
    unreachable();
}

#endif
