/*
 * The files that hold scores: their schema, locking and durability.
 *
 * scores.db uses write-ahead logging, so readers do not block a writer. Another program can still
 * lock it: by writing, or by reading a database from release 1.0, which uses a rollback journal
 * until its first write here. A result then goes to pending.db, which has the same schema. Readers
 * see both files as one table, and the next write to scores.db moves the pending rows into it.
 */
#ifndef BAYOU_STORAGE_SCORE_FILES_H
#define BAYOU_STORAGE_SCORE_FILES_H

#include "storage/database.h"

#define SCORES_FILE "scores.db"
#define PENDING_SCORES_FILE "pending.db"

/* Ends an INSERT into `results`, so that it updates a row that the same player already stored. */
#define SCORE_UPSERT_CLAUSE                                                                        \
    " ON CONFLICT (id) DO UPDATE SET score = excluded.score, inputs = excluded.inputs"             \
    " WHERE player = excluded.player"

/* Each opens a transaction on the table `results`, which database_close() ends. */

/* Creates no database. A missing one reads as empty. */
void score_files_begin_read(Database *database, const char *directory, Error *error);

/* Sets `is_locked` within a fraction of a second if scores.db is locked. */
void score_files_begin_write(Database *database, const char *directory, Error *error);

void score_files_begin_pending_write(Database *database, const char *directory, Error *error);

#endif
