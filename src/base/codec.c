#include "base/codec.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"

constexpr size_t MAX_TEXT_SIZE = 1024;

Codec codec_create_writer(void *buffer, size_t capacity)
{
    return (Codec){.output = buffer, .size = capacity};
}

Codec codec_create_reader(const void *bytes, size_t size)
{
    return (Codec){.is_reading = true, .input = bytes, .size = size};
}

bool codec_is_complete(const Codec *codec)
{
    return !codec->has_failed && (!codec->is_reading || codec->offset == codec->size);
}

bool codec_require(Codec *codec, bool condition)
{
    codec->has_failed |= !condition;
    return !codec->has_failed;
}

void codec_transfer_bytes(Codec *codec, void *bytes, size_t count)
{
    if (count == 0)
        return;
    if (!codec_require(codec, count <= codec->size - codec->offset)) {
        if (codec->is_reading)
            memset(bytes, 0, count);
        return;
    }
    if (codec->is_reading)
        memcpy(bytes, codec->input + codec->offset, count);
    else
        memcpy(codec->output + codec->offset, bytes, count);
    codec->offset += count;
}

/* LEB128: seven bits in each byte, the lowest first. The high bit marks a continuation. */
static uint64_t transfer_varint(Codec *codec, uint64_t value)
{
    uint64_t result = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        uint64_t remainder = value >> shift;
        uint8_t byte = (uint8_t)((remainder & 0x7f) | (remainder > 0x7f ? 0x80 : 0));
        codec_transfer_bytes(codec, &byte, 1);
        result |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return result;
    }
    codec->has_failed = true;
    return 0;
}

int64_t codec_transfer_integer(Codec *codec, int64_t value, int64_t low, int64_t high)
{
    uint64_t offset = transfer_varint(codec, (uint64_t)value - (uint64_t)low);
    if (codec_require(codec, low <= high && offset <= (uint64_t)high - (uint64_t)low))
        return (int64_t)((uint64_t)low + offset);
    return codec->is_reading ? low : value;
}

void codec_transfer_int(Codec *codec, int *value, int low, int high)
{
    CODEC_TRANSFER(codec, *value, low, high);
}

void codec_transfer_uint32(Codec *codec, uint32_t *value)
{
    CODEC_TRANSFER(codec, *value, 0, UINT32_MAX);
}

void codec_transfer_bool(Codec *codec, bool *value)
{
    CODEC_TRANSFER(codec, *value, 0, 1);
}

void codec_transfer_double(Codec *codec, double *value, double low, double high)
{
    /* The bytes are reversed so that a round number, whose low bits are zero, is short. */
    uint64_t bits = transfer_varint(codec, __builtin_bswap64(get_double_bits(*value)));
    double result = make_double_from_bits(__builtin_bswap64(bits));
    bool is_valid = codec_require(codec, result >= low && result <= high);
    if (codec->is_reading)
        *value = is_valid ? result : low;
}

void codec_transfer_text(Codec *codec, char *buffer, size_t size)
{
    assert(size > 0 && size <= MAX_TEXT_SIZE);
    size_t length = codec->is_reading ? 0 : strnlen(buffer, size - 1);
    CODEC_TRANSFER(codec, length, 0, (int64_t)size - 1);
    if (!codec->is_reading) {
        codec_transfer_bytes(codec, buffer, length);
        return;
    }
    char untrusted[MAX_TEXT_SIZE];
    codec_transfer_bytes(codec, untrusted, length);
    untrusted[length] = '\0';
    text_sanitize(buffer, size, untrusted);
}
