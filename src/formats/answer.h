/* A student's answer to a query, as read from a file and before it is graded. */
#ifndef BAYOU_FORMATS_ANSWER_H
#define BAYOU_FORMATS_ANSWER_H

#include "formats/reader.h"
#include "planning/path.h"

/* The labels of the two axes, in any case. */
#define ANSWER_X_LABELS "x col column c"
#define ANSWER_Y_LABELS "y row r"

typedef enum : uint8_t {
    ANSWER_CELLS,      /* also an empty list */
    ANSWER_DIRECTIONS, /* `path` holds one unit vector for each step */
    ANSWER_NO_PATH,
} AnswerKind;

typedef struct {
    AnswerKind kind;
    Path path;
    size_t max_cell_count;
    int moves;            /* of the rules: 4 or 8 */
    bool has_axis_labels; /* the cells are x,y, whatever order the file had */

    bool has_stated_cost;
    double stated_cost;
    double cost_tolerance; /* half a unit of the last printed digit */

    double expanded_count; /* as stated; 0 if it is not */
} Answer;

void answer_free(Answer *answer);

/* Fails for a path past the limit, and for a mixture of cells and directions. */
[[nodiscard]] bool answer_append(Answer *answer, AnswerKind kind, Point point, Error *error);

/* Fails unless `value` is an integer that is small enough to subtract safely. */
[[nodiscard]] bool answer_convert_coordinate(double value, int *coordinate, Error *error);

/* `text` is the number as it was printed. */
void answer_set_stated_cost(Answer *answer, double cost, Span text);

#endif
