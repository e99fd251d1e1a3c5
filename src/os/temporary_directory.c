#include "os/temporary_directory.h"

#include <ftw.h>
#include <stdlib.h>

#include "base/text.h"

constexpr int MAX_OPEN_DIRECTORY_COUNT = 16;

bool temporary_directory_create(char path[static PATH_MAX], Error *error)
{
    const char *parent = getenv("TMPDIR");
    if (!parent || !parent[0])
        parent = "/tmp";
    if (realpath(parent, path)) {
        text_append(path, PATH_MAX, "/bayou-XXXXXX");
        if (mkdtemp(path))
            return true;
    }
    return error_set_from_errno(error, "cannot create a temporary directory in %.300s", parent);
}

static int remove_entry(const char *path, const struct stat *, int, struct FTW *)
{
    remove(path);
    return 0;
}

void temporary_directory_remove(const char *path)
{
    nftw(path, remove_entry, MAX_OPEN_DIRECTORY_COUNT, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
