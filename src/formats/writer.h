/*
 * Replaces a file atomically. The bytes go to a temporary file in the same directory, which is
 * renamed once it is on the disk, so a failure or a signal leaves the old content. Standard output,
 * an inherited descriptor, a pipe and a device are written in place.
 */
#ifndef BAYOU_FORMATS_WRITER_H
#define BAYOU_FORMATS_WRITER_H

#include <limits.h>
#include <stdio.h>

#include "base/error.h"

/* Must not be moved while it is open. */
typedef struct {
    FILE *file;
    const char *name;
    char final_path[PATH_MAX];
    char temporary_path[PATH_MAX + sizeof ".XXXXXX"]; /* empty if written in place */
} Writer;

/* The name "-" is standard output. */
[[nodiscard]] bool writer_open(Writer *writer, const char *name, Error *error);
[[nodiscard]] bool writer_close(Writer *writer, Error *error);

/* Closes the writer and keeps the file's old content. */
void writer_discard(Writer *writer);

/* Whether `name` is "-" or any path to standard output. */
bool writer_is_standard_output(const char *name);

/* `extensions` is a list separated by spaces, without dots. */
bool writer_has_extension(const char *name, const char *extensions);

/* Fails if `name` has the extension of a well-known format that is not in `extensions`. */
[[nodiscard]] bool writer_validate_extension(const char *name, const char *content_description,
                                             const char *extensions, Error *error);

#endif
