/* A view of part of a text. The parsers use spans to examine a reader's buffer without copying. */
#ifndef BAYOU_FORMATS_SPAN_H
#define BAYOU_FORMATS_SPAN_H

#include "base/text.h"

typedef struct {
    const char *start, *end; /* `end` is exclusive */
} Span;

#define SPAN_BLANKS " \t"
#define SPAN_DIGITS "0123456789"
#define SPAN_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

static inline int span_get_length(Span span)
{
    return (int)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

Span span_from_string(const char *text);

/* Truncates a span that does not fit a Message. */
Message span_to_message(Span span);

/* Each returns the suffix that begins at the first byte that is in `bytes`, or that is not. */
Span span_find_any(Span span, const char *bytes);
Span span_skip_any(Span span, const char *bytes);

bool span_contains_any(Span span, const char *bytes);
Span span_trim_blanks(Span span);

/* These three ignore ASCII case. `words` is a list separated by spaces. */
bool span_starts_with(Span span, const char *prefix);
bool span_equals(Span span, const char *text);
bool span_is_one_of(Span span, const char *words);

/* Removes and returns the next maximal run without `separators`. It is empty at the end. */
Span span_take_field(Span *rest, const char *separators);

/* Accepts exactly one decimal number, or "inf" or "infinity" with an optional sign. */
[[nodiscard]] bool span_parse_number(Span span, double *value);

#endif
