#include "os/directory.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.h"

void directory_get_state_path(char *path, size_t size, const char *suffix)
{
    const char *state_home = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    path[0] = '\0';
    if (state_home && state_home[0] == '/')
        text_format(path, size, "%s/bayou%s", state_home, suffix);
    else if (home && home[0])
        text_format(path, size, "%s/.local/state/bayou%s", home, suffix);
}

bool directory_create_path(const char *path, Error *error)
{
    if (!path[0])
        return error_set(error, ERROR_SYSTEM,
                         "no state directory: HOME and XDG_STATE_HOME are not set");
    char prefix[PATH_MAX];
    for (size_t length = 1; length <= strlen(path); length++) {
        if (path[length] != '/' && path[length] != '\0')
            continue;
        text_format(prefix, sizeof prefix, "%.*s", (int)length, path);
        if (access(prefix, F_OK) != 0 && mkdir(prefix, 0700) != 0 && errno != EEXIST)
            return error_set_from_errno(error, "cannot create directory %s", prefix);
    }
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return error_set(error, ERROR_SYSTEM, "%s is not a directory", path);
    return true;
}
