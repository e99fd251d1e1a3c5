#include "search/search.h"

#include "search/search_inline.h"

void search_init(Search *search, size_t state_count, size_t expected_frontier_size)
{
    *search = (Search){.outcome = SEARCH_EXHAUSTED};
    node_table_init(&search->nodes, state_count);
    queue_init(&search->frontier, expected_frontier_size);
}

void search_free(Search *search)
{
    node_table_free(&search->nodes);
    queue_free(&search->frontier);
    *search = (Search){};
}

void search_clear(Search *search)
{
    node_table_clear(&search->nodes);
    queue_clear(&search->frontier, 1);
    search->expanded_count = search->decrease_key_count = search->max_frontier_size = 0;
    search->outcome = SEARCH_EXHAUSTED;
}

void search_start(Search *search, State start, double h, double max_key_delta)
{
    search_clear(search);
    queue_clear(&search->frontier, max_key_delta);
    QueueHandle handle = queue_push(&search->frontier, h, start, start);
    node_table_set_status(&search->nodes, start, NODE_FRONTIER, handle);
    node_table_insert(&search->nodes, start, 0);
    search->max_frontier_size = 1;
    search->outcome = SEARCH_RUNNING;
}

Node search_get_node(const Search *search, State state)
{
    uint32_t link = node_table_get_link(&search->nodes, state);
    bool is_queued = search_get_status(search, state) == NODE_FRONTIER;
    return (Node){state, is_queued ? search->frontier.entries[link].parent : link,
                  node_table_get_g(&search->nodes, state)};
}

void search_notify_observer(const Search *search, SearchEventKind kind, Node node,
                            const QueueEntry *old_entry)
{
    SearchEvent event = {
        .kind = kind,
        .old_max_frontier_size = (uint32_t)search->max_frontier_size,
        .node = node,
        .old_g = node_table_get_g(&search->nodes, node.state),
        .old_entry = old_entry ? *old_entry : (QueueEntry){},
    };
    search->observer(search->observer_context, &event);
}

static void restore_entry(Search *search, const QueueEntry *entry)
{
    QueueHandle handle = queue_restore_entry(&search->frontier, entry);
    node_table_set_status(&search->nodes, entry->state, NODE_FRONTIER, handle);
}

void search_undo_event(Search *search, const SearchEvent *event)
{
    State state = event->node.state;
    switch (event->kind) {
    case EVENT_EXPANDED:
        restore_entry(search, &event->old_entry);
        search->expanded_count--;
        search->max_frontier_size = event->old_max_frontier_size;
        search->outcome = SEARCH_RUNNING;
        break;
    case EVENT_ADDED:
        queue_remove_entry(&search->frontier, node_table_get_link(&search->nodes, state));
        node_table_set_status(&search->nodes, state, NODE_NEW, 0);
        break;
    case EVENT_LOWERED:
        queue_remove_entry(&search->frontier, node_table_get_link(&search->nodes, state));
        restore_entry(search, &event->old_entry);
        search->decrease_key_count--;
        break;
    case EVENT_SKIPPED:
        break;
    }
    node_table_set_g(&search->nodes, state, event->old_g);
}
