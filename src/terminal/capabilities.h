/* Detects what the terminal on standard output can display. */
#ifndef BAYOU_TERMINAL_CAPABILITIES_H
#define BAYOU_TERMINAL_CAPABILITIES_H

#include "map/point.h"
#include "render/color.h"

typedef struct {
    const char *name; /* a usable terminfo entry; nullptr if none is installed */
    ColorDepth depth; /* the most that this entry can address */
} TerminalDescription;

TerminalDescription capabilities_find_description();

/* Guesses from TERM, COLORTERM, NO_COLOR and the locale. A pipe gets plain ASCII. */
TerminalCapabilities capabilities_detect();

/* Returns 80x24 if the terminal reports no size. */
Size capabilities_get_window_size();

#endif
