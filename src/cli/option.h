/*
 * A command-line option is one table entry: its name, its help, its parser and the field that it
 * sets. Parsing, --help and shell completion all read that entry.
 */
#ifndef BAYOU_CLI_OPTION_H
#define BAYOU_CLI_OPTION_H

#include "map/point.h"

typedef struct Option Option;

/* Stores the value `text` in `field`. For a flag, `text` is nullptr. */
typedef bool OptionParser(const Option *option, const char *text, void *field, Error *error);

/* A table of options ends with a zeroed entry. */
struct Option {
    const char *name;       /* without the leading "--" */
    const char *value_name; /* in the help; nullptr for a flag */
    const char *help;
    OptionParser *parse;
    size_t field_offset, field_size; /* set by OPTION_FIELD */

    uint32_t min, max; /* the range of an integer; `min` is also the smallest side of a size */
    const char *(*get_choice)(int index); /* returns nullptr after the last choice */
    bool completes_files;                 /* completion offers files beside the choices */
    char short_name;
};

#define OPTION_FIELD(Type, member)                                                                 \
    .field_offset = offsetof(Type, member), .field_size = sizeof((Type){}.member)

typedef struct {
    bool is_set;
    uint32_t value;
} OptionalInteger;

typedef struct {
    bool is_set;
    Point value;
} OptionalPoint;

/* The parsers, each with the type of its field. */
OptionParser option_parse_flag;    /* bool */
OptionParser option_parse_text;    /* const char * */
OptionParser option_parse_integer; /* uint32_t */
OptionParser option_parse_seed;    /* OptionalInteger */
OptionParser option_parse_size;    /* Size */
OptionParser option_parse_point;   /* OptionalPoint */
OptionParser option_parse_choice;  /* an enum or a bool, which receives the choice's index */
OptionParser option_parse_optional_integer; /* OptionalInteger */
OptionParser option_parse_optional_choice;  /* OptionalInteger */

#endif
