#include "base/text.h"

#include <ctype.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void text_init_locale()
{
    setlocale(LC_CTYPE, "C.UTF-8");
}

void text_format(char *buffer, size_t size, const char *format, ...)
{
    FORMAT_VARIADIC(buffer, size, format);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    size_t length = strlen(buffer);
    FORMAT_VARIADIC(buffer + length, size - length, format);
}

Message message_format(const char *format, ...)
{
    Message message;
    FORMAT_VARIADIC(message.text, sizeof message.text, format);
    return message;
}

void message_append(Message *message, const char *format, ...)
{
    size_t length = strlen(message->text);
    FORMAT_VARIADIC(message->text + length, sizeof message->text - length, format);
}

void text_sanitize(char *buffer, size_t size, const char *text)
{
    size_t output_length = 0;
    for (const char *end = text + strlen(text); text < end;) {
        wchar_t character = 0;
        size_t length = mbrtowc(&character, text, (size_t)(end - text), &(mbstate_t){});
        bool is_valid = length <= (size_t)(end - text);
        bool is_visible = is_valid && wcwidth(character) > 0;
        size_t copy_length = is_visible ? length : 1;
        if (output_length + copy_length >= size)
            break;
        memcpy(buffer + output_length, is_visible ? text : "?", copy_length);
        output_length += copy_length;
        text += is_valid ? length : 1;
    }
    buffer[output_length] = '\0';
}

void text_erase_last_character(char *text)
{
    size_t length = strlen(text);
    while (length > 1 && text_is_continuation_byte(text[length - 1]))
        length--;
    if (length > 0)
        text[length - 1] = '\0';
}

bool text_parse_integer(const char *text, uint32_t max_value, uint32_t *value)
{
    char *end = nullptr;
    unsigned long long number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || number > max_value)
        return false;
    *value = (uint32_t)number;
    return true;
}

bool text_parse_double(const char *text, double *value)
{
    char *end = nullptr;
    *value = strtod(text, &end);
    return end != text && !*end && !text[strspn(text, "0123456789.eE+-")] && isfinite(*value);
}

const char *text_get_plural_suffix(size_t count)
{
    return count == 1 ? "" : "s";
}
