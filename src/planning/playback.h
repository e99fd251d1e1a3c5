/*
 * A search that can seek to any step, forward or backward. The caller sets `target_step`, and
 * playback_run_slice() approaches it within a budget, so that no frame waits for a large search.
 */
#ifndef BAYOU_PLANNING_PLAYBACK_H
#define BAYOU_PLANNING_PLAYBACK_H

#include "planning/planner.h"
#include "search/history.h"

constexpr size_t PLAYBACK_LAST_STEP = SIZE_MAX;

/* A zeroed Playback is idle. It allocates at its first query. */
typedef struct {
    Planner planner;
    size_t target_step; /* a number of expansions */
    History history;    /* allocated only with keep_history */
    uint32_t *order;    /* by state: the index of its expansion; allocated only with keep_order */
} Playback;

typedef struct {
    const Grid *grid;
    Landmarks *landmarks;
    SearchConfig config;
    Point from, to;
    bool keep_history, keep_order;
} PlaybackQuery;

/* Starts a query at step 0. Every query must have the same grid, until playback_free(). */
void playback_start(Playback *playback, const PlaybackQuery *query);
void playback_clear(Playback *playback);

/* Leaves `playback` zeroed. */
void playback_free(Playback *playback);

/* Starts to record the order of expansion, which restarts the search. */
void playback_keep_order(Playback *playback);

bool playback_has_work(const Playback *playback);

/* Seeks toward `target_step`, and returns the unused part of `budget`, in expansions. */
size_t playback_run_slice(Playback *playback, size_t budget);

static inline size_t playback_get_step(const Playback *playback)
{
    return playback->planner.search.expanded_count;
}

static inline bool playback_is_idle(const Playback *playback)
{
    return playback->planner.status == PLAN_NONE;
}

#endif
