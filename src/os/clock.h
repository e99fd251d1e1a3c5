/* The system clocks. Simulations and scenes do not read them: elapsed time is a parameter. */
#ifndef BAYOU_OS_CLOCK_H
#define BAYOU_OS_CLOCK_H

#include <stdint.h>

int64_t clock_get_monotonic_ns();
int64_t clock_get_monotonic_ms();

/* Returns the date as the integer YYYYMMDD. */
uint32_t clock_get_utc_date();

#endif
