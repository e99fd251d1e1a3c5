/* Replaces the server in a build that lacks libssh or libseccomp. */
#include "server/server.h"

#ifdef HAVE_LIBSSH
#define MISSING_PACKAGES "libseccomp-dev"
#elifdef HAVE_LIBSECCOMP
#define MISSING_PACKAGES "libssh-dev"
#else
#define MISSING_PACKAGES "libssh-dev and libseccomp-dev"
#endif

bool server_run(const ServerSettings *, Error *error)
{
    return error_set(error, ERROR_UNSUPPORTED,
                     "this build has no ssh server: install " MISSING_PACKAGES " and build again");
}
