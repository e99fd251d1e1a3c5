/*
 * The elementary steps of search_loop.h. Each updates the queue, the node table and the statistics
 * together, and notifies the observer.
 */
#ifndef BAYOU_SEARCH_SEARCH_INLINE_H
#define BAYOU_SEARCH_SEARCH_INLINE_H

#include "search/queue_inline.h"
#include "search/search.h"

/* Up to this many states the node table stays in cache, and prefetching is a net loss. */
constexpr size_t MAX_CACHED_STATE_COUNT = 1 << 17;

/* `old_entry` is the queue entry of `node`, or nullptr if it has none. */
void search_notify_observer(const Search *search, SearchEventKind kind, Node node,
                            const QueueEntry *old_entry);

/* Removes the first node of the frontier, and makes it NODE_INTERIOR. */
ALWAYS_INLINE Node search_pop(Search *search, const SearchProblem *problem, const void *context)
{
    const QueueEntry *entry = queue_pop(&search->frontier);
    if (problem->prefetch && search->nodes.state_count > MAX_CACHED_STATE_COUNT)
        problem->prefetch(context, queue_peek_approximate(&search->frontier));
    Node node = {entry->state, entry->parent, node_table_get_g(&search->nodes, entry->state)};
    if (search->observer)
        search_notify_observer(search, EVENT_EXPANDED, node, entry);
    node_table_set_status(&search->nodes, node.state, NODE_INTERIOR, node.parent);
    search->last_expanded = node.state;
    search->expanded_count++;
    return node;
}

/* Adds a NODE_NEW node to the frontier, and makes it NODE_FRONTIER. */
ALWAYS_INLINE void search_push(Search *search, const SearchProblem *problem, Node node, double h)
{
    double key = problem->order == ORDER_LOWEST_F ? node.g + h : h;
    if (problem->order == ORDER_FIFO)
        key = (double)(search->expanded_count + search->frontier.count); /* a sequence number */
    if (search->observer)
        search_notify_observer(search, EVENT_ADDED, node, nullptr);
    QueueHandle handle = queue_push(&search->frontier, key, node.state, node.parent);
    node_table_set_status(&search->nodes, node.state, NODE_FRONTIER, handle);
    if (problem->is_sparse)
        node_table_insert_sparse(&search->nodes, node.state, node.g);
    else
        node_table_insert(&search->nodes, node.state, node.g);
}

/*
 * For a successor function that jumps over a NODE_NEW state: stores its g, so that the function
 * can discard later paths that are no cheaper. The state stays NODE_NEW.
 */
ALWAYS_INLINE void search_skip_state(Search *search, State state, double g)
{
    if (search->observer)
        search_notify_observer(search, EVENT_SKIPPED, (Node){state, state, g}, nullptr);
    node_table_insert_sparse(&search->nodes, state, g);
}

/* Replaces the path to a NODE_FRONTIER state with the cheaper path `node`. */
ALWAYS_INLINE void search_decrease_key(Search *search, const SearchProblem *problem, Node node)
{
    QueueHandle handle = node_table_get_link(&search->nodes, node.state);
    const QueueEntry *entry = &search->frontier.entries[handle];
    double key = entry->key;
    if (problem->order == ORDER_LOWEST_F) /* h is recovered from the old key, not recomputed */
        key = node.g + (key - node_table_get_g(&search->nodes, node.state));
    if (search->observer)
        search_notify_observer(search, EVENT_LOWERED, node, entry);
    queue_decrease_key(&search->frontier, handle, key, node.parent);
    node_table_set_g(&search->nodes, node.state, node.g);
    search->decrease_key_count++;
}

#endif
