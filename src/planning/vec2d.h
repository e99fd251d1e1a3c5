/* Two doubles in one vector register, by the vector extension of GCC and Clang. */
#ifndef BAYOU_PLANNING_VEC2D_H
#define BAYOU_PLANNING_VEC2D_H

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef double Vec2d __attribute__((vector_size(2 * sizeof(double))));

static inline Vec2d vec2d_load(const double *values)
{
    return (Vec2d){values[0], values[1]};
}

static inline void vec2d_store(double *values, Vec2d vector)
{
    values[0] = vector[0];
    values[1] = vector[1];
}

static inline Vec2d vec2d_get_min(Vec2d a, Vec2d b)
{
#ifdef __SSE2__
    return _mm_min_pd(a, b);
#else
    return (Vec2d){a[0] < b[0] ? a[0] : b[0], a[1] < b[1] ? a[1] : b[1]};
#endif
}

static inline Vec2d vec2d_get_max(Vec2d a, Vec2d b)
{
#ifdef __SSE2__
    return _mm_max_pd(a, b);
#else
    return (Vec2d){a[0] > b[0] ? a[0] : b[0], a[1] > b[1] ? a[1] : b[1]};
#endif
}

#endif
