#include "formats/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Message json_format_cost(double cost)
{
    return isinf(cost) ? message_format("null") : message_format("%.12g", cost);
}

const char *json_format_boolean(bool value)
{
    return value ? "true" : "false";
}

const JsonValue *json_find_member(const JsonValue *object, const char *keys)
{
    Span rest = span_from_string(keys);
    for (Span key; !span_is_empty(key = span_take_field(&rest, " "));)
        for (size_t i = 0; object->kind == JSON_KIND_OBJECT && i < object->child_count; i++)
            if (span_equals(key, object->children[i].key))
                return &object->children[i];
    return nullptr;
}

/* Jansson limits the depth of a document, and with it this recursion. */
void json_free_value(JsonValue *value)
{
    for (size_t i = 0; i < value->child_count; i++)
        json_free_value(&value->children[i]);
    free(value->children);
    free(value->string);
    free(value->key);
}

#ifdef HAVE_JANSSON

#include <jansson.h>

bool json_require_support(Error *)
{
    return true;
}

static char *copy_string(const char *text)
{
    return text ? memcpy(memory_allocate_array(strlen(text) + 1, 1), text, strlen(text)) : nullptr;
}

static JsonValue convert_value(json_t *source, const char *key)
{
    static const JsonKind KINDS[] = {
        [JSON_NULL] = JSON_KIND_NULL,   [JSON_FALSE] = JSON_KIND_FALSE,
        [JSON_TRUE] = JSON_KIND_TRUE,   [JSON_INTEGER] = JSON_KIND_INTEGER,
        [JSON_REAL] = JSON_KIND_REAL,   [JSON_STRING] = JSON_KIND_STRING,
        [JSON_ARRAY] = JSON_KIND_ARRAY, [JSON_OBJECT] = JSON_KIND_OBJECT,
    };
    JsonValue value = {.kind = KINDS[json_typeof(source)],
                       .key = copy_string(key),
                       .string = copy_string(json_string_value(source)),
                       .number = json_number_value(source)};
    size_t child_count = json_array_size(source) + json_object_size(source);
    if (child_count == 0)
        return value;
    value.children = memory_allocate_array(child_count, sizeof(JsonValue));
    for (size_t i = 0; i < json_array_size(source); i++)
        value.children[value.child_count++] = convert_value(json_array_get(source, i), nullptr);
    for (void *member = json_object_iter(source); member;
         member = json_object_iter_next(source, member))
        value.children[value.child_count++] =
            convert_value(json_object_iter_value(member), json_object_iter_key(member));
    return value;
}

static void parse_values(JsonValue *values, Reader *reader, Span text)
{
    size_t capacity = 0;
    for (Span rest = text; !span_is_empty(rest = span_skip_any(rest, " \t\r\n,"));) {
        json_error_t error;
        json_t *root = json_loadb(rest.start, (size_t)span_get_length(rest),
                                  JSON_DISABLE_EOF_CHECK | JSON_REJECT_DUPLICATES, &error);
        if (!root) {
            TextPosition position = {max_int(error.line, 1), max_int(error.column, 1)};
            for (; text.start < rest.start; text.start++)
                position.line += *text.start == '\n';
            reader_fail(reader, position, "invalid JSON: %s", error.text);
            return;
        }
        values->children = memory_reserve_array(values->children, &capacity,
                                                values->child_count + 1, sizeof(JsonValue));
        values->children[values->child_count++] = convert_value(root, nullptr);
        json_decref(root);
        rest.start += error.position; /* on success, the number of bytes parsed */
    }
}

bool json_read_values(JsonValue *values, Reader *reader, size_t max_size)
{
    constexpr size_t CHUNK_SIZE = 1 << 16;
    *values = (JsonValue){.kind = JSON_KIND_ARRAY};
    char *text = nullptr;
    size_t size = 0;
    size_t capacity = 0;
    do {
        text = memory_reserve_array(text, &capacity, size + CHUNK_SIZE, 1);
        size += reader_read_bytes(reader, text + size, CHUNK_SIZE);
    } while (size <= max_size && !span_is_empty(reader_peek_bytes(reader)));
    if (size > max_size)
        reader_fail(reader, WHOLE_FILE, "the JSON is larger than the limit of %zu bytes", max_size);
    else
        parse_values(values, reader, (Span){text, text + size});
    free(text);
    return !reader->has_failed;
}

void json_write_string(FILE *file, const char *text)
{
    json_t *string = json_string(text);
    if (!string) { /* invalid UTF-8 */
        Message valid_text;
        text_sanitize(valid_text.text, sizeof valid_text.text, text);
        string = json_string(valid_text.text);
    }
    json_dumpf(string, file, JSON_ENCODE_ANY);
    json_decref(string);
}

#else

bool json_require_support(Error *error)
{
    return error_set(error, ERROR_UNSUPPORTED,
                     "this build has no JSON support: install libjansson-dev and build again");
}

bool json_read_values(JsonValue *values, Reader *reader, size_t)
{
    *values = (JsonValue){};
    Error error;
    return json_require_support(&error) || reader_fail_with_error(reader, WHOLE_FILE, &error);
}

void json_write_string(FILE *, const char *)
{
    abort();
}

#endif
