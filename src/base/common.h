/* Attributes and integer helpers that every layer uses. */
#ifndef BAYOU_BASE_COMMON_H
#define BAYOU_BASE_COMMON_H

#include <stddef.h>
#include <stdint.h>

#define ARRAY_LENGTH(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Enables format checking. `index` is the position of the format parameter, from 1. */
#define PRINTF_FORMAT(index) [[gnu::format(printf, (index), (index) + 1)]]

/* For the functions of the search's inner loop. */
#define ALWAYS_INLINE [[gnu::always_inline]] static inline

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b)
{
    return a < b ? a : b;
}

static inline size_t max_size(size_t a, size_t b)
{
    return a > b ? a : b;
}

/* Returns `low` if the range is empty. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

static inline int get_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* `bits` must not be 0. */
static inline uint32_t count_trailing_zeros(uint64_t bits)
{
    return (uint32_t)__builtin_ctzll(bits);
}

/* The bit patterns of non-negative doubles have the same order as their values. */
typedef union {
    double value;
    uint64_t bits;
} DoubleBits;

static inline uint64_t get_double_bits(double value)
{
    return (DoubleBits){.value = value}.bits;
}

static inline double make_double_from_bits(uint64_t bits)
{
    return (DoubleBits){.bits = bits}.value;
}

#endif
