/* Draws an answer's path beside a cheapest one, as plain text that fits in 80 columns. */
#ifndef BAYOU_GRADER_PATH_DRAWING_H
#define BAYOU_GRADER_PATH_DRAWING_H

#include "grader/grade.h"

/*
 * `path` may be empty or illegal, and is nullptr for no answer. A large map is cropped around the
 * paths. With `uses_digits` a terrain is drawn as its digit, and otherwise as its symbol.
 */
void path_drawing_write(const GradingQuery *query, const Path *path, bool uses_digits, FILE *file);

#endif
