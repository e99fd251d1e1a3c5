#include "formats/scenario.h"

#include <stdlib.h>

#include "base/memory.h"

/* The fields that follow the bucket and the map's name. */
enum : uint8_t { WIDTH, HEIGHT, START_X, START_Y, TARGET_X, TARGET_Y, COST, FIELD_COUNT };

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

/* Splits from the right, because the map's name may contain spaces. */
static bool split_fields(Span row, Span fields[static FIELD_COUNT])
{
    for (int i = FIELD_COUNT - 1; i >= 0; i--) {
        fields[i].end = row.end;
        while (row.end > row.start && !is_blank(row.end[-1]))
            row.end--;
        fields[i].start = row.end;
        while (row.end > row.start && is_blank(row.end[-1]))
            row.end--;
    }
    return span_contains_any(row, SPAN_BLANKS);
}

/*
 * Costs are published with two decimals, eight decimals, or six significant digits without trailing
 * zeros. So "7" is 7.00000, and not any value from 6.5 to 7.5.
 */
static double compute_tolerance(Span text, double cost)
{
    int decimal_count = span_get_length(span_find_any(text, ".")) - 1;
    double last_digit_unit = pow(10, -decimal_count);
    if (decimal_count < 2 || span_contains_any(text, "eE"))
        last_digit_unit = cost > 0 ? pow(10, floor(log10(cost)) - 5) : 0;
    return 0.5 * last_digit_unit + 1e-6 * cost;
}

static bool validate_cell(Reader *reader, const Map *map, Point cell, Span field)
{
    Error error;
    return map_validate_cell(map, cell, &error) ||
           reader_fail_with_error(reader, reader_get_position(reader, field.start), &error);
}

static bool parse_query(Query *query, Reader *reader, Span row, const Map *map)
{
    Span fields[FIELD_COUNT];
    if (!split_fields(row, fields))
        return reader_fail(reader, reader->position,
                           "a row needs 9 fields: bucket, map, width, height, start x, start y, "
                           "goal x, goal y and length");
    int numbers[COST];
    for (int i = 0; i < COST; i++) {
        uint32_t number = 0;
        Message text = span_to_message(fields[i]);
        if (!text_parse_integer(text.text, INT32_MAX, &number))
            return reader_fail(reader, reader_get_position(reader, fields[i].start),
                               "'%.30s' is not a non-negative integer", text.text);
        numbers[i] = (int)number;
    }
    *query = (Query){.start = {numbers[START_X], numbers[START_Y]},
                     .target = {numbers[TARGET_X], numbers[TARGET_Y]},
                     .line = reader->position.line};
    Message cost_text = span_to_message(fields[COST]);
    if (!text_parse_double(cost_text.text, &query->cost) || query->cost < 0)
        return reader_fail(reader, reader_get_position(reader, fields[COST].start),
                           "'%.30s' is not a length", cost_text.text);
    query->tolerance = compute_tolerance(fields[COST], query->cost);

    if (numbers[WIDTH] != map->width || numbers[HEIGHT] != map->height)
        return reader_fail(reader, reader_get_position(reader, fields[WIDTH].start),
                           "this row is for a %dx%d map, but the map is %dx%d", numbers[WIDTH],
                           numbers[HEIGHT], map->width, map->height);
    return validate_cell(reader, map, query->start, fields[START_X]) &&
           validate_cell(reader, map, query->target, fields[TARGET_X]);
}

bool scenario_read(Scenario *scenario, Reader *reader, const Map *map)
{
    *scenario = (Scenario){};
    if (!reader_begin_text(reader))
        return false;
    for (Span line; reader_peek_line(reader, &line); reader_skip_line(reader, line.end)) {
        Span row = span_trim_blanks(line);
        if (span_is_empty(row) || (scenario->count == 0 && span_starts_with(row, "version")))
            continue;
        if (scenario->count == SCENARIO_MAX_QUERIES)
            return reader_fail(reader, reader->position, "more than the limit of %d queries",
                               SCENARIO_MAX_QUERIES);
        scenario->queries = memory_reserve_array(scenario->queries, &scenario->capacity,
                                                 scenario->count + 1, sizeof(Query));
        if (!parse_query(&scenario->queries[scenario->count], reader, row, map))
            return false;
        scenario->count++;
        reader_mark_data(reader);
    }
    return !reader->has_failed;
}

void scenario_free(Scenario *scenario)
{
    free(scenario->queries);
    *scenario = (Scenario){};
}

bool query_matches_cost(const Query *query, double cost)
{
    return isinf(cost) ? query->cost == 0 : fabs(cost - query->cost) <= query->tolerance;
}

void scenario_write_header(FILE *file)
{
    fputs("version 1\n", file);
}

void scenario_write_query(FILE *file, const char *map_name, const Map *map, const Query *query)
{
    constexpr double BUCKET_WIDTH = 4;
    fprintf(file, "%.0f\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%.8f\n", floor(query->cost / BUCKET_WIDTH),
            map_name, map->width, map->height, query->start.x, query->start.y, query->target.x,
            query->target.y, query->cost);
}
