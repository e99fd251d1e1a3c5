/* Confines a visitor's game: Landlock restricts its files, and seccomp its system calls. */
#ifndef BAYOU_SERVER_SANDBOX_H
#define BAYOU_SERVER_SANDBOX_H

#include "base/error.h"

/*
 * Irreversibly denies this process the means to execute programs, use the network, signal other
 * processes and open any file outside `directory`, which may be nullptr. On a kernel without
 * Landlock, files are not restricted. Without libseccomp it fails with ERROR_UNSUPPORTED.
 */
[[nodiscard]] bool sandbox_confine_process(const char *directory, Error *error);

bool sandbox_can_restrict_files();

#endif
