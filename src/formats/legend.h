/* What the tokens of a map file mean, as --legend states it. A zeroed Legend states nothing. */
#ifndef BAYOU_FORMATS_LEGEND_H
#define BAYOU_FORMATS_LEGEND_H

#include "formats/span.h"
#include "map/terrain.h"

constexpr int TOKEN_SIZE = 40; /* including the null byte */
constexpr int LEGEND_MAX_ENTRIES = 128;

typedef enum : uint8_t {
    MEANING_UNKNOWN,
    MEANING_TERRAIN,
    MEANING_COST,
    MEANING_START, /* this and MEANING_TARGET are open terrain */
    MEANING_TARGET,
} MeaningKind;

typedef struct {
    MeaningKind kind;
    Terrain terrain; /* unless MEANING_COST */
    double cost;     /* MEANING_COST only; finite */
} Meaning;

typedef struct {
    char token[TOKEN_SIZE];
    double value; /* NAN unless the token is a number */
    Meaning meaning;
} LegendEntry;

typedef struct {
    LegendEntry entries[LEGEND_MAX_ENTRIES];
    int entry_count;
    bool has_costs; /* "costs": a number without an entry is its own cost */
    bool has_speed; /* "speed": a picture's colors are speeds, even in black and white */
} Legend;

/* Adds a list such as "1=rock,S=start,costs". A later entry replaces one with the same token. */
[[nodiscard]] bool legend_parse(Legend *legend, const char *text, Error *error);

[[nodiscard]] bool legend_set_meaning(Legend *legend, Span token, Meaning meaning, Error *error);

/* Numbers match by value, so the entry "1" applies to the token "1.0e+00". */
Meaning legend_find_meaning(const Legend *legend, Span token);

bool legend_has_character(const Legend *legend, char character);
bool legend_is_empty(const Legend *legend);

/* Returns the token as a legend spells it: "space", "comma", "1" for "1.0e+00", or itself. */
Message legend_format_token(const char *token);

/* Returns "TOKEN=MEANING", which legend_parse() accepts. */
Message legend_format_entry(const char *token, Meaning meaning);

#endif
