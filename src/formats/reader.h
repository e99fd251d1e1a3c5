/*
 * Buffered input with lookahead, which tracks the line and column for error messages. The buffer
 * has a fixed size, so an endless input uses constant memory until a limit refuses it.
 */
#ifndef BAYOU_FORMATS_READER_H
#define BAYOU_FORMATS_READER_H

#include "base/error.h"
#include "formats/span.h"

constexpr int READER_MAX_LINE_LENGTH = 1 << 16;
constexpr size_t READER_MAX_SKIPPED_BYTES = 1 << 20; /* between calls of reader_mark_data() */

/* Both count from 1. The column counts bytes. */
typedef struct {
    int line, column;
} TextPosition;

/* The position of an error that concerns the whole file. */
constexpr TextPosition WHOLE_FILE = {};

typedef struct {
    const char *name;
    FILE *file;
    char *buffer;
    Span unread;           /* within `buffer`, and followed by a null byte */
    TextPosition position; /* of the first unread byte */
    size_t skipped_byte_count;
    bool has_failed; /* `error` is set, and no more input is returned */
    Error *error;
} Reader;

/* The name "-" is standard input. Later failures are also stored in `error`. */
[[nodiscard]] bool reader_open(Reader *reader, const char *name, Error *error);
void reader_open_memory(Reader *reader, const char *name, const void *bytes, size_t size,
                        Error *error);

/* Returns false if any operation on the reader failed. */
bool reader_close(Reader *reader);

/*
 * Returns more than READER_MAX_LINE_LENGTH unread bytes, or all that remain. Peeking invalidates
 * the spans from before the last skip.
 */
Span reader_peek_bytes(Reader *reader);

/* Peeks at the rest of the line, without its terminator. Returns false at the end or on failure. */
[[nodiscard]] bool reader_peek_line(Reader *reader, Span *line);

/* Consumes the peeked bytes before `end`, which must be on the current line. */
void reader_skip_to(Reader *reader, const char *end);

/* Consumes the peeked bytes before `line_end`, and the LF, CRLF or CR there. */
void reader_skip_line(Reader *reader, const char *line_end);

/* Consumes binary data, and returns the number of bytes copied. */
size_t reader_read_bytes(Reader *reader, void *bytes, size_t size);

/* Skips a UTF-8 byte-order mark. Fails for an empty or binary file. */
[[nodiscard]] bool reader_begin_text(Reader *reader);

/* Records that the consumed bytes held data, as opposed to blanks, comments or titles. */
void reader_mark_data(Reader *reader);

/* `byte` must be a peeked byte on the current line. */
TextPosition reader_get_position(const Reader *reader, const char *byte);

/* Records ERROR_INVALID_INPUT unless the reader has already failed, and returns false. */
PRINTF_FORMAT(3) bool reader_fail(Reader *reader, TextPosition position, const char *format, ...);

/* The same with the code and message of `cause`. */
bool reader_fail_with_error(Reader *reader, TextPosition position, const Error *cause);

#endif
