/* The server's log, on standard error. */
#ifndef BAYOU_SERVER_LOG_H
#define BAYOU_SERVER_LOG_H

#include "base/common.h"

/* Writes the UTC time and the sanitized text in one call, so that processes do not interleave. */
PRINTF_FORMAT(1) void log_write_line(const char *format, ...);

#endif
