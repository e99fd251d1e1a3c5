/* One map with its queries, and the solvers that the search benchmark times on it. */
#ifndef BAYOU_BENCH_SEARCH_TRIAL_H
#define BAYOU_BENCH_SEARCH_TRIAL_H

#include <libtcod/path.h>

#include "boost_peer.h"
#include "map/world.h"
#include "planning/planner.h"
#include "release_peer.h"

constexpr int MAX_QUERY_COUNT = 1000;

typedef enum : uint8_t { LIBRARY_BAYOU, LIBRARY_RELEASE, LIBRARY_BOOST, LIBRARY_TCOD } Library;

typedef struct {
    const char *name;
    Library library;
    SearchConfig config;
} Solver;

typedef struct {
    Point from, to;
    double cost; /* the first solver's, or 0 */
} TrialQuery;

typedef struct {
    World world;
    Grid grid;
    Landmarks landmarks;
    Planner planner;
    const ReleasePeerOps *release_ops; /* nullptr without the git history */
    void *release;
    BoostPeer *boost;
    TCOD_path_t tcod;
    TrialQuery queries[MAX_QUERY_COUNT];
    int query_count;
} Trial;

typedef enum : uint8_t {
    PREPARATION_JUMPS,   /* of every cell; a search classifies only those that it reaches */
    PREPARATION_RELEASE, /* this and the rest prepare landmarks */
    PREPARATION_ONE_THREAD,
    PREPARATION_TWO_THREADS,
    PREPARATION_COUNT
} Preparation;

/* Requires `world`, `release_ops` and `query_count`. */
void trial_init(Trial *trial);
void trial_free(Trial *trial);

/* Selects random connected pairs of cells. */
void trial_select_queries(Trial *trial, uint32_t seed);

/* Loads NAME.map and evenly spaced queries of NAME.map.scen into `trial`. Exits on error. */
void trial_load_scenario(Trial *trial, const char *directory, const char *name);

/*
 * Returns milliseconds of CPU time, but elapsed time for PREPARATION_TWO_THREADS. The time of
 * PREPARATION_JUMPS is for a million cells.
 */
double trial_time_preparation(Trial *trial, Preparation preparation);

/* Returns the mean CPU time of a query in milliseconds. Exits if two solvers disagree on a cost. */
double trial_time_queries(Trial *trial, const Solver *solver);

#endif
