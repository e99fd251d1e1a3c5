#include "os/clock.h"

#include <time.h>

int64_t clock_get_monotonic_ns()
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1'000'000'000 + now.tv_nsec;
}

int64_t clock_get_monotonic_ms()
{
    return clock_get_monotonic_ns() / 1'000'000;
}

uint32_t clock_get_utc_date()
{
    time_t now = time(nullptr);
    struct tm date;
    gmtime_r(&now, &date);
    return (uint32_t)((date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday);
}
