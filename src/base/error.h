/* A function that can fail returns false and fills an Error. Preconditions are assertions. */
#ifndef BAYOU_BASE_ERROR_H
#define BAYOU_BASE_ERROR_H

#include "base/common.h"

typedef enum : uint8_t {
    ERROR_NONE,
    ERROR_USAGE,         /* an invalid command line */
    ERROR_INVALID_INPUT, /* a malformed, ambiguous or oversized file or value */
    ERROR_SYSTEM,        /* a system call or a library failed */
    ERROR_UNSUPPORTED,   /* the feature's library is not in this build */
    ERROR_DUPLICATE,     /* the record already exists */
    ERROR_NO_PATH,       /* a valid query whose target is unreachable */
    ERROR_CHECK_FAILED,  /* a valid answer that is wrong */
} ErrorCode;

typedef enum : uint8_t {
    EXIT_STATUS_SUCCESS = 0,
    EXIT_STATUS_NEGATIVE_RESULT = 1,
    EXIT_STATUS_ERROR = 2
} ExitStatus;

/* A zeroed Error means success. */
typedef struct {
    ErrorCode code;
    char message[1024]; /* one line, without control characters */
} Error;

/* These three return false, so that a caller can write `return error_set(...)`. */
PRINTF_FORMAT(3) bool error_set(Error *error, ErrorCode code, const char *format, ...);

/* Sets ERROR_SYSTEM, and appends ": " and strerror(errno) to the message. */
PRINTF_FORMAT(2) bool error_set_from_errno(Error *error, const char *format, ...);

/* Prepends the formatted text and ": " to the message. */
PRINTF_FORMAT(2) bool error_add_prefix(Error *error, const char *format, ...);

ExitStatus error_get_exit_status(const Error *error);

#endif
