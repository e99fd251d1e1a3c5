/*
 * Bounded string formatting, sanitizing and number parsing. All text in the program is UTF-8,
 * whatever the user's locale is.
 */
#ifndef BAYOU_BASE_TEXT_H
#define BAYOU_BASE_TEXT_H

#include <stdarg.h>
#include <stdio.h>

#include "base/common.h"

/* Sets LC_CTYPE to C.UTF-8. Call it at the start of main(). */
void text_init_locale();

/* In a variadic function, formats its arguments into `buffer`. `format` is its last parameter. */
#define FORMAT_VARIADIC(buffer, size, format)                                                      \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        vsnprintf(buffer, size, format, arguments);                                                \
        va_end(arguments);                                                                         \
    } while (false)

/* Like snprintf, for callers that accept truncation. */
PRINTF_FORMAT(3) void text_format(char *buffer, size_t size, const char *format, ...);
PRINTF_FORMAT(3) void text_append(char *buffer, size_t size, const char *format, ...);

/* A bounded string that can be returned by value. */
typedef struct {
    char text[512];
} Message;

PRINTF_FORMAT(1) Message message_format(const char *format, ...);
PRINTF_FORMAT(2) void message_append(Message *message, const char *format, ...);

/* Copies untrusted text, and replaces invalid bytes and characters without a width by '?'. */
void text_sanitize(char *buffer, size_t size, const char *text);

/* Whether `byte` continues a UTF-8 character. */
static inline bool text_is_continuation_byte(char byte)
{
    return (byte & 0xc0) == 0x80;
}

/* Erases all bytes of the last character, if there is one. */
void text_erase_last_character(char *text);

/* Each accepts only a string that is exactly one decimal number. */
[[nodiscard]] bool text_parse_integer(const char *text, uint32_t max_value, uint32_t *value);
[[nodiscard]] bool text_parse_double(const char *text, double *value);

/* Returns "" for a count of 1, and otherwise "s". */
const char *text_get_plural_suffix(size_t count);

#endif
