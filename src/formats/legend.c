#include "formats/legend.h"

#include <string.h>

/* The tokens that the syntax of a legend cannot hold. */
static const struct {
    const char *name, *token;
} NAMED_TOKENS[] = {{"space", " "}, {"comma", ","}};

static double get_token_value(Span token)
{
    double value = 0;
    return span_parse_number(token, &value) ? value : (double)NAN;
}

/* Returns `entry_count` if no entry matches. */
static int find_entry_index(const Legend *legend, Span token)
{
    size_t length = (size_t)span_get_length(token);
    double value = legend->entry_count > 0 ? get_token_value(token) : 0;
    int index = 0;
    for (; index < legend->entry_count; index++) {
        const LegendEntry *entry = &legend->entries[index];
        if (entry->value == value ||
            (strlen(entry->token) == length && memcmp(entry->token, token.start, length) == 0))
            break;
    }
    return index;
}

Meaning legend_find_meaning(const Legend *legend, Span token)
{
    int index = find_entry_index(legend, token);
    return index < legend->entry_count ? legend->entries[index].meaning : (Meaning){};
}

bool legend_has_character(const Legend *legend, char character)
{
    for (int i = 0; i < legend->entry_count; i++)
        if (legend->entries[i].token[0] == character && !legend->entries[i].token[1])
            return true;
    return false;
}

bool legend_is_empty(const Legend *legend)
{
    return legend->entry_count == 0 && !legend->has_costs && !legend->has_speed;
}

bool legend_set_meaning(Legend *legend, Span token, Meaning meaning, Error *error)
{
    int index = find_entry_index(legend, token);
    if (index == LEGEND_MAX_ENTRIES || span_get_length(token) >= TOKEN_SIZE)
        return error_set(error, ERROR_USAGE, "a legend is limited to %d tokens of %d bytes",
                         LEGEND_MAX_ENTRIES, TOKEN_SIZE - 1);
    LegendEntry *entry = &legend->entries[index];
    *entry = (LegendEntry){.value = get_token_value(token), .meaning = meaning};
    memcpy(entry->token, token.start, (size_t)span_get_length(token));
    legend->entry_count = max_int(legend->entry_count, index + 1);
    return true;
}

static bool parse_meaning(Span text, Meaning *meaning, Error *error)
{
    *meaning = (Meaning){.kind = MEANING_TERRAIN};
    if (span_is_one_of(text, "start target")) {
        meaning->kind = span_equals(text, "start") ? MEANING_START : MEANING_TARGET;
    } else if (span_equals(text, "blocked")) {
        meaning->terrain = TERRAIN_ROCK;
    } else if (!isnan(get_token_value(text))) {
        meaning->kind = MEANING_COST;
        return terrain_parse_cost(span_to_message(text).text, &meaning->cost, error);
    } else if (!terrain_parse_name(span_to_message(text).text, &meaning->terrain, error)) {
        text_append(error->message, sizeof error->message, ", or a cost, start or target");
        return false;
    }
    return true;
}

static bool parse_entry(Legend *legend, Span entry, Error *error)
{
    if (span_is_one_of(entry, "costs speed")) {
        *(span_equals(entry, "costs") ? &legend->has_costs : &legend->has_speed) = true;
        return true;
    }
    /* The token may itself be "=", so the last equals sign is the separator. */
    const char *separator = memrchr(entry.start, '=', (size_t)span_get_length(entry));
    if (!separator || separator == entry.start)
        return error_set(error, ERROR_USAGE,
                         "'%.40s' is not TOKEN=MEANING (such as 1=rock or space=open), 'costs' or "
                         "'speed'",
                         span_to_message(entry).text);
    Span token = span_trim_blanks((Span){entry.start, separator});
    for (int i = 0; i < ARRAY_LENGTH(NAMED_TOKENS); i++)
        if (span_equals(token, NAMED_TOKENS[i].name))
            token = span_from_string(NAMED_TOKENS[i].token);
    Meaning meaning;
    return parse_meaning(span_trim_blanks((Span){separator + 1, entry.end}), &meaning, error) &&
           legend_set_meaning(legend, token, meaning, error);
}

bool legend_parse(Legend *legend, const char *text, Error *error)
{
    Span rest = span_from_string(text);
    do {
        if (!parse_entry(legend, span_trim_blanks(span_take_field(&rest, ",")), error))
            return false;
    } while (!span_is_empty(rest));
    return true;
}

Message legend_format_token(const char *token)
{
    for (int i = 0; i < ARRAY_LENGTH(NAMED_TOKENS); i++)
        if (strcmp(token, NAMED_TOKENS[i].token) == 0)
            return message_format("%s", NAMED_TOKENS[i].name);
    double value = get_token_value(span_from_string(token));
    if (!isnan(value))
        return message_format("%.15g", value);
    Message name;
    text_sanitize(name.text, sizeof name.text, token);
    return name;
}

Message legend_format_entry(const char *token, Meaning meaning)
{
    Message entry = legend_format_token(token);
    if (meaning.kind == MEANING_COST)
        message_append(&entry, "=%s", terrain_format_cost(meaning.cost).text);
    else if (meaning.kind == MEANING_TERRAIN)
        message_append(&entry, "=%s", TERRAINS[meaning.terrain].name);
    else
        message_append(&entry, "=%s", meaning.kind == MEANING_START ? "start" : "target");
    return entry;
}
