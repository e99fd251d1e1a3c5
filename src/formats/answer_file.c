#include "formats/answer_file.h"

#include <string.h>

#include "formats/answer_text.h"
#include "formats/json.h"

constexpr size_t SPARE_CELL_COUNT = 100000; /* a path may revisit cells */
constexpr size_t JSON_BYTES_PER_CELL = 64;
constexpr size_t MAX_JSON_SIZE = 64 << 20;

static const char PATH_KEYS[] = "path route solution directions actions moves";
static const char COST_KEYS[] = "cost total_cost totalCost path_cost pathCost";

/* An array of numbers or strings needs no JSON parser: the text parser reads all its spellings. */
static bool starts_with_json_object(Span text)
{
    text = span_skip_any(text, "[ \t\r\n");
    return span_starts_with(text, "{") &&
           span_starts_with(span_skip_any((Span){text.start + 1, text.end}, " \t\r\n"), "\"");
}

static bool is_number(const JsonValue *value)
{
    return value && (value->kind == JSON_KIND_INTEGER || value->kind == JSON_KIND_REAL);
}

static bool append_cell(Answer *answer, const JsonValue *x, const JsonValue *y, Error *error)
{
    if (!is_number(x) || !is_number(y))
        return error_set(error, ERROR_INVALID_INPUT,
                         "expected a cell: two numbers, or an object with x and y or row and col");
    Point cell;
    return answer_convert_coordinate(x->number, &cell.x, error) &&
           answer_convert_coordinate(y->number, &cell.y, error) &&
           answer_append(answer, ANSWER_CELLS, cell, error);
}

static bool append_text(Answer *answer, const char *text, Error *error)
{
    Reader reader;
    reader_open_memory(&reader, "string", text, strlen(text), error);
    answer_text_read(answer, &reader);
    return reader_close(&reader);
}

static bool append_element(Answer *answer, const JsonValue *element, Error *error)
{
    if (element->kind == JSON_KIND_STRING) {
        size_t old_count = answer->path.count;
        return append_text(answer, element->string, error) &&
               (answer->path.count > old_count ||
                error_set(error, ERROR_INVALID_INPUT, "expected a cell or a direction"));
    }
    if (element->kind == JSON_KIND_ARRAY && element->child_count == 2)
        return append_cell(answer, &element->children[0], &element->children[1], error);
    answer->has_axis_labels = true;
    return append_cell(answer, json_find_member(element, ANSWER_X_LABELS),
                       json_find_member(element, ANSWER_Y_LABELS), error);
}

static bool append_elements(Answer *answer, const JsonValue *array, Error *error)
{
    for (size_t i = 0; i < array->child_count; i++) {
        const JsonValue *element = &array->children[i];
        bool is_flat_pair = is_number(element) && i + 1 < array->child_count;
        if (!(is_flat_pair ? append_cell(answer, element, element + 1, error)
                           : append_element(answer, element, error)))
            return error_add_prefix(error, "element %zu of the path", i);
        i += is_flat_pair;
    }
    return true;
}

static bool read_path_member(Answer *answer, const JsonValue *path, Error *error)
{
    if (path && path->kind == JSON_KIND_ARRAY)
        return append_elements(answer, path, error);
    if (path && path->kind == JSON_KIND_STRING)
        return append_text(answer, path->string, error);
    answer->kind = ANSWER_NO_PATH;
    return !path || path->kind == JSON_KIND_NULL ||
           error_set(error, ERROR_INVALID_INPUT, "\"%s\" must be an array, a string or null",
                     path->key);
}

static void read_cost_member(Answer *answer, const JsonValue *cost)
{
    if (is_number(cost)) {
        /* The parser has dropped trailing zeros, but a real number had at least one decimal. */
        bool is_whole_real = cost->kind == JSON_KIND_REAL && cost->number == floor(cost->number);
        Message text = message_format(is_whole_real ? "%.1f" : "%.15g", cost->number);
        answer_set_stated_cost(answer, cost->number, span_from_string(text.text));
    } else if (cost && cost->kind == JSON_KIND_STRING) {
        double value = 0;
        if (span_parse_number(span_from_string(cost->string), &value))
            answer_set_stated_cost(answer, value, span_from_string(cost->string));
    }
}

static bool read_object(Answer *answer, const JsonValue *object, Error *error)
{
    const JsonValue *path = json_find_member(object, PATH_KEYS);
    const JsonValue *found = json_find_member(object, "found");
    const JsonValue *failure = json_find_member(object, "error exception");
    if (!path && !(found && found->kind == JSON_KIND_FALSE))
        return error_set(error, ERROR_INVALID_INPUT, "the JSON object has no \"path\"");
    if (!read_path_member(answer, path, error))
        return false;
    read_cost_member(answer, json_find_member(object, COST_KEYS));
    const JsonValue *expanded = json_find_member(object, "expanded nodes_expanded nodesExpanded");
    answer->expanded_count = is_number(expanded) ? expanded->number : 0;

    bool is_empty = answer->path.count == 0;
    if (is_empty && failure && failure->kind > JSON_KIND_FALSE)
        return error_set(error, ERROR_INVALID_INPUT,
                         "the answer reports an error, which is not a claim that there is no path");
    if (found && found->kind == JSON_KIND_FALSE) {
        answer->kind = ANSWER_NO_PATH;
        return is_empty ||
               error_set(error, ERROR_INVALID_INPUT, "\"found\" is false, but there is a path");
    }
    if (found && found->kind == JSON_KIND_TRUE && is_empty)
        answer->kind = ANSWER_DIRECTIONS; /* a path of zero steps */
    return true;
}

/* `values` is one object with a path, one array of cells, or one cell on each line. */
static bool read_values(Answer *answer, const JsonValue *values, Error *error)
{
    const JsonValue *first = &values->children[0];
    if (values->child_count > 1 ||
        (json_find_member(first, ANSWER_X_LABELS) && !json_find_member(first, PATH_KEYS)))
        return append_elements(answer, values, error);
    return first->kind == JSON_KIND_ARRAY ? append_elements(answer, first, error)
                                          : read_object(answer, first, error);
}

bool answer_file_read(Answer *answer, Reader *reader, const Grid *grid)
{
    size_t cell_count = (size_t)grid->map->width * (size_t)grid->map->height;
    *answer = (Answer){.max_cell_count = cell_count + SPARE_CELL_COUNT, .moves = grid->rules.moves};
    if (!reader_begin_text(reader))
        return false;
    if (!starts_with_json_object(reader_peek_bytes(reader)))
        return answer_text_read(answer, reader);

    JsonValue values;
    Error error;
    size_t max_size = min_size(answer->max_cell_count * JSON_BYTES_PER_CELL, MAX_JSON_SIZE);
    if (json_read_values(&values, reader, max_size) && !read_values(answer, &values, &error))
        reader_fail_with_error(reader, WHOLE_FILE, &error);
    json_free_value(&values);
    return !reader->has_failed;
}
