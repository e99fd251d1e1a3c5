#include "formats/movingai.h"

#include <ctype.h>
#include <string.h>

#include "formats/token_meanings.h"

static const char DEFAULT_LEGEND[] = ".=open,G=open,S=open,@=rock,O=rock,T=rock,W=water";
static const char WHITESPACE[] = " \t\r\n";

bool movingai_has_signature(Span text)
{
    if (!span_starts_with(span_skip_any(text, WHITESPACE), "type"))
        return false;
    Span keyword = span_take_field(&text, WHITESPACE);
    Span type = span_take_field(&text, WHITESPACE);
    return span_equals(keyword, "type") &&
           (span_starts_with(type, "octile") ||
            span_is_one_of(span_take_field(&text, WHITESPACE), "height width"));
}

static void read_header_field(Reader *reader, Span name, Span value, Size *size)
{
    TextPosition position = reader_get_position(reader, value.start);
    uint32_t side = 0;
    if (span_equals(name, "type")) {
        if (!span_equals(value, "octile"))
            reader_fail(reader, position, "unsupported Moving AI type '%.30s': expected 'octile'",
                        span_to_message(value).text);
    } else if (!span_is_one_of(name, "height width")) {
        reader_fail(reader, reader->position, "expected 'height', 'width' or 'map', not '%.30s'",
                    span_to_message(name).text);
    } else if (text_parse_integer(span_to_message(value).text, MAP_MAX_SIDE, &side) && side > 0) {
        *(span_equals(name, "width") ? &size->width : &size->height) = (int)side;
    } else {
        reader_fail(reader, position, "'%.20s' is not a size from 1 to the limit of %d",
                    span_to_message(value).text, MAP_MAX_SIDE);
    }
}

static bool read_header(Reader *reader, Size *size)
{
    bool is_complete = false;
    for (Span line; !is_complete && reader_peek_line(reader, &line);) {
        Span rest = line;
        Span name = span_take_field(&rest, SPAN_BLANKS);
        is_complete = span_equals(name, "map");
        if (!is_complete && !span_is_empty(name))
            read_header_field(reader, name, span_trim_blanks(rest), size);
        reader_skip_line(reader, line.end);
    }
    return (is_complete && size->width && size->height) ||
           reader_fail(reader, WHOLE_FILE, "the header needs 'height', 'width' and then 'map'");
}

static bool read_rows(TokenGrid *grid, Size size)
{
    Reader *reader = grid->reader;
    for (Span line; reader_peek_line(reader, &line); reader_skip_line(reader, line.end)) {
        token_grid_add_characters(grid, span_trim_blanks(line), 1);
        if (grid->row_length > 0 && grid->map.height == size.height)
            reader_fail(reader, reader->position, "more rows than the height of %d", size.height);
        if (grid->row_length > 0 && grid->row_length != size.width)
            reader_fail(reader, reader->position, "this row has %d cell%s, but the width is %d",
                        grid->row_length, text_get_plural_suffix((size_t)grid->row_length),
                        size.width);
        token_grid_end_row(grid, line.end);
    }
    if (grid->map.height < size.height)
        reader_fail(reader, WHOLE_FILE, "the file is truncated after %d of its %d rows",
                    grid->map.height, size.height);
    return !reader->has_failed;
}

/* A letter applies in both cases, unless `source` gives the other case its own meaning. */
static bool merge_legend(Legend *merged, const Legend *source, Error *error)
{
    for (int i = 0; i < source->entry_count; i++) {
        const LegendEntry *entry = &source->entries[i];
        char other_case = (char)(entry->token[0] ^ ('a' ^ 'A'));
        bool is_letter = isalpha((unsigned char)entry->token[0]) && !entry->token[1];
        if (!legend_set_meaning(merged, span_from_string(entry->token), entry->meaning, error) ||
            (is_letter && !legend_has_character(source, other_case) &&
             !legend_set_meaning(merged, (Span){&other_case, &other_case + 1}, entry->meaning,
                                 error)))
            return false;
    }
    return true;
}

/* Whether any water on the map comes from the user's legend, and is therefore ordinary water. */
static bool has_water_entry(const Legend *legend)
{
    for (int i = 0; i < legend->entry_count; i++)
        if (legend->entries[i].meaning.terrain == TERRAIN_WATER)
            return true;
    return false;
}

bool movingai_read(TokenGrid *grid, const Legend *legend, World *world, MapInfo *info)
{
    /*
     * W cannot be entered from land, so blocking it is exact for every query that starts on land.
     * It is stored as blocked water if possible, so that a start in it can be recognized.
     */
    bool blocks_water = !has_water_entry(legend);
    Legend defaults = {};
    Legend merged = {.has_costs = legend->has_costs};
    Error error;
    if (!legend_parse(&defaults, DEFAULT_LEGEND, &error) ||
        (!blocks_water && !legend_parse(&defaults, "W=rock", &error)) ||
        !merge_legend(&merged, &defaults, &error) || !merge_legend(&merged, legend, &error))
        return reader_fail_with_error(grid->reader, WHOLE_FILE, &error);
    token_grid_bind_legend(grid, &merged);

    Size size = {};
    info->kind = MAP_KIND_MOVINGAI;
    if (!read_header(grid->reader, &size) || !read_rows(grid, size) ||
        !token_meanings_apply(grid, &merged, false, world, info))
        return false;
    info->has_movingai_water = blocks_water && world->map.tile_counts[TERRAIN_WATER] > 0;
    if (info->has_movingai_water)
        world->rules.cost_overrides[TERRAIN_WATER] = COST_BLOCKED;
    info->legend = message_format("Moving AI's (.GS open, @OTW blocked)");
    for (int i = 0; i < legend->entry_count; i++)
        message_append(
            &info->legend, "%s%s", i ? "," : " with ",
            legend_format_entry(legend->entries[i].token, legend->entries[i].meaning).text);
    return true;
}
