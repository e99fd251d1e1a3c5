#include "map/noise.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"

constexpr int FIXED_POINT_ONE = 1 << 16;
constexpr int MAX_PERIOD = 256;
constexpr int NO_LATTICE_ROW = -2;

void noise_init(Noise *noise, uint32_t seed, int period, int width)
{
    size_t row_count = 1 + 2 * NOISE_MAX_OCTAVES;
    *noise = (Noise){.width = width,
                     .row = memory_allocate_array(row_count * (size_t)width, sizeof(int16_t))};
    int16_t *buffer = noise->row;
    int amplitude = NOISE_RANGE / 2;
    for (int i = 0; i < NOISE_MAX_OCTAVES && (i == 0 || period >= 3); i++) {
        Octave *octave = &noise->octaves[noise->octave_count++];
        *octave = (Octave){seed, period, amplitude, NO_LATTICE_ROW, nullptr, nullptr};
        octave->upper_row = buffer += width;
        octave->lower_row = buffer += width;
        seed = rng_hash_coordinates(seed, i, -1);
        period = period * 4 / 9;
        amplitude = amplitude * 4 / 9;
    }
}

void noise_free(Noise *noise)
{
    free(noise->row);
    *noise = (Noise){};
}

/* Returns smoothstep(offset / period) in fixed point. */
static uint16_t compute_smoothstep(int offset, int period)
{
    int64_t t = (int64_t)offset * FIXED_POINT_ONE / period;
    return (uint16_t)(t * t * ((int64_t)3 * FIXED_POINT_ONE - 2 * t) / FIXED_POINT_ONE /
                      FIXED_POINT_ONE);
}

static uint16_t scale_value(uint16_t value, uint16_t fraction)
{
    return (uint16_t)((uint32_t)value * fraction / FIXED_POINT_ONE);
}

static int16_t interpolate_values(int16_t from, int16_t to, uint16_t fraction)
{
    return (int16_t)(from - scale_value((uint16_t)from, fraction) +
                     scale_value((uint16_t)to, fraction));
}

static int16_t get_lattice_value(const Octave *octave, int column, int lattice_row)
{
    uint32_t hash = rng_hash_coordinates(octave->seed, column, lattice_row) >> 17;
    return (int16_t)scale_value((uint16_t)octave->amplitude, (uint16_t)(2 * hash));
}

static void fill_lattice_row(const Octave *octave, int lattice_row, int width, int16_t *values)
{
    uint16_t fractions[MAX_PERIOD] = {};
    for (int offset = 0; offset < octave->period; offset++)
        fractions[offset] = compute_smoothstep(offset, octave->period);

    int16_t left = get_lattice_value(octave, 0, lattice_row);
    for (int x = 0, column = 1; x < width; x += octave->period, column++) {
        int16_t right = get_lattice_value(octave, column, lattice_row);
        int length = min_int(octave->period, width - x);
        for (int i = 0; i < length; i++)
            values[x + i] = interpolate_values(left, right, fractions[i]);
        left = right;
    }
}

static void load_lattice_rows(Octave *octave, int lattice_row, int width)
{
    if (lattice_row == octave->lattice_row)
        return;
    if (lattice_row == octave->lattice_row + 1)
        memcpy(octave->upper_row, octave->lower_row, (size_t)width * sizeof *octave->upper_row);
    else
        fill_lattice_row(octave, lattice_row, width, octave->upper_row);
    fill_lattice_row(octave, lattice_row + 1, width, octave->lower_row);
    octave->lattice_row = lattice_row;
}

const int16_t *noise_compute_row(Noise *noise, int y)
{
    const int width = noise->width;
    int16_t *restrict row = noise->row;
    memset(row, 0, (size_t)width * sizeof *row);
    for (Octave *octave = noise->octaves; octave < noise->octaves + noise->octave_count; octave++) {
        /* Each lattice has its own offset, so that lattice points do not align across octaves. */
        int shifted_y = y + (int)(octave->seed % (uint32_t)octave->period);
        load_lattice_rows(octave, shifted_y / octave->period, width);
        uint16_t fraction = compute_smoothstep(shifted_y % octave->period, octave->period);
        for (int x = 0; x < width; x++)
            row[x] = (int16_t)(row[x] + interpolate_values(octave->upper_row[x],
                                                           octave->lower_row[x], fraction));
    }
    return noise->row;
}

void noise_compute_percentiles(Noise *noise, int height, int percentiles[100])
{
    constexpr int BIN_COUNT = 1024;
    constexpr int SAMPLED_ROW_COUNT = 48;
    int histogram[BIN_COUNT] = {};
    int sample_count = 0;
    for (int y = 0; y < height; y += height / SAMPLED_ROW_COUNT + 1) {
        const int16_t *row = noise_compute_row(noise, y);
        for (int x = 0; x < noise->width; x++)
            histogram[row[x] / (NOISE_RANGE / BIN_COUNT)]++;
        sample_count += noise->width;
    }
    for (int percent = 0, bin = 0, cumulative_count = 0; percent < 100; percent++) {
        while (bin < BIN_COUNT && cumulative_count * 100 < sample_count * percent)
            cumulative_count += histogram[bin++];
        percentiles[percent] = bin * (NOISE_RANGE / BIN_COUNT);
    }
}
