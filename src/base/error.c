#include "base/error.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"

bool error_set(Error *error, ErrorCode code, const char *format, ...)
{
    char message[sizeof error->message];
    FORMAT_VARIADIC(message, sizeof message, format);
    error->code = code;
    text_sanitize(error->message, sizeof error->message, message);
    return false;
}

bool error_set_from_errno(Error *error, const char *format, ...)
{
    const char *cause = strerror(errno);
    char context[sizeof error->message / 2];
    FORMAT_VARIADIC(context, sizeof context, format);
    return error_set(error, ERROR_SYSTEM, "%s: %s", context, cause);
}

bool error_add_prefix(Error *error, const char *format, ...)
{
    char prefix[sizeof error->message / 2];
    FORMAT_VARIADIC(prefix, sizeof prefix, format);
    return error_set(error, error->code, "%s: %s", prefix, error->message);
}

ExitStatus error_get_exit_status(const Error *error)
{
    if (error->code == ERROR_NONE)
        return EXIT_STATUS_SUCCESS;
    bool is_result = error->code == ERROR_NO_PATH || error->code == ERROR_CHECK_FAILED;
    return is_result ? EXIT_STATUS_NEGATIVE_RESULT : EXIT_STATUS_ERROR;
}
