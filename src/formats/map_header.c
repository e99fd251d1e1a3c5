#include "formats/map_header.h"

#include <ctype.h>
#include <string.h>

#include "formats/map_rows.h"
#include "formats/text_map.h"
#include "formats/token_meanings.h"

constexpr int LOOKAHEAD_SIZE = 1 << 12; /* for a line's successor; bounds the work per line */

static bool is_letter(char byte)
{
    return isalpha((unsigned char)byte);
}

static int count_fields(Span line)
{
    int count = 0;
    while (!span_is_empty(span_take_field(&line, ROW_PUNCTUATION)))
        count++;
    return count;
}

/* Returns the first line of `rest` that is not blank, or only its start if it is very long. */
static Span find_next_line(Span rest)
{
    rest.end = rest.start + min_int(span_get_length(rest), LOOKAHEAD_SIZE);
    rest = span_skip_any(rest, " \t\r\n");
    return span_trim_blanks(span_take_field(&rest, "\r\n"));
}

/* Whether `line` has a run of letters that is neither a token nor a plausible run of cells. */
static bool has_word(Span line, const Legend *legend)
{
    while (!span_is_empty(line = span_find_any(line, SPAN_LETTERS))) {
        Span word = {line.start, span_skip_any(line, SPAN_LETTERS).start};
        line.start = word.end;
        bool has_distinct_letters = false;
        bool has_unknown_letter = false;
        for (const char *letter = word.start; letter < word.end; letter++) {
            has_distinct_letters |= *letter != *word.start;
            has_unknown_letter |=
                !strchr(MAZE_WALL_CHARACTERS MAZE_START_LETTERS MAZE_TARGET_LETTERS, *letter) &&
                !legend_has_character(legend, *letter);
        }
        if (has_distinct_letters && has_unknown_letter && !span_is_one_of(word, "inf infinity") &&
            legend_find_meaning(legend, word).kind == MEANING_UNKNOWN)
            return true;
    }
    return false;
}

/* Whether `line` is a caption without digits, such as "a,b,c" or "=====", above numbers. */
static bool is_caption(Span line, Span next_line, const Legend *legend)
{
    if (span_contains_any(line, SPAN_DIGITS) || !map_rows_is_numeric(next_line) ||
        map_rows_is_numeric(line))
        return false;
    static const char CELL_BYTES[] = ROW_PUNCTUATION ".#" MAZE_START_LETTERS MAZE_TARGET_LETTERS;
    Span unknown = span_skip_any(line, CELL_BYTES);
    Span field = span_take_field(&unknown, ROW_PUNCTUATION);
    return !span_is_empty(field) && !legend_has_character(legend, *field.start) &&
           legend_find_meaning(legend, field).kind == MEANING_UNKNOWN;
}

static bool is_title(Span line, Span next_line, const Legend *legend)
{
    /* Two adjacent runs of letters with equal lengths are rows of unknown tokens. */
    if (span_get_length(line) == span_get_length(next_line) &&
        !span_contains_any(line, ROW_PUNCTUATION) && span_contains_any(next_line, SPAN_LETTERS) &&
        !span_contains_any(next_line, ROW_PUNCTUATION) &&
        memcmp(line.start, next_line.start, (size_t)span_get_length(line)) != 0)
        return false;
    bool is_assignment = is_letter(*line.start) && span_contains_any(line, "=") &&
                         !legend_has_character(legend, '=');
    return is_assignment || has_word(line, legend) || is_caption(line, next_line, legend);
}

/* Returns the bracket at which rows begin after a label, as in "The map: [0, 1, 2]", or nullptr. */
static const char *find_labelled_row(Span line, Span next_line, const Legend *legend)
{
    const char *candidate = nullptr;
    for (Span rest = line; !span_is_empty(rest = span_find_any(rest, "[{")); rest.start++) {
        Span inner = span_skip_any((Span){rest.start + 1, rest.end}, " ");
        if (span_get_length(inner) > 1 && *inner.start == *rest.start &&
            !strchr("]}", inner.start[1]))
            return rest.start;
        if (!candidate && rest.start > line.start && strchr(" \t:=(", rest.start[-1]))
            candidate = rest.start;
    }
    if (!candidate || has_word((Span){candidate, line.end}, legend))
        return nullptr;
    /* A pair is a cell's coordinates, as in "Start: [0, 1]", unless the rows are pairs too. */
    int field_count = count_fields((Span){candidate, line.end});
    bool is_row = field_count > 2 || span_contains_any((Span){candidate, line.end}, "\"'") ||
                  (field_count > 0 && field_count == count_fields(next_line));
    return is_row ? candidate : nullptr;
}

/* Accepts "7", "7 9", "7,9" or "7x9", unless the next line has as many cells. */
static bool read_size(MapHeader *header, Span line, Span following, TextPosition position)
{
    uint32_t sizes[2];
    int count = 0;
    Span rest = line;
    for (Span field; !span_is_empty(field = span_take_field(&rest, " \t,;xX")); count++)
        if (header->size_count + count == 2 || *field.start == '0' ||
            !text_parse_integer(span_to_message(field).text, MAP_MAX_SIDE, &sizes[count]))
            return false;
    Span next_line = find_next_line(following);
    if (count == 1 && header->size_count == 0 && span_get_length(next_line) <= 4 &&
        span_is_empty(span_skip_any(next_line, SPAN_DIGITS))) /* the width may be on its own line */
        next_line = find_next_line((Span){next_line.end, following.end});
    bool is_row = count == 1 ? span_get_length(line) == span_get_length(next_line) ||
                                   span_contains_any(line, "xX")
                             : map_rows_is_numeric(next_line) && count_fields(next_line) == 2;
    if (count == 0 || span_is_empty(next_line) || is_row)
        return false;
    for (int i = 0; i < count; i++)
        header->sizes[header->size_count++] = sizes[i];
    header->size_position = position;
    return true;
}

static TitleShape measure_title(Span line, TextPosition position)
{
    TitleShape shape = {.position = position,
                        .length = span_get_length(line),
                        .has_cell_character = span_contains_any(line, SPAN_DIGITS "#%*.")};
    int run_length = 0;
    for (Span field; !span_is_empty(field = span_take_field(&line, ROW_PUNCTUATION));) {
        bool is_cell = span_parse_number(field, &(double){}) || span_is_one_of(field, "# % * .");
        run_length = is_cell ? run_length + 1 : 0;
        shape.field_count++;
        shape.max_cell_run_length = max_int(shape.max_cell_run_length, run_length);
        if (span_is_empty(span_skip_any(field, SPAN_DIGITS "#%*.")))
            shape.max_packed_row_length =
                max_int(shape.max_packed_row_length, span_get_length(field));
    }
    return shape;
}

static void count_brackets(MapHeader *header, Span text)
{
    for (const char *byte = text.start; byte < text.end; byte++) {
        int change = (strchr("[{(", *byte) != nullptr) - (strchr("]})", *byte) != nullptr);
        header->bracket_depth = max_int(header->bracket_depth + change, 0);
    }
}

static void record_title(MapHeader *header, Span line, TextPosition position, const Error *error)
{
    header->last_title = measure_title(line, position);
    if (header->title_error.code == ERROR_NONE) {
        header->title_error = *error;
        header->title_error_position = position;
        header->is_title_a_setting = text_map_is_setting(line);
    }
}

/* Returns false if the rows begin on this line. `following` is the peeked text after it. */
static bool read_header_line(MapHeader *header, Reader *reader, Span line, Span following,
                             const Legend *legend, World *world)
{
    Span next_line = find_next_line(following);
    const char *comment = memmem(line.start, (size_t)span_get_length(line), "//", 2);
    if (comment && span_contains_any((Span){line.start, comment}, "]}"))
        line.end = comment; /* source code: "{0, 1, 2}, // top row" */
    TextPosition position = reader->position;
    if (read_size(header, line, following, position))
        return true;
    if (!text_map_is_setting(line) && !is_title(line, next_line, legend))
        return false;
    Error error = {};
    if (text_map_parse_setting(world, line, &error)) {
        header->has_version |= span_starts_with(line, "bayou");
        return true;
    }
    const char *row = find_labelled_row(line, next_line, legend);
    count_brackets(header, (Span){line.start, row ? row : line.end});
    if (row)
        reader_skip_to(reader, row);
    else
        record_title(header, line, position, &error);
    return !row;
}

/* Whether a line of spaces is the top row of a maze whose floor is spaces. */
static bool is_floor_row(Span line, Span following, const Legend *legend)
{
    if (span_get_length(line) < 2)
        return false;
    following.end = following.start + min_int(span_get_length(following), LOOKAHEAD_SIZE);
    bool has_spaces = span_contains_any(following, " ");
    Span next_line = span_take_field(&following, "\r\n");
    return span_get_length(next_line) == span_get_length(line) && has_spaces &&
           !span_contains_any(next_line, SPAN_DIGITS ".") && !has_word(next_line, legend);
}

bool map_header_read(MapHeader *header, Reader *reader, const Legend *legend, World *world)
{
    *header = (MapHeader){};
    for (Span bytes; !span_is_empty(bytes = reader_peek_bytes(reader));) {
        /* Only a line of rows may exceed the reader's line limit. */
        Span line = {bytes.start, bytes.start + strcspn(bytes.start, "\r\n")};
        Span text = span_trim_blanks(line);
        Span following = {line.end, bytes.end};
        if (span_is_empty(text) && is_floor_row(line, following, legend))
            break;
        if (text_map_is_comment(text))
            text_map_add_comment(world, reader, line);
        else if (!span_is_empty(span_skip_any(text, " \t,;")) &&
                 !read_header_line(header, reader, text, following, legend, world))
            break;
        if (reader_peek_line(reader, &line))
            reader_skip_line(reader, line.end);
    }
    return !reader->has_failed;
}

static bool could_be_row(const TitleShape *title, int width)
{
    return (title->field_count == width && title->max_cell_run_length > 0) ||
           (title->length == width && title->has_cell_character && title->field_count == 1) ||
           (width > 2 &&
            (title->max_cell_run_length >= width || title->max_packed_row_length == width));
}

static bool matches_size(const MapHeader *header, uint32_t width, uint32_t height)
{
    const uint32_t *sizes = header->sizes;
    if (header->size_count < 2)
        return header->size_count == 0 || sizes[0] == height;
    return (sizes[0] == height && sizes[1] == width) || (sizes[0] == width && sizes[1] == height);
}

bool map_header_validate(const MapHeader *header, const TokenGrid *grid, MapKind kind)
{
    Reader *reader = grid->reader;
    bool allows_title = grid->map.tiles && kind != MAP_KIND_TERRAIN &&
                        (kind != MAP_KIND_MAZE || !header->is_title_a_setting);
    if (header->title_error.code != ERROR_NONE && !allows_title)
        return reader_fail_with_error(reader, header->title_error_position, &header->title_error);
    if (!grid->map.tiles)
        return reader_fail(reader, WHOLE_FILE, "there are no map rows");
    if (could_be_row(&header->last_title, grid->width))
        return reader_fail(reader, header->last_title.position,
                           "this line may be a title, or a row with an invalid cell: remove it or "
                           "correct it");
    return matches_size(header, (uint32_t)grid->width, (uint32_t)grid->map.height) ||
           reader_fail(reader, header->size_position,
                       "this line is neither a row nor the size of the map, which is %dx%d",
                       grid->width, grid->map.height);
}
