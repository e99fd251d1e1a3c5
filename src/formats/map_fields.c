#include "formats/map_fields.h"

#include <string.h>

/* A field that starts in the first CHUNK_SIZE peeked bytes also ends in the peeked bytes. */
constexpr int CHUNK_SIZE = READER_MAX_LINE_LENGTH / 4;

typedef enum : uint8_t {
    BYTE_FIELD,
    BYTE_BLANK,
    BYTE_DELIMITER,
    BYTE_QUOTE,
    BYTE_OPENING_BRACKET,
    BYTE_CLOSING_BRACKET,
    BYTE_LINE_END,
} ByteClass;

typedef struct {
    TokenGrid *grid;
    const Legend *legend;
    ByteClass byte_classes[UCHAR_MAX + 1];
    bool is_numeric, has_brackets;
    int bracket_depth;

    /* The state of the current row. */
    char pending_delimiter; /* the delimiter since the last field, or 0 */
    bool has_field, uses_semicolons;
} FieldParser;

static void set_byte_class(FieldParser *parser, const char *bytes, ByteClass byte_class)
{
    for (; *bytes; bytes++)
        if (*bytes == ' ' || !legend_has_character(parser->legend, *bytes))
            parser->byte_classes[(unsigned char)*bytes] = byte_class;
}

static void report_error(const FieldParser *parser, const char *source, const char *message)
{
    Reader *reader = parser->grid->reader;
    reader_fail(reader, reader_get_position(reader, source), "%s", message);
}

static void end_row(FieldParser *parser, const char *source)
{
    TokenGrid *grid = parser->grid;
    /* In CSV a final delimiter precedes an empty cell. In an array it is only style. */
    if (parser->pending_delimiter && parser->pending_delimiter != '\t' && !parser->has_brackets)
        token_grid_add_cell(grid, (Span){}, source);
    bool has_space_cells = token_grid_find_character(grid, ' ') != TILE_NONE;
    if (!parser->has_field && !has_space_cells)
        grid->row_length = 0; /* a spreadsheet's blank row */
    grid->pads_rows = has_space_cells && !parser->is_numeric;
    token_grid_end_row(grid, source);
    parser->pending_delimiter = 0;
    parser->has_field = parser->uses_semicolons = false;
}

static void read_delimiter(FieldParser *parser, const char *delimiter)
{
    int cell_count = parser->grid->row_length;
    if (cell_count == 0 && parser->has_brackets)
        return; /* between the rows of an array */
    bool is_semicolon = *delimiter == ';';
    if (cell_count <= 1 && !parser->pending_delimiter) {
        parser->uses_semicolons = is_semicolon;
    } else if (is_semicolon != parser->uses_semicolons) {
        /* A semicolon ends a row in MATLAB's "[0 1; 1 0]", but "0,5;1,5" has decimal commas. */
        const char *next = delimiter + 1 + strspn(delimiter + 1, SPAN_BLANKS);
        if (is_semicolon && (parser->bracket_depth > 0 || strchr("\r\n", *next)))
            end_row(parser, delimiter);
        else
            report_error(parser, delimiter,
                         "this row mixes semicolons with other separators; a fraction needs a "
                         "decimal point");
        return;
    }
    if (parser->pending_delimiter || cell_count == 0)
        token_grid_add_cell(parser->grid, (Span){}, delimiter);
    parser->pending_delimiter = *delimiter;
}

/* Whether a field of several bytes is a whole row, as in ["#S#", "#G#"] or "0120". */
static bool is_whole_row(const FieldParser *parser, Span field, bool is_quoted)
{
    if (parser->grid->row_length > 0 || !span_contains_any(field, SPAN_DIGITS " .#%*xX"))
        return false;
    if (legend_find_meaning(parser->legend, field).kind != MEANING_UNKNOWN)
        return false;
    if (!span_is_empty(span_skip_any(field, SPAN_DIGITS)))
        return is_quoted && !span_parse_number(field, &(double){});
    const char *next = field.end + strspn(field.end, " \t,;]})\"'");
    return strchr("\r\n", *next) && parser->bracket_depth < 2 && !parser->legend->has_costs;
}

static void add_field(FieldParser *parser, Span field, bool is_quoted)
{
    parser->pending_delimiter = 0;
    parser->has_field = true;
    if (span_get_length(field) > 1 && is_whole_row(parser, field, is_quoted)) {
        token_grid_add_characters(parser->grid, field, 1);
        end_row(parser, field.end);
    } else {
        token_grid_add_cell(parser->grid, field, field.start);
    }
}

/* This and the next two functions return the first byte that they did not consume. */
static const char *read_quoted_field(FieldParser *parser, const char *quote)
{
    const char *end = quote + 1 + strcspn(quote + 1, (char[]){*quote, '\r', '\n', '\0'});
    if (*end != *quote) {
        report_error(parser, quote, "this quote is not closed");
        return end;
    }
    add_field(parser, (Span){quote + 1, end}, true);
    return end + 1;
}

static const char *read_plain_field(FieldParser *parser, const char *start)
{
    Span field = {start, start + 1};
    while (parser->byte_classes[(unsigned char)*field.end] == BYTE_FIELD)
        field.end++;
    if (span_get_length(field) > 1) {
        if (strncmp(start, "//", 2) == 0)
            return start + strcspn(start, "\r\n");
        if (strncmp(start, "dtype=", strlen("dtype=")) == 0) /* the end of NumPy's repr() */
            return field.end;
        if (parser->is_numeric && *start == '.' && span_equals(field, "..."))
            report_error(parser, start, "'...' stands for omitted cells: print the whole array");
    }
    add_field(parser, field, false);
    return field.end;
}

static const char *read_element(FieldParser *parser, const char *byte)
{
    switch (parser->byte_classes[(unsigned char)*byte]) {
    case BYTE_FIELD:
        return read_plain_field(parser, byte);
    case BYTE_QUOTE:
        return read_quoted_field(parser, byte);
    case BYTE_DELIMITER:
        read_delimiter(parser, byte);
        break;
    case BYTE_OPENING_BRACKET:
        parser->has_brackets = true;
        parser->bracket_depth++;
        end_row(parser, byte);
        break;
    case BYTE_CLOSING_BRACKET:
        parser->bracket_depth = max_int(parser->bracket_depth - 1, 0);
        end_row(parser, byte);
        break;
    case BYTE_BLANK:
    case BYTE_LINE_END:
        break;
    }
    return byte + 1;
}

static void read_chunk(FieldParser *parser, Span bytes)
{
    Reader *reader = parser->grid->reader;
    const char *byte = bytes.start;
    const char *end = byte + min_int(span_get_length(bytes), CHUNK_SIZE);
    while (byte < end && parser->byte_classes[(unsigned char)*byte] != BYTE_LINE_END)
        byte = read_element(parser, byte);
    if (byte >= end) {
        reader_skip_to(reader, byte);
        return;
    }
    if (*byte == '\0')
        report_error(parser, byte, "null byte: the file is not plain text");
    if (parser->bracket_depth < 2) /* NumPy and JSON wrap a row within its own brackets */
        end_row(parser, byte);
    reader_skip_line(reader, byte);
}

void map_fields_read(TokenGrid *grid, const Legend *legend, int bracket_depth, bool is_numeric)
{
    FieldParser parser = {.grid = grid,
                          .legend = legend,
                          .byte_classes = {['\0'] = BYTE_LINE_END},
                          .is_numeric = is_numeric,
                          .has_brackets = bracket_depth > 0,
                          .bracket_depth = bracket_depth};
    set_byte_class(&parser, SPAN_BLANKS, BYTE_BLANK);
    set_byte_class(&parser, ",;", BYTE_DELIMITER);
    set_byte_class(&parser, "\"'", BYTE_QUOTE);
    set_byte_class(&parser, "[{(", BYTE_OPENING_BRACKET);
    set_byte_class(&parser, "]})", BYTE_CLOSING_BRACKET);
    parser.byte_classes['\r'] = parser.byte_classes['\n'] = BYTE_LINE_END;

    Reader *reader = grid->reader;
    if (!is_numeric && !span_contains_any(reader_peek_bytes(reader), ",;"))
        set_byte_class(&parser, "\t", BYTE_DELIMITER); /* a maze's floor may be an empty cell */
    for (Span bytes; !span_is_empty(bytes = reader_peek_bytes(reader));)
        read_chunk(&parser, bytes);
    if (parser.bracket_depth > 0)
        reader_fail(reader, WHOLE_FILE, "a bracket is not closed: the file may be truncated");
    end_row(&parser, reader->unread.start);
}
