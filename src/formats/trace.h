/* Streams a search as a Posthoc search trace (version 1.4.0), in JSON. */
#ifndef BAYOU_FORMATS_TRACE_H
#define BAYOU_FORMATS_TRACE_H

#include <stdio.h>

#include "planning/planner.h"

/* Finishes a started query, writing each event to `file`. Stops early if ferror(file). */
void trace_search(Planner *planner, FILE *file);

#endif
