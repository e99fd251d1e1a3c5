/*
 * A bidirectional binary codec. One transfer function lists a struct's fields with their ranges,
 * and both writes and reads it, so that the two directions cannot differ. Failure is sticky: check
 * `has_failed` once, at the end. A value that is read is in its range even after a failure, so it
 * can bound a loop or index an array. Writing never modifies a value, and fails if one is invalid.
 */
#ifndef BAYOU_BASE_CODEC_H
#define BAYOU_BASE_CODEC_H

#include "base/common.h"

typedef struct {
    bool is_reading, has_failed;
    const uint8_t *input;
    uint8_t *output;
    size_t size;   /* of the input, or of the output buffer */
    size_t offset; /* the number of bytes transferred */
} Codec;

Codec codec_create_writer(void *buffer, size_t capacity);
Codec codec_create_reader(const void *bytes, size_t size);

/* Returns whether nothing failed and, for a reader, no input remains. */
[[nodiscard]] bool codec_is_complete(const Codec *codec);

/* Fails unless `condition` holds. Returns whether nothing has failed so far. */
bool codec_require(Codec *codec, bool condition);

/* Writes `value`, or returns the value read. A value below 128 more than `low` takes one byte. */
[[nodiscard]] int64_t codec_transfer_integer(Codec *codec, int64_t value, int64_t low,
                                             int64_t high);

/* Transfers an lvalue of any integer, enum or boolean type, which is evaluated more than once. */
#define CODEC_TRANSFER(codec, field, low, high)                                                    \
    do {                                                                                           \
        int64_t transferred = codec_transfer_integer(codec, (int64_t)(field), low, high);          \
        if ((codec)->is_reading)                                                                   \
            (field) = (typeof(field))transferred;                                                  \
    } while (false)

void codec_transfer_int(Codec *codec, int *value, int low, int high);
void codec_transfer_uint32(Codec *codec, uint32_t *value);
void codec_transfer_bool(Codec *codec, bool *value);

/* NaN is in no range, and an infinity only if it is a bound. */
void codec_transfer_double(Codec *codec, double *value, double low, double high);

/* `size` is the size of `buffer`, at most 1024. Text that is read passes text_sanitize(). */
void codec_transfer_text(Codec *codec, char *buffer, size_t size);

/* Transfers exactly `count` bytes. After a failure, a reader yields zeros. */
void codec_transfer_bytes(Codec *codec, void *bytes, size_t count);

#endif
