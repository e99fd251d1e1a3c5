#include "search/history.h"

#include <stdlib.h>

#include "base/memory.h"

/* In events. A search that seeks past the buffer restarts, which takes long on a large map. */
constexpr size_t MIN_CAPACITY = 1 << 14;
constexpr size_t MAX_CAPACITY = 1 << 19;

static SearchEvent *get_event(const History *history, size_t number)
{
    return &history->events[number & (history->capacity - 1)];
}

void history_init(History *history, size_t state_count)
{
    *history = (History){.capacity = MIN_CAPACITY};
    while (history->capacity < min_size(state_count / 4, MAX_CAPACITY))
        history->capacity *= 2;
    history->events = memory_resize_array(nullptr, history->capacity, sizeof *history->events);
}

void history_free(History *history)
{
    free(history->events);
    *history = (History){};
}

void history_clear(History *history)
{
    history->begin = history->end = history->step_count = 0;
}

void history_add_event(History *history, const SearchEvent *event)
{
    if (history->end - history->begin == history->capacity)
        history->step_count -= get_event(history, history->begin++)->kind == EVENT_EXPANDED;
    *get_event(history, history->end++) = *event;
    history->step_count += event->kind == EVENT_EXPANDED;
}

size_t history_count_step_events(const History *history)
{
    for (size_t count = 1; count <= history->end - history->begin; count++)
        if (get_event(history, history->end - count)->kind == EVENT_EXPANDED)
            return count;
    return 0;
}

const SearchEvent *history_get_event(const History *history, size_t age)
{
    return get_event(history, history->end - 1 - age);
}

void history_undo_step(History *history, Search *search)
{
    for (size_t count = history_count_step_events(history); count > 0; count--)
        search_undo_event(search, get_event(history, --history->end));
    history->step_count--;
}
