#include "planning/snapshot.h"

#include "base/memory.h"

SearchSnapshot snapshot_from_planner(const Planner *planner)
{
    const Search *search = &planner->search;
    return (SearchSnapshot){
        .grid = planner->grid,
        .algorithm = &ALGORITHMS[planner->config.algorithm],
        .config = planner->config,
        .status = planner->status,
        .start = planner->from,
        .target = planner->to,
        .path = &planner->path,
        .cost = planner->status == PLAN_FOUND ? planner->cost : INFINITY,
        .preparation_percent =
            planner->status == PLAN_PREPARING ? planner_get_preparation_percent(planner) : 0,
        .expanded_count = search->expanded_count,
        .frontier_size = search->frontier.count,
        .max_frontier_size = search->max_frontier_size,
        .decrease_key_count = search->decrease_key_count,
        .planner = planner,
    };
}

SearchSnapshot snapshot_from_playback(const Playback *playback)
{
    SearchSnapshot snapshot = snapshot_from_planner(&playback->planner);
    snapshot.playback = playback;
    return snapshot;
}

bool snapshot_is_running(const SearchSnapshot *snapshot)
{
    return planner_is_running(snapshot->planner);
}

bool snapshot_is_finished(const SearchSnapshot *snapshot)
{
    return snapshot->status != PLAN_NONE && !snapshot_is_running(snapshot);
}

static bool has_started(const SearchSnapshot *snapshot)
{
    return snapshot->status == PLAN_SEARCHING || snapshot->expanded_count > 0;
}

NodeStatus snapshot_get_status(const SearchSnapshot *snapshot, Point cell)
{
    if (!has_started(snapshot))
        return NODE_NEW;
    return search_get_status(&snapshot->planner->search, map_get_index(snapshot->grid->map, cell));
}

NodeInfo snapshot_get_node(const SearchSnapshot *snapshot, Point cell)
{
    NodeInfo node = {.cell = cell, .status = snapshot_get_status(snapshot, cell), .h = NAN};
    if (!has_started(snapshot) || grid_is_blocked(snapshot->grid, cell))
        return node;
    const Search *search = &snapshot->planner->search;
    State state = map_get_index(snapshot->grid->map, cell);
    node.h = planner_estimate_cost(snapshot->planner, state);
    if (node.status != NODE_NEW) {
        Node best = search_get_node(search, state);
        node.g = best.g;
        node.f = (snapshot->algorithm->uses_g ? node.g : 0) + node.h;
        node.parent = map_get_point(snapshot->grid->map, best.parent);
    }
    return node;
}

bool snapshot_get_next_frontier_cell(const SearchSnapshot *snapshot, uint32_t *iterator,
                                     Point *cell)
{
    const Queue *frontier = &snapshot->planner->search.frontier;
    *iterator = queue_get_next_handle(frontier, *iterator);
    if (*iterator)
        *cell = map_get_point(snapshot->grid->map, frontier->entries[*iterator].state);
    return *iterator != 0;
}

int snapshot_get_frontier_head(const SearchSnapshot *snapshot, NodeInfo *nodes, int max_count)
{
    QueueEntry *entries = memory_allocate_array((size_t)max_count, sizeof *entries);
    int count = queue_copy_head(&snapshot->planner->search.frontier, entries, max_count);
    for (int i = 0; i < count; i++)
        nodes[i] =
            snapshot_get_node(snapshot, map_get_point(snapshot->grid->map, entries[i].state));
    free(entries);
    return count;
}

SearchStep snapshot_get_last_step(const SearchSnapshot *snapshot)
{
    SearchStep step = {};
    if (!snapshot->playback)
        return step;
    const History *history = &snapshot->playback->history;
    size_t count = history_count_step_events(history);
    for (size_t age = count; age-- > 0;) {
        const SearchEvent *event = history_get_event(history, age);
        if (event->kind == EVENT_SKIPPED)
            continue;
        Point cell = map_get_point(snapshot->grid->map, event->node.state);
        step.events[step.event_count++] =
            (StepEvent){event->kind, snapshot_get_node(snapshot, cell), event->old_g};
    }
    return step;
}

uint32_t snapshot_get_expansion_index(const SearchSnapshot *snapshot, Point cell)
{
    const uint32_t *order = snapshot->playback ? snapshot->playback->order : nullptr;
    return order ? order[map_get_index(snapshot->grid->map, cell)] : 0;
}

double snapshot_get_max_g(const SearchSnapshot *snapshot)
{
    const Search *search = &snapshot->planner->search;
    const Queue *frontier = &search->frontier;
    double max_g = 0;
    for (QueueHandle handle = queue_get_next_handle(frontier, 0); handle;
         handle = queue_get_next_handle(frontier, handle))
        max_g = fmax(max_g, search_get_node(search, frontier->entries[handle].parent).g);
    if (search->outcome != SEARCH_RUNNING && search->expanded_count > 0)
        max_g = fmax(max_g, search_get_node(search, search->last_expanded).g);
    return max_g;
}

void snapshot_trace_path(const SearchSnapshot *snapshot, Point cell, Path *path)
{
    const Map *map = snapshot->grid->map;
    path_trace_parents(path, snapshot->grid, &snapshot->planner->search, map_get_index(map, cell));
}

Message snapshot_format_failure(const SearchSnapshot *snapshot)
{
    bool is_start = snapshot->status == PLAN_START_BLOCKED;
    Point cell = is_start ? snapshot->start : snapshot->target;
    if (snapshot->status == PLAN_UNREACHABLE)
        return message_format("the target %d,%d is cut off from the start", cell.x, cell.y);
    return message_format("the %s %d,%d is blocked (%s)", is_start ? "start" : "target", cell.x,
                          cell.y, TERRAINS[map_get_tile(snapshot->grid->map, cell)].name);
}
