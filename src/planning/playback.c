#include "planning/playback.h"

#include "base/memory.h"

static void record_event(void *context, const SearchEvent *event)
{
    Playback *playback = context;
    if (playback->history.events)
        history_add_event(&playback->history, event);
    if (playback->order && event->kind == EVENT_EXPANDED)
        playback->order[event->node.state] = (uint32_t)playback_get_step(playback);
}

static void start_query(Playback *playback, SearchConfig config, Point from, Point to)
{
    Search *search = &playback->planner.search;
    search->observer = playback->history.events || playback->order ? record_event : nullptr;
    search->observer_context = playback;
    history_clear(&playback->history);
    planner_start(&playback->planner, config, from, to);
}

static void restart_query(Playback *playback)
{
    start_query(playback, playback->planner.config, playback->planner.from, playback->planner.to);
}

void playback_free(Playback *playback)
{
    planner_free(&playback->planner);
    history_free(&playback->history);
    free(playback->order);
    *playback = (Playback){};
}

void playback_start(Playback *playback, const PlaybackQuery *query)
{
    if (!playback->planner.grid)
        planner_init(&playback->planner, query->grid, query->landmarks);
    if (!query->keep_history)
        history_free(&playback->history);
    else if (!playback->history.events)
        history_init(&playback->history, map_get_index_count(query->grid->map));
    if (!query->keep_order) {
        free(playback->order);
        playback->order = nullptr;
    } else if (!playback->order) {
        playback->order =
            memory_allocate_array(map_get_index_count(query->grid->map), sizeof *playback->order);
    }
    playback->target_step = 0;
    start_query(playback, query->config, query->from, query->to);
}

void playback_clear(Playback *playback)
{
    if (!playback_is_idle(playback))
        planner_clear(&playback->planner);
    history_clear(&playback->history);
    playback->target_step = 0;
}

void playback_keep_order(Playback *playback)
{
    if (playback->order || playback_is_idle(playback))
        return;
    playback->order =
        memory_allocate_array(playback->planner.search.nodes.state_count, sizeof *playback->order);
    restart_query(playback);
}

bool playback_has_work(const Playback *playback)
{
    return playback->planner.status == PLAN_PREPARING ||
           playback->target_step < playback_get_step(playback) ||
           (playback->target_step > playback_get_step(playback) &&
            planner_is_running(&playback->planner));
}

/* Returns whether undoing reaches `target_step` with its events, and sooner than a restart. */
static bool can_undo_to_target(const Playback *playback)
{
    size_t distance = playback_get_step(playback) - playback->target_step;
    return distance < playback->history.step_count && distance <= playback->target_step;
}

/* Returns the time of one step, in plain expansions. */
static size_t get_step_weight(const Planner *planner)
{
    size_t weight =
        planner->search.observer || search_config_uses_landmarks(planner->config) ? 2 : 1;
    return planner->jump_kind == JUMP_NONE ? weight : weight * JUMP_EXPANSION_WEIGHT;
}

size_t playback_run_slice(Playback *playback, size_t budget)
{
    Planner *planner = &playback->planner;
    if (budget == 0 || !playback_has_work(playback))
        return budget;
    if (planner->status == PLAN_PREPARING) {
        planner_advance(planner, budget);
        return 0;
    }
    if (playback->target_step < playback_get_step(playback) && !can_undo_to_target(playback))
        restart_query(playback);

    size_t step_weight = get_step_weight(planner);
    size_t max_step_count = max_size(budget / step_weight, 1);
    size_t first_step = playback_get_step(playback);
    size_t step_count = 0;
    if (playback->target_step < first_step) {
        step_count = min_size(first_step - playback->target_step, max_step_count);
        for (size_t i = 0; i < step_count; i++)
            history_undo_step(&playback->history, &planner->search);
        planner_resume(planner);
    } else {
        planner_advance(planner, min_size(playback->target_step - first_step, max_step_count));
        step_count = playback_get_step(playback) - first_step;
    }
    return budget - min_size(step_count * step_weight, budget);
}
