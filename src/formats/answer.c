#include "formats/answer.h"

#include <stdlib.h>

constexpr int MAX_COORDINATE = 9999999;

void answer_free(Answer *answer)
{
    path_free(&answer->path);
}

bool answer_append(Answer *answer, AnswerKind kind, Point point, Error *error)
{
    if (answer->path.count > 0 && kind != answer->kind)
        return error_set(error, ERROR_INVALID_INPUT, "the answer holds both cells and directions");
    if (answer->path.count == answer->max_cell_count)
        return error_set(error, ERROR_INVALID_INPUT,
                         "the path is longer than the limit of %zu cells", answer->max_cell_count);
    answer->kind = kind;
    path_append_cell(&answer->path, point);
    return true;
}

bool answer_convert_coordinate(double value, int *coordinate, Error *error)
{
    if (fabs(value) > MAX_COORDINATE || value != floor(value))
        return error_set(error, ERROR_INVALID_INPUT, "%.15g is not a column or a row", value);
    *coordinate = (int)value;
    return true;
}

void answer_set_stated_cost(Answer *answer, double cost, Span text)
{
    Span exponent = span_find_any(text, "eE");
    Span fraction = span_skip_any(span_find_any((Span){text.start, exponent.start}, "."), ".");
    double power = strtod(span_to_message(span_skip_any(exponent, "eE")).text, nullptr);
    answer->has_stated_cost = true;
    answer->stated_cost = cost;
    answer->cost_tolerance = 0.5 * pow(10, power - span_get_length(fraction));
}
