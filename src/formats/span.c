#include "formats/span.h"

#include <limits.h>
#include <math.h>
#include <string.h>
#include <strings.h>

Span span_from_string(const char *text)
{
    return (Span){text, text + strlen(text)};
}

Message span_to_message(Span span)
{
    return message_format("%.*s", min_int(span_get_length(span), sizeof(Message)), span.start);
}

static Span skip_while(Span span, const char *bytes, bool is_member)
{
    bool members[UCHAR_MAX + 1] = {};
    for (; *bytes; bytes++)
        members[(unsigned char)*bytes] = true;
    while (span.start < span.end && members[(unsigned char)*span.start] == is_member)
        span.start++;
    return span;
}

Span span_find_any(Span span, const char *bytes)
{
    return skip_while(span, bytes, false);
}

Span span_skip_any(Span span, const char *bytes)
{
    return skip_while(span, bytes, true);
}

bool span_contains_any(Span span, const char *bytes)
{
    return !span_is_empty(span_find_any(span, bytes));
}

Span span_trim_blanks(Span span)
{
    span = span_skip_any(span, SPAN_BLANKS);
    while (span.start < span.end && (span.end[-1] == ' ' || span.end[-1] == '\t'))
        span.end--;
    return span;
}

bool span_starts_with(Span span, const char *prefix)
{
    size_t length = strlen(prefix);
    return (size_t)span_get_length(span) >= length && strncasecmp(span.start, prefix, length) == 0;
}

bool span_equals(Span span, const char *text)
{
    return (size_t)span_get_length(span) == strlen(text) && span_starts_with(span, text);
}

bool span_is_one_of(Span span, const char *words)
{
    for (size_t length = 0; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (length == (size_t)span_get_length(span) && strncasecmp(span.start, words, length) == 0)
            return true;
    }
    return false;
}

Span span_take_field(Span *rest, const char *separators)
{
    Span field = span_skip_any(*rest, separators);
    *rest = span_find_any(field, separators);
    return (Span){field.start, rest->start};
}

bool span_parse_number(Span span, double *value)
{
    if (!span_is_one_of(span, "inf +inf -inf infinity +infinity -infinity"))
        return text_parse_double(span_to_message(span).text, value);
    *value = *span.start == '-' ? -INFINITY : INFINITY;
    return true;
}
