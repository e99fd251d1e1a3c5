#include "base/rng.h"

constexpr uint64_t GOLDEN_GAMMA = 0x9e3779b97f4a7c15U;

static uint64_t mix_bits(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

Rng rng_create(uint32_t seed, uint32_t stream)
{
    return (Rng){mix_bits((uint64_t)stream << 32 | seed)};
}

uint32_t rng_get_next(Rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return (uint32_t)(mix_bits(rng->state) >> 32);
}

int rng_get_in_range(Rng *rng, int low, int high)
{
    uint64_t value_count = (uint64_t)(high - low) + 1;
    return low + (int)(rng_get_next(rng) * value_count >> 32);
}

uint32_t rng_hash_coordinates(uint32_t seed, int x, int y)
{
    uint64_t coordinates = (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
    return (uint32_t)(mix_bits(coordinates + (seed + 1ULL) * GOLDEN_GAMMA) >> 32);
}
