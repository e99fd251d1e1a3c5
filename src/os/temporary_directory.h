/* A private directory under $TMPDIR, which is removed with everything in it. */
#ifndef BAYOU_OS_TEMPORARY_DIRECTORY_H
#define BAYOU_OS_TEMPORARY_DIRECTORY_H

#include <limits.h>

#include "base/error.h"

/* Writes the directory's absolute path to `path`. */
[[nodiscard]] bool temporary_directory_create(char path[static PATH_MAX], Error *error);

/* Follows no symbolic link, and enters no other file system. */
void temporary_directory_remove(const char *path);

#endif
