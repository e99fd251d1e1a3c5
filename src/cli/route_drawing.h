/* Prints a finished search to standard output, as the game would draw it. */
#ifndef BAYOU_CLI_ROUTE_DRAWING_H
#define BAYOU_CLI_ROUTE_DRAWING_H

#include "planning/snapshot.h"

/* Prints nothing if the map does not fit the terminal. */
void route_drawing_print(const Planner *planner);

#endif
