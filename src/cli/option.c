#include "cli/option.h"

#include <assert.h>
#include <strings.h>

#include "map/map.h"

bool option_parse_flag(const Option *, const char *, void *field, Error *)
{
    *(bool *)field = true;
    return true;
}

bool option_parse_text(const Option *, const char *text, void *field, Error *)
{
    *(const char **)field = text;
    return true;
}

bool option_parse_integer(const Option *option, const char *text, void *field, Error *error)
{
    uint32_t *value = field;
    if (text_parse_integer(text, option->max, value) && *value >= option->min)
        return true;
    return error_set(error, ERROR_USAGE, "'%.40s' is not an integer from %u to %u", text,
                     option->min, option->max);
}

bool option_parse_optional_integer(const Option *option, const char *text, void *field,
                                   Error *error)
{
    OptionalInteger *integer = field;
    integer->is_set = true;
    return option_parse_integer(option, text, &integer->value, error);
}

bool option_parse_seed(const Option *, const char *text, void *field, Error *error)
{
    return option_parse_optional_integer(&(Option){.max = UINT32_MAX}, text, field, error);
}

bool option_parse_size(const Option *option, const char *text, void *field, Error *error)
{
    char width_text[12];
    char height_text[12];
    int length = 0;
    uint32_t width = 0;
    uint32_t height = 0;
    if (sscanf(text, "%11[0-9]%*1[xX]%11[0-9]%n", width_text, height_text, &length) != 2 ||
        text[length] || !text_parse_integer(width_text, MAP_MAX_SIDE, &width) ||
        !text_parse_integer(height_text, MAP_MAX_SIDE, &height) || width < option->min ||
        height < option->min)
        return error_set(error, ERROR_USAGE,
                         "'%.40s' is not a size such as 60x30, with sides from %u to %d", text,
                         option->min, MAP_MAX_SIDE);
    *(Size *)field = (Size){(int)width, (int)height};
    return true;
}

bool option_parse_point(const Option *, const char *text, void *field, Error *error)
{
    OptionalPoint *point = field;
    point->is_set = true;
    return point_parse(text, &point->value, error);
}

bool option_parse_choice(const Option *option, const char *text, void *field, Error *error)
{
    assert(option->field_size == sizeof(uint8_t) || option->field_size == sizeof(int));
    Message choices = {};
    for (int index = 0; option->get_choice(index); index++) {
        message_append(&choices, "%s%s", index ? ", " : "", option->get_choice(index));
        if (strcasecmp(text, option->get_choice(index)) != 0)
            continue;
        if (option->field_size == sizeof(int))
            *(int *)field = index;
        else
            *(uint8_t *)field = (uint8_t)index;
        return true;
    }
    return error_set(error, ERROR_USAGE, "'%.40s' is not one of %s", text, choices.text);
}

bool option_parse_optional_choice(const Option *option, const char *text, void *field, Error *error)
{
    OptionalInteger *choice = field;
    choice->is_set = true;
    Option choices = {.field_size = sizeof choice->value, .get_choice = option->get_choice};
    return option_parse_choice(&choices, text, &choice->value, error);
}
