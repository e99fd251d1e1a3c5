/* Reads JSON, and writes JSON strings and numbers. This is the only module that uses Jansson. */
#ifndef BAYOU_FORMATS_JSON_H
#define BAYOU_FORMATS_JSON_H

#include "formats/reader.h"

typedef enum : uint8_t {
    JSON_KIND_NULL,
    JSON_KIND_FALSE,
    JSON_KIND_TRUE,
    JSON_KIND_INTEGER,
    JSON_KIND_REAL,
    JSON_KIND_STRING,
    JSON_KIND_ARRAY,
    JSON_KIND_OBJECT,
} JsonKind;

typedef struct JsonValue JsonValue;
struct JsonValue {
    JsonKind kind;
    char *key; /* for a member of an object */
    char *string;
    double number;
    JsonValue *children; /* the elements or members */
    size_t child_count;
};

/* Fails with ERROR_UNSUPPORTED in a build without Jansson. */
[[nodiscard]] bool json_require_support(Error *error);

/*
 * Reads the rest of the file, which may hold several top-level values, into the array `values`.
 * Call json_free_value() whether or not this succeeds.
 */
[[nodiscard]] bool json_read_values(JsonValue *values, Reader *reader, size_t max_size);
void json_free_value(JsonValue *value);

/* Returns the member with the first of `keys` that occurs, in any case, or nullptr. */
const JsonValue *json_find_member(const JsonValue *object, const char *keys);

/* Writes `text` with its quotes. Requires json_require_support() to have succeeded. */
void json_write_string(FILE *file, const char *text);

/* Returns a JSON number, or null for an infinite cost. */
Message json_format_cost(double cost);

const char *json_format_boolean(bool value);

#endif
