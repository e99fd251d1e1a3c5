#include "formats/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

constexpr size_t BUFFER_SIZE = 1 << 18;
constexpr int MAX_COORDINATE = INT32_MAX / 2; /* lines and columns saturate here */

static void init_reader(Reader *reader, const char *name, FILE *file, Error *error)
{
    char *buffer = memory_resize_array(nullptr, BUFFER_SIZE + 1, 1);
    buffer[0] = '\0';
    *reader = (Reader){.name = name,
                       .file = file,
                       .buffer = buffer,
                       .unread = {buffer, buffer},
                       .position = {1, 1},
                       .error = error};
}

bool reader_open(Reader *reader, const char *name, Error *error)
{
    bool is_standard_input = strcmp(name, "-") == 0;
    FILE *file = is_standard_input ? stdin : fopen(name, "rb");
    if (!file)
        return error_set_from_errno(error, "%s", name);
    init_reader(reader, is_standard_input ? "standard input" : name, file, error);
    return true;
}

void reader_open_memory(Reader *reader, const char *name, const void *bytes, size_t size,
                        Error *error)
{
    init_reader(reader, name, size ? fmemopen((void *)bytes, size, "rb") : nullptr, error);
}

bool reader_close(Reader *reader)
{
    if (reader->file && reader->file != stdin)
        fclose(reader->file);
    free(reader->buffer);
    return !reader->has_failed;
}

bool reader_fail_with_error(Reader *reader, TextPosition position, const Error *cause)
{
    if (reader->has_failed)
        return false;
    reader->has_failed = true;
    *reader->error = *cause;
    if (position.line == WHOLE_FILE.line)
        return error_add_prefix(reader->error, "%.300s", reader->name);
    return error_add_prefix(reader->error, "%.300s:%d:%d", reader->name, position.line,
                            position.column);
}

bool reader_fail(Reader *reader, TextPosition position, const char *format, ...)
{
    Error cause = {.code = ERROR_INVALID_INPUT};
    FORMAT_VARIADIC(cause.message, sizeof cause.message, format);
    return reader_fail_with_error(reader, position, &cause);
}

static void refill_buffer(Reader *reader)
{
    size_t size = (size_t)span_get_length(reader->unread);
    memmove(reader->buffer, reader->unread.start, size);
    size += fread(reader->buffer + size, 1, BUFFER_SIZE - size, reader->file);
    reader->buffer[size] = '\0';
    reader->unread = (Span){reader->buffer, reader->buffer + size};
    if (ferror(reader->file)) {
        error_set_from_errno(reader->error, "%s", reader->name);
        reader->has_failed = true;
    }
}

Span reader_peek_bytes(Reader *reader)
{
    constexpr int MIN_LOOKAHEAD = READER_MAX_LINE_LENGTH + sizeof "\r\n";
    if (span_get_length(reader->unread) < MIN_LOOKAHEAD && reader->file && !feof(reader->file) &&
        !reader->has_failed)
        refill_buffer(reader);
    return reader->has_failed ? (Span){reader->unread.end, reader->unread.end} : reader->unread;
}

bool reader_peek_line(Reader *reader, Span *line)
{
    Span bytes = reader_peek_bytes(reader);
    *line = (Span){bytes.start, bytes.start + strcspn(bytes.start, "\r\n")};
    if (span_get_length(*line) > READER_MAX_LINE_LENGTH)
        return reader_fail(reader, reader->position,
                           "the line is longer than the limit of %d bytes", READER_MAX_LINE_LENGTH);
    if (line->end < bytes.end && *line->end == '\0')
        return reader_fail(reader, reader_get_position(reader, line->end),
                           "null byte: the file is not plain text");
    return !span_is_empty(bytes);
}

TextPosition reader_get_position(const Reader *reader, const char *byte)
{
    int column = reader->position.column + (int)(byte - reader->unread.start);
    return (TextPosition){reader->position.line, min_int(column, MAX_COORDINATE)};
}

void reader_skip_to(Reader *reader, const char *end)
{
    reader->position = reader_get_position(reader, end);
    reader->skipped_byte_count += (size_t)(end - reader->unread.start);
    reader->unread.start = end;
    if (reader->skipped_byte_count > READER_MAX_SKIPPED_BYTES)
        reader_fail(reader, reader->position, "more than the limit of 1 MB without data");
}

void reader_skip_line(Reader *reader, const char *line_end)
{
    int terminator_length = strncmp(line_end, "\r\n", 2) == 0 ? 2 : line_end < reader->unread.end;
    reader_skip_to(reader, line_end + terminator_length);
    reader->position = (TextPosition){min_int(reader->position.line + 1, MAX_COORDINATE), 1};
}

size_t reader_read_bytes(Reader *reader, void *bytes, size_t size)
{
    size_t total_size = 0;
    for (size_t chunk_size = 1; total_size < size && chunk_size > 0; total_size += chunk_size) {
        Span chunk = reader_peek_bytes(reader);
        chunk_size = min_size((size_t)span_get_length(chunk), size - total_size);
        memcpy((char *)bytes + total_size, chunk.start, chunk_size);
        reader->unread.start += chunk_size;
    }
    return total_size;
}

bool reader_begin_text(Reader *reader)
{
    static const char BYTE_ORDER_MARK[] = "\uFEFF";
    Span bytes = reader_peek_bytes(reader);
    if (span_is_empty(bytes))
        return reader_fail(reader, WHOLE_FILE, "the file is empty");
    if (memchr(bytes.start, '\0', (size_t)span_get_length(bytes)))
        return reader_fail(reader, WHOLE_FILE,
                           "the file is binary or UTF-16, not plain text; save it as UTF-8");
    if (span_starts_with(bytes, BYTE_ORDER_MARK))
        reader->unread.start += strlen(BYTE_ORDER_MARK);
    return true;
}

void reader_mark_data(Reader *reader)
{
    reader->skipped_byte_count = 0;
}
