/* The state directory, which holds scores, unsaved edits and the host key. */
#ifndef BAYOU_OS_DIRECTORY_H
#define BAYOU_OS_DIRECTORY_H

#include "base/error.h"

/*
 * Writes $XDG_STATE_HOME/bayou or ~/.local/state/bayou to `path`, followed by `suffix`. Writes an
 * empty string if neither variable is set.
 */
void directory_get_state_path(char *path, size_t size, const char *suffix);

/* Creates `path` and its missing parents with mode 0700. */
[[nodiscard]] bool directory_create_path(const char *path, Error *error);

#endif
