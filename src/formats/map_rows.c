#include "formats/map_rows.h"

#include <ctype.h>
#include <string.h>

#include "formats/map_fields.h"
#include "formats/text_map.h"
#include "formats/token_meanings.h"

constexpr int SAMPLE_SIZE = 1 << 13; /* the layout is decided from the rows that start in it */
constexpr int MIN_SAMPLE_ROW_COUNT = 3;

/* What the sampled rows have in common. */
typedef struct {
    int row_count, numeric_row_count;
    bool has_punctuation, has_fraction, has_word_token;
    bool has_inner_space, has_edge_space, has_blank_row, has_indent, has_visible_floor;
    bool has_unspaced_row;    /* some row has a cell in a column between two others */
    bool has_full_spaced_row; /* some row has a cell in every other column */
    bool has_spaced_floor;    /* some cell could be floor if single spaces were separators */
    bool has_uneven_lines, has_uneven_trimmed_lines;
    int line_length, trimmed_length, indent; /* of the first row, in characters */
} RowSample;

typedef struct {
    int stride; /* 2 if a space separates the cells */
    int indent; /* the columns before the first cell, if `has_space_cells` */
    bool has_space_cells, keeps_trailing_spaces;
    bool has_open_edge; /* so an empty line could be a row of floor */
} CharacterLayout;

bool map_rows_is_numeric(Span line)
{
    int balance = 0;
    for (int i = 0; i < 16; i++) {
        Span field = span_take_field(&line, ROW_PUNCTUATION);
        double value = 0;
        if (!span_is_empty(field))
            balance +=
                isdigit((unsigned char)*field.start) || span_parse_number(field, &value) ? 1 : -1;
    }
    return balance > 0;
}

static int count_characters(Span text)
{
    int count = 0;
    for (const char *byte = text.start; byte < text.end; byte++)
        count += (*byte & 0xc0) != 0x80;
    return count;
}

static void sample_spacing(RowSample *sample, Span line, Span row)
{
    int indent = (int)(row.start - line.start);
    if (sample->row_count++ == 0) {
        sample->line_length = count_characters(line);
        sample->trimmed_length = indent + count_characters(row);
        sample->indent = indent;
    }
    sample->has_uneven_lines |= count_characters(line) != sample->line_length;
    sample->has_uneven_trimmed_lines |=
        indent != sample->indent || indent + count_characters(row) != sample->trimmed_length;
    sample->has_indent |= *line.start == ' ';
    sample->has_edge_space |= *line.start == ' ' || line.end[-1] == ' ';
    sample->has_inner_space |= span_contains_any(row, " ");

    bool is_full = span_contains_any(row, " ");
    int column = indent - sample->indent;
    for (const char *byte = row.start; byte < row.end && !sample->has_unspaced_row; byte++) {
        if (text_is_continuation_byte(*byte))
            continue;
        sample->has_unspaced_row = column % 2 != 0 && *byte != ' ';
        is_full &= column++ % 2 != 0 || *byte != ' ';
    }
    sample->has_full_spaced_row |= is_full;

    static const char OTHER_CELLS[] =
        " " MAZE_WALL_CHARACTERS MAZE_START_LETTERS MAZE_TARGET_LETTERS;
    sample->has_spaced_floor |= !span_is_empty(span_skip_any(row, OTHER_CELLS)) ||
                                memmem(row.start, (size_t)span_get_length(row), "  ", 2);
}

static RowSample sample_rows(Span rest, const Legend *legend)
{
    Message punctuation = {};
    for (const char *byte = ROW_PUNCTUATION; *byte; byte++)
        if (*byte != ' ' && !legend_has_character(legend, *byte))
            message_append(&punctuation, "%c", *byte);

    RowSample sample = {};
    for (const char *start = rest.start;
         !span_is_empty(rest) &&
         (rest.start - start < SAMPLE_SIZE || sample.row_count < MIN_SAMPLE_ROW_COUNT);) {
        Span line = span_take_field(&rest, "\r\n");
        Span row = span_trim_blanks(line);
        sample.has_blank_row |= span_is_empty(row) && sample.row_count > 0 &&
                                span_get_length(line) == sample.trimmed_length;
        if (span_is_empty(row) || text_map_is_comment(row) || text_map_is_setting(row))
            continue;
        double value = 0;
        Span first_field = span_take_field(&(Span){row.start, row.end}, " ");
        sample.numeric_row_count += map_rows_is_numeric(row);
        sample.has_punctuation |= span_contains_any(row, punctuation.text);
        sample.has_visible_floor |= span_contains_any(row, ".-");
        sample.has_fraction |= span_contains_any(row, ".+") && *row.start != '.' &&
                               row.end[-1] != '.' && span_parse_number(row, &value);
        sample.has_word_token |= count_characters(first_field) > 1 && first_field.end < row.end &&
                                 legend_find_meaning(legend, first_field).kind != MEANING_UNKNOWN;
        sample_spacing(&sample, line, row);
    }
    return sample;
}

static CharacterLayout choose_character_layout(const RowSample *sample, const Legend *legend)
{
    bool is_spaced =
        sample->has_full_spaced_row && sample->has_spaced_floor && !sample->has_unspaced_row;
    bool has_edge_floor =
        (sample->has_blank_row || (sample->has_edge_space && sample->has_uneven_trimmed_lines)) &&
        !sample->has_visible_floor && sample->numeric_row_count == 0;
    bool has_space_cells =
        sample->has_inner_space || has_edge_floor || legend_has_character(legend, ' ');
    bool is_indented = is_spaced && !sample->has_uneven_trimmed_lines;
    return (CharacterLayout){
        .stride = is_spaced ? 2 : 1,
        .indent = is_indented ? sample->indent : 0,
        .has_space_cells = has_space_cells,
        /* Trailing spaces are cells only where they complete a rectangle. */
        .keeps_trailing_spaces = has_space_cells && !sample->has_uneven_lines &&
                                 (sample->has_uneven_trimmed_lines || sample->has_blank_row),
        .has_open_edge = has_space_cells && sample->has_indent && !is_indented,
    };
}

static void add_character_row(TokenGrid *grid, const CharacterLayout *layout, Span line)
{
    Span row = span_trim_blanks(line);
    if (layout->has_space_cells && row.start - line.start >= layout->indent)
        row.start = line.start + layout->indent;
    if (layout->keeps_trailing_spaces)
        row.end = line.end;
    token_grid_add_characters(grid, row, layout->stride);
    token_grid_end_row(grid, row.end);
}

static void read_character_rows(TokenGrid *grid, const CharacterLayout *layout, World *world)
{
    Reader *reader = grid->reader;
    TextPosition blank_line = {};
    grid->pads_rows = layout->has_space_cells;
    for (Span line; reader_peek_line(reader, &line); reader_skip_line(reader, line.end)) {
        Span row = span_trim_blanks(line);
        bool is_floor_row =
            layout->has_space_cells && span_get_length(line) >= grid->width * layout->stride - 1;
        if (text_map_is_comment(row))
            text_map_add_comment(world, reader, line);
        else if (text_map_is_setting(row))
            reader_fail(reader, reader->position, "'%.30s' must come before the map's rows",
                        span_to_message(row).text);
        else if (span_is_empty(row) && !is_floor_row)
            blank_line = reader->position;
        else if (blank_line.line && layout->has_open_edge)
            reader_fail(reader, blank_line,
                        "this blank line may be a row of floor: fill it with spaces, or remove it");
        else
            add_character_row(grid, layout, line);
    }
}

bool map_rows_read(TokenGrid *grid, const Legend *legend, int bracket_depth, World *world)
{
    RowSample sample = sample_rows(reader_peek_bytes(grid->reader), legend);
    bool is_numeric = 2 * sample.numeric_row_count >= sample.row_count;
    if (bracket_depth > 0 || sample.has_punctuation || sample.has_word_token ||
        (is_numeric && (sample.has_inner_space || sample.has_fraction))) {
        map_fields_read(grid, legend, bracket_depth, is_numeric);
    } else {
        CharacterLayout layout = choose_character_layout(&sample, legend);
        read_character_rows(grid, &layout, world);
    }
    return !grid->reader->has_failed;
}
