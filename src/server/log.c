#include "server/log.h"

#include <time.h>

#include "base/text.h"

void log_write_line(const char *format, ...)
{
    char text[1024];
    char sanitized[sizeof text];
    FORMAT_VARIADIC(text, sizeof text, format);
    text_sanitize(sanitized, sizeof sanitized, text);

    char timestamp[32];
    time_t now = time(nullptr);
    struct tm date;
    strftime(timestamp, sizeof timestamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &date));
    fprintf(stderr, "%s %s\n", timestamp, sanitized);
}
