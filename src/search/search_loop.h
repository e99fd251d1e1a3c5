/*
 * The search loop. It is inline, so a caller that passes a constant SearchProblem gets a copy with
 * the problem's functions compiled in, and no indirect calls.
 */
#ifndef BAYOU_SEARCH_SEARCH_LOOP_H
#define BAYOU_SEARCH_SEARCH_LOOP_H

#include "search/search_inline.h"

/* Relax: keeps the path `node` if it is the cheapest so far. The status array selects the case. */
ALWAYS_INLINE void search_relax(Search *search, const SearchProblem *problem, void *context,
                                Node node)
{
    NodeStatus status = search_get_status(search, node.state);
    if (status == NODE_NEW)
        search_push(search, problem, node, problem->estimate_cost(context, node.state));
    else if (status == NODE_FRONTIER && node_table_is_cheaper(&search->nodes, node.state, node.g))
        search_decrease_key(search, problem, node);
}

/* Expands up to `budget` nodes. The result does not depend on how a search is split into calls. */
ALWAYS_INLINE SearchOutcome search_advance(Search *search, const SearchProblem *problem,
                                           void *context, size_t budget)
{
    for (; budget > 0 && search->outcome == SEARCH_RUNNING; budget--) {
        /* Pop: the best node moves from the frontier to the interior. */
        Node node = search_pop(search, problem, context);

        /* Goal test: on pop and not on push, because only now is the node's g final. */
        if (problem->is_goal(context, node.state))
            return search->outcome = SEARCH_FOUND;

        /* Expand: relax the edge to each successor. */
        Successors next;
        for (uint32_t mask = problem->get_successors(context, node, &next); mask;
             mask &= mask - 1) {
            uint32_t i = count_trailing_zeros(mask);
            search_relax(search, problem, context, (Node){next.states[i], node.state, next.g[i]});
        }

        search->max_frontier_size = max_size(search->max_frontier_size, search->frontier.count);
        if (search->frontier.count == 0)
            search->outcome = SEARCH_EXHAUSTED;
    }
    return search->outcome;
}

#endif
