#include "formats/answer_text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "formats/directions.h"

constexpr int MAX_LABEL_LENGTH = 200;

static const char AXIS_LABELS[] = ANSWER_X_LABELS " " ANSWER_Y_LABELS;
static const char NO_PATH_WORDS[] = "none null nil no unreachable";
static const char PATH_WORDS[] = "path route solution";
static const char FILLER_WORDS[] = "found total nodes shortest there is was exists possible the "
                                   "from to between and start target goal";
static const char FIGURE_WORDS[] = "cost total_cost path_cost length steps moves expanded";

/* Each is the index of an axis within a record of numbers. */
typedef struct {
    int x, y, count;
} Columns;

typedef struct {
    Answer *answer;
    Reader *reader;
    Columns columns;
    int column; /* of the next field in the current record */
    Point cell;
    char next_axis;   /* 'x' or 'y' after a label such as "row=", or 0 */
    char header_axis; /* the last axis named in a header, or 0 */
    int bracket_depth;
    int label_end_column; /* the current line is a label before this column */
    int cost_count;
    int sentence_line; /* the last line before the path with words outside a label */
    bool began_in_sentence;
    bool is_in_scalar; /* inside NumPy's "np.int64(3)" */
    bool has_empty_list, says_no_path, has_word, has_unknown_word, begins_with_path_word;
} TextParser;

static void report_error(const TextParser *parser, const Error *error)
{
    reader_fail_with_error(parser->reader, parser->reader->position, error);
}

static bool is_in_label(const TextParser *parser)
{
    return parser->reader->position.column < parser->label_end_column;
}

/* Returns the decimal number at the start of `text`, which is empty if there is none. */
static Span scan_number(Span text, double *value)
{
    text.end = text.start + min_int(span_get_length(text), 64);
    text.end = span_skip_any(text, SPAN_DIGITS ".eE+-").start;
    Message copy = span_to_message(text);
    char *end = nullptr;
    *value = strtod(copy.text, &end);
    return (Span){text.start, text.start + (end - copy.text)};
}

static void advance_column(TextParser *parser)
{
    if (++parser->column < parser->columns.count)
        return;
    parser->column = 0;
    Error error;
    if (!answer_append(parser->answer, ANSWER_CELLS, parser->cell, &error))
        report_error(parser, &error);
    reader_mark_data(parser->reader);
}

/* ---- Each read_ function takes the unread text, and returns the end of what it consumed. ---- */

static const char *read_number(TextParser *parser, Span text)
{
    double value = 0;
    Span number = scan_number(text, &value);
    bool is_x = parser->next_axis ? parser->next_axis == 'x' : parser->column == parser->columns.x;
    bool is_y = parser->next_axis ? parser->next_axis == 'y' : parser->column == parser->columns.y;
    Error error;
    if ((is_x || is_y) &&
        !answer_convert_coordinate(value, is_x ? &parser->cell.x : &parser->cell.y, &error))
        report_error(parser, &error);
    if (parser->next_axis && parser->column == 0) /* the other axis is next */
        parser->columns = (Columns){.x = is_y, .y = is_x, .count = 2};
    else if (parser->next_axis && (is_x ? parser->columns.x : parser->columns.y) != 1)
        report_error(parser, &(Error){ERROR_INVALID_INPUT, "this cell names one axis twice"});
    parser->next_axis = 0;
    advance_column(parser);
    /* A hyphen between two numbers is a separator, not a sign. */
    return number.end + (*number.end == '-');
}

/* Skips a field of a CSV column that is not an axis. */
static const char *read_extra_field(TextParser *parser, Span text)
{
    advance_column(parser);
    bool is_quoted = *text.start == '"';
    text.start += is_quoted;
    const char *end = span_find_any(text, is_quoted ? "\"\r\n" : ",;\t\r\n").start;
    return end + (is_quoted && *end == '"');
}

/* Reads the number in "cost: 12.5". Returns nullptr if there is none, as in "steps: 0,0". */
static const char *read_figure(TextParser *parser, Span word, Span rest)
{
    rest = span_skip_any(rest, " \t:='\"");
    if (span_starts_with(rest, "is ") || span_starts_with(rest, "of "))
        rest = span_skip_any((Span){rest.start + 2, rest.end}, " \t:=");
    double value = INFINITY;
    Span number = {rest.start, span_skip_any(rest, SPAN_LETTERS).start};
    if (!span_is_one_of(number, "inf infinity"))
        number = scan_number(rest, &value);
    if (span_is_empty(number) || isdigit((unsigned char)number.end[strspn(number.end, " \t,")]))
        return nullptr;
    if (span_is_one_of(word, "cost total_cost path_cost")) {
        /* A cost beside each cell may be a step's or a running total, so it is not a claim. */
        bool is_repeat = parser->cost_count++ == 0 ||
                         (parser->answer->has_stated_cost && parser->answer->stated_cost == value);
        answer_set_stated_cost(parser->answer, value, number);
        parser->answer->has_stated_cost = is_repeat;
    } else if (span_equals(word, "expanded")) {
        parser->answer->expanded_count = value;
    }
    return number.end;
}

/* Handles "row=3", and a header such as "row,col". Returns false if `word` is neither. */
static bool read_axis_label(TextParser *parser, Span word, Span rest)
{
    if (!span_is_one_of(word, AXIS_LABELS))
        return false;
    char axis = span_is_one_of(word, ANSWER_X_LABELS) ? 'x' : 'y';
    Span value = span_skip_any(rest, " \t:='\"");
    bool has_value = isdigit((unsigned char)*value.start) ||
                     span_contains_any((Span){rest.start, value.start}, "=:");
    if (has_value && !is_in_label(parser) && (*value.start != '(' && *value.start != '[')) {
        parser->next_axis = axis;
        return parser->answer->has_axis_labels = true;
    }
    if (span_equals(word, "r") && parser->header_axis != 'x' &&
        !span_starts_with(span_skip_any(rest, " \t,;\""), "c"))
        return false; /* the direction "right" */
    if (parser->header_axis && parser->header_axis != axis) {
        parser->columns = (Columns){.x = axis == 'x', .y = axis == 'y', .count = 2};
        parser->answer->has_axis_labels = true;
    }
    parser->header_axis = axis;
    return parser->answer->path.count == 0;
}

static bool append_directions(TextParser *parser, Span word)
{
    Point vector;
    bool is_name = directions_parse_name(word, &vector);
    if (is_in_label(parser) || (!is_name && !directions_is_letter_run(word)))
        return false;
    /* In "Going down\nRRDD", the first line is probably a sentence and not a step. */
    int line = parser->reader->position.line;
    if (parser->answer->path.count == 0)
        parser->began_in_sentence = parser->sentence_line == line;
    else if (parser->began_in_sentence && line != parser->sentence_line)
        reader_fail(parser->reader, (TextPosition){parser->sentence_line, 1},
                    "a word on this line may be a direction; end the label with a colon");
    /* With 4 moves, "SE" as the whole answer is two steps. */
    bool is_whole_answer = parser->answer->path.count == 0 &&
                           !isalpha((unsigned char)word.end[strspn(word.end, " \t\r\n,;'\"->")]);
    if (span_get_length(word) == 2 && directions_is_letter_run(word) && is_whole_answer &&
        parser->answer->moves == 4)
        is_name = false;
    Error error;
    for (const char *letter = word.start; letter < word.end;
         letter = is_name ? word.end : letter + 1)
        if ((is_name || directions_parse_name((Span){letter, letter + 1}, &vector)) &&
            !answer_append(parser->answer, ANSWER_DIRECTIONS, vector, &error))
            report_error(parser, &error);
    reader_mark_data(parser->reader);
    return true;
}

/* A word is letters and underscores, a possessive, or a hyphenated direction. */
static Span scan_word(Span text)
{
    Span word = {text.start, span_skip_any(text, SPAN_LETTERS "_").start};
    if (span_starts_with((Span){word.end, text.end}, "'s "))
        word.end += strlen("'s");
    if (*word.end != '-')
        return word;
    Span compound = {word.start, span_skip_any((Span){word.end + 1, text.end}, SPAN_LETTERS).start};
    return directions_parse_name(compound, &(Point){}) ? compound : word;
}

static void read_plain_word(TextParser *parser, Span word)
{
    bool is_path_word = span_is_one_of(word, PATH_WORDS);
    bool has_started = parser->answer->path.count > 0 || parser->column > 0;
    if (!parser->has_word)
        parser->begins_with_path_word = is_path_word;
    parser->has_word = true;
    if (!has_started && !is_in_label(parser))
        parser->sentence_line = parser->reader->position.line;
    if (span_is_one_of(word, NO_PATH_WORDS)) {
        parser->says_no_path |= !is_in_label(parser) || span_equals(word, "no");
    } else if (has_started &&
               (is_path_word ? *word.end == ':' : !span_is_one_of(word, FILLER_WORDS))) {
        reader_fail(parser->reader, parser->reader->position,
                    "unexpected '%.30s' after the path began: print only the path and its cost",
                    span_to_message(word).text);
    } else if (!is_path_word && !span_is_one_of(word, FILLER_WORDS) &&
               !span_is_one_of(word, FIGURE_WORDS)) {
        parser->has_unknown_word |= !(parser->begins_with_path_word && is_in_label(parser));
    }
}

static const char *read_word(TextParser *parser, Span text)
{
    Span word = scan_word(text);
    Span rest = {word.end, text.end};
    const char *figure_end =
        span_is_one_of(word, FIGURE_WORDS) ? read_figure(parser, word, rest) : nullptr;
    if (figure_end)
        return figure_end;
    if (read_axis_label(parser, word, rest))
        return word.end;

    /* The name of a type: "Point2D.Double[", "np.int64(" or "Direction.NORTH". */
    Span name_rest = {rest.start, rest.start + min_int(span_get_length(rest), MAX_LABEL_LENGTH)};
    const char *name_end = span_skip_any(name_rest, SPAN_LETTERS SPAN_DIGITS "._").start;
    bool is_type_name = *name_end && strchr("([{", *name_end) && !is_in_label(parser);
    if (is_type_name || (*word.end == '.' && isalpha((unsigned char)word.end[1]))) {
        parser->is_in_scalar = span_is_one_of(word, "np numpy") && *name_end == '(' &&
                               isdigit((unsigned char)name_end[1 + (name_end[1] == '-')]);
        parser->has_unknown_word |= !span_is_one_of(word, "path deque array");
        return is_type_name ? name_end : word.end + 1;
    }
    if (span_equals(word, "dtype") && *word.end == '=')
        return word.end + strcspn(word.end, ")\r\n");
    if (!append_directions(parser, word))
        read_plain_word(parser, word);
    return word.end;
}

static const char *read_punctuation(TextParser *parser, Span text)
{
    char byte = *text.start;
    bool is_closing = byte && strchr("])}", byte);
    if (span_starts_with(text, "→"))
        return text.start + strlen("→");
    if (!byte || !strchr(" \t,;:=[](){}<>-|\"'.!*", byte))
        reader_fail(parser->reader, parser->reader->position,
                    byte >= ' ' && byte <= '~' ? "unexpected '%c' in a path"
                                               : "unexpected byte 0x%02X in a path",
                    (unsigned char)byte);
    else if (is_closing && !parser->is_in_scalar && parser->column > 0)
        reader_fail(parser->reader, parser->reader->position, "a cell needs two numbers");
    parser->is_in_scalar &= !is_closing;
    parser->has_empty_list |=
        byte == '[' &&
        span_starts_with(span_skip_any((Span){text.start + 1, text.end}, " \r\n"), "]");
    parser->bracket_depth += (byte && strchr("[({", byte)) - is_closing;
    return text.start + 1;
}

/* Reads a CSV header with more columns than the two axes, such as "step,x,y,cost". */
static bool read_wide_header(TextParser *parser, Span line)
{
    Columns columns = {.x = -1, .y = -1};
    bool has_index_column = *line.start == ','; /* as pandas writes it */
    if (span_contains_any(line, SPAN_DIGITS "()[]:"))
        return false;
    columns.count = has_index_column;
    for (Span name; !span_is_empty(name = span_take_field(&line, ",;\t\"")); columns.count++) {
        if (span_is_one_of(span_trim_blanks(name), ANSWER_X_LABELS))
            columns.x = columns.count;
        if (span_is_one_of(span_trim_blanks(name), ANSWER_Y_LABELS))
            columns.y = columns.count;
    }
    if (columns.x < 0 || columns.y < 0 || columns.count == 2)
        return false;
    parser->columns = columns;
    return parser->answer->has_axis_labels = true;
}

/* Returns the length of a label such as "Path from 1,1 to 7,5:" at the start of `line`, or 0. */
static int measure_label(Span line)
{
    Span label = {span_skip_any(line, SPAN_BLANKS).start, span_find_any(line, ":").start};
    if (label.end == line.end || !isalpha((unsigned char)*label.start))
        return 0;
    Span last_word = {label.end, label.end};
    for (Span rest = label, word; !span_is_empty(word = span_take_field(&rest, " \t'\"{(["));)
        last_word = word;
    /* In "Time: 0.25" the label includes the figure, which is not a coordinate. */
    Span value = span_trim_blanks((Span){label.end + 1, line.end});
    if (span_parse_number(value, &(double){}) && !span_is_one_of(last_word, AXIS_LABELS) &&
        !span_is_one_of(last_word, FIGURE_WORDS))
        return span_get_length(line);
    /* In "Point(x: 1" and "RRDD cost: 4" the colon belongs to the last word alone. */
    Span first_word = scan_word(label);
    bool begins_with_path = directions_is_letter_run(first_word) && !span_equals(first_word, "new");
    bool is_figure = span_is_one_of(last_word, FIGURE_WORDS) &&
                     (begins_with_path || span_contains_any(label, SPAN_DIGITS) ||
                      directions_parse_name(first_word, &(Point){}));
    return span_is_one_of(last_word, AXIS_LABELS) || is_figure ? 0 : (int)(label.end - line.start);
}

static void read_next_element(TextParser *parser, Span text)
{
    Reader *reader = parser->reader;
    if (reader->position.column == 1 && parser->answer->path.count == 0) {
        Span line = {text.start, text.start + min_int(span_get_length(text), MAX_LABEL_LENGTH)};
        line.end = span_find_any(line, "\r\n").start;
        parser->label_end_column = 1 + measure_label(line);
        if (read_wide_header(parser, line)) {
            reader_skip_to(reader, line.end);
            return;
        }
    }
    unsigned char byte = (unsigned char)*text.start;
    if (byte == '\r' || byte == '\n') {
        if (parser->column > 0 && parser->bracket_depth == 0)
            reader_fail(reader, reader->position, "a cell needs two numbers");
        parser->label_end_column = 0;
        reader_skip_line(reader, text.start);
    } else if (parser->column != parser->columns.x && parser->column != parser->columns.y &&
               !strchr(" \t,;", byte)) {
        reader_skip_to(reader, read_extra_field(parser, text));
    } else if (isalpha(byte)) {
        reader_skip_to(reader, read_word(parser, text));
    } else if (is_in_label(parser)) {
        reader_skip_to(reader, text.start + 1);
    } else if (isdigit(byte) ||
               (byte && strchr("-.", byte) && isdigit((unsigned char)text.start[1]))) {
        reader_skip_to(reader, read_number(parser, text));
    } else {
        reader_skip_to(reader, read_punctuation(parser, text));
    }
}

bool answer_text_read(Answer *answer, Reader *reader)
{
    TextParser parser = {.answer = answer, .reader = reader, .columns = {0, 1, 2}};
    for (Span text; !span_is_empty(text = reader_peek_bytes(reader));)
        read_next_element(&parser, text);
    if (parser.column > 0 || parser.bracket_depth > 0)
        return reader_fail(reader, reader->position, "the path is truncated");
    if (answer->path.count > 0 && parser.says_no_path)
        return reader_fail(reader, WHOLE_FILE, "the answer holds both a path and 'none'");
    if (answer->path.count > 0)
        return !reader->has_failed;
    if (parser.has_unknown_word || (!parser.says_no_path && !parser.has_empty_list))
        return reader_fail(
            reader, WHOLE_FILE,
            "the answer holds no cells or directions; for no path, print only 'none'");
    answer->kind = parser.says_no_path ? ANSWER_NO_PATH : ANSWER_CELLS;
    return !reader->has_failed;
}
