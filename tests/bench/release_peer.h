/*
 * Release 1.0.0 as a peer. It is built from the git history as a shared library that exports only
 * RELEASE_PEER, so that its symbols do not collide with the current ones. This header is C11.
 */
#ifndef BAYOU_BENCH_RELEASE_PEER_H
#define BAYOU_BENCH_RELEASE_PEER_H

#include <stdint.h>

typedef struct {
    int width, height, moves;
    const uint16_t *tiles;       /* with a border; numeric tiles are the speeds 0.20 to 3.50 */
    const double *terrain_costs; /* open, forest, desert, water */
    int terrain_count;           /* the first numeric tile */
} ReleaseMap;

typedef struct {
    void *(*create)(const ReleaseMap *map);
    void (*destroy)(void *peer);
    void (*prepare_landmarks)(void *peer);

    /* Returns the cost. `algorithm` and `heuristic` are indexes into the tables of 1.0.0. */
    double (*solve)(void *peer, int algorithm, int heuristic, int x, int y, int to_x, int to_y);
} ReleasePeerOps;

#endif
