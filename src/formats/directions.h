/* The names that programs print for steps: UDLR, NSEW, and words such as "up" and "north-east". */
#ifndef BAYOU_FORMATS_DIRECTIONS_H
#define BAYOU_FORMATS_DIRECTIONS_H

#include "formats/span.h"
#include "map/point.h"

/* Parses the name of one step, in any case. Returns false if `word` is not one. */
[[nodiscard]] bool directions_parse_name(Span word, Point *vector);

/* Whether `word` is one letter for each step, all from one alphabet and in one case. */
bool directions_is_letter_run(Span word);

#endif
