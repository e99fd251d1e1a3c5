/*
 * Fractal value noise, in integer arithmetic so that every platform computes the same field. It is
 * evaluated by row: each octave caches its two nearest lattice rows, so a row between them costs
 * one vectorizable interpolation.
 */
#ifndef BAYOU_MAP_NOISE_H
#define BAYOU_MAP_NOISE_H

#include "map/point.h"

constexpr int NOISE_RANGE = 1 << 14; /* values are in [0, NOISE_RANGE) */
constexpr int NOISE_MAX_OCTAVES = 5;

typedef struct {
    uint32_t seed;
    int period, amplitude;
    int lattice_row; /* the index of `upper_row` */
    int16_t *upper_row, *lower_row;
} Octave;

typedef struct {
    int width;
    Octave octaves[NOISE_MAX_OCTAVES];
    int octave_count;
    int16_t *row; /* the output row; the octaves' rows follow it in the same allocation */
} Noise;

/* `period` is the size of the largest features in cells, from 2 to 256. */
void noise_init(Noise *noise, uint32_t seed, int period, int width);
void noise_free(Noise *noise);

/* The result is valid until the next call. Increasing `y` is the fastest order. */
const int16_t *noise_compute_row(Noise *noise, int y);

/* Estimates each percentile of the first `height` rows from a sample. */
void noise_compute_percentiles(Noise *noise, int height, int percentiles[100]);

#endif
