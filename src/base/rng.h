/*
 * Pseudorandom numbers with explicit state. SplitMix64 uses only 64-bit integer arithmetic, so a
 * seed gives the same map and the same game on every platform.
 */
#ifndef BAYOU_BASE_RNG_H
#define BAYOU_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} Rng;

/* The streams of one seed are independent: drawing from one does not affect another. */
Rng rng_create(uint32_t seed, uint32_t stream);

uint32_t rng_get_next(Rng *rng);

/* Returns an integer in [low, high]. */
int rng_get_in_range(Rng *rng, int low, int high);

/* A stateless hash, for noise and textures. */
uint32_t rng_hash_coordinates(uint32_t seed, int x, int y);

#endif
