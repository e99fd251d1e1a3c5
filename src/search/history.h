/*
 * A ring buffer of a search's latest events, for explaining a step and for undoing it. A step is
 * one expansion. To reach a step that is older than the buffer, restart the search.
 */
#ifndef BAYOU_SEARCH_HISTORY_H
#define BAYOU_SEARCH_HISTORY_H

#include "search/search.h"

typedef struct {
    SearchEvent *events;
    size_t capacity;   /* a power of two */
    size_t step_count; /* steps whose events are all in the buffer */
    size_t begin, end; /* event numbers since the start of the search, not reduced to indexes */
} History;

/* The capacity grows with `state_count`. */
void history_init(History *history, size_t state_count);
void history_free(History *history);
void history_clear(History *history);
void history_add_event(History *history, const SearchEvent *event);

/* Returns the number of events in the last step, or 0 if the buffer does not hold all of them. */
size_t history_count_step_events(const History *history);

/* Returns the latest event if `age` is 0, the one before it if 1, and so on. */
const SearchEvent *history_get_event(const History *history, size_t age);

/* Reverts the last step of `search`. `step_count` must not be 0. */
void history_undo_step(History *history, Search *search);

#endif
