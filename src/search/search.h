/*
 * Best-first search over any space whose states can be numbered. This file declares the problem and
 * the search's data. The algorithm is in search_loop.h.
 *
 * The problem determines which algorithm runs: uniform-cost search if its heuristic is 0, A* if it
 * is not, and greedy or breadth-first search by its frontier order. A status array distinguishes
 * NEW, FRONTIER and INTERIOR states, so there is no closed list. An INTERIOR state is never
 * reopened: with a consistent heuristic, no cheaper path to it exists.
 */
#ifndef BAYOU_SEARCH_SEARCH_H
#define BAYOU_SEARCH_SEARCH_H

#include "search/node_table.h"
#include "search/queue.h"

/* The end of a path from the start, which is its own parent. */
typedef struct {
    State state, parent;
    double g; /* the cost of the path */
} Node;

constexpr int MAX_SUCCESSOR_COUNT = 8;

typedef struct {
    State states[MAX_SUCCESSOR_COUNT];
    double g[MAX_SUCCESSOR_COUNT];
} Successors;

typedef enum : uint8_t {
    ORDER_LOWEST_F, /* the default: f = g + h; the newest node wins a tie */
    ORDER_LOWEST_H, /* the newest node wins a tie */
    ORDER_FIFO,
} FrontierOrder;

/* Each function receives the `context` that was passed to search_advance(). */
typedef struct {
    /*
     * Writes the successors of `node`, and returns a mask with bit i set if entry i is valid. It
     * may omit one that cannot lower a g, such as one that `node.parent` reaches more cheaply.
     */
    uint32_t (*get_successors)(void *context, Node node, Successors *successors);

    /* Returns h, a non-negative estimate of the cost from `state` to a goal. */
    double (*estimate_cost)(const void *context, State state);

    bool (*is_goal)(const void *context, State state);

    /* Prefetches the cache lines that are read when `state` is expanded. Optional. */
    void (*prefetch)(const void *context, State state);

    FrontierOrder order;
    bool is_sparse; /* successors may be far from their parent; affects only speed */
} SearchProblem;

typedef enum : uint8_t {
    EVENT_EXPANDED,
    EVENT_ADDED,
    EVENT_LOWERED,
    EVENT_SKIPPED, /* see search_skip_state(); needed only for undoing */
} SearchEventKind;

/* One change to a search, with the data needed to explain it and to undo it. */
typedef struct {
    SearchEventKind kind;
    uint32_t old_max_frontier_size;
    Node node;
    double old_g;         /* NAN if the state had none */
    QueueEntry old_entry; /* EVENT_EXPANDED and EVENT_LOWERED only */
} SearchEvent;

typedef void SearchObserver(void *context, const SearchEvent *event);

typedef enum : uint8_t { SEARCH_RUNNING, SEARCH_FOUND, SEARCH_EXHAUSTED } SearchOutcome;

typedef struct {
    NodeTable nodes;
    Queue frontier;

    SearchOutcome outcome;
    State last_expanded;   /* the goal, if SEARCH_FOUND */
    size_t expanded_count; /* includes the goal */
    size_t decrease_key_count;
    size_t max_frontier_size;

    SearchObserver *observer; /* called before each event takes effect; may be nullptr */
    void *observer_context;
} Search;

/* `expected_frontier_size` affects only speed. */
void search_init(Search *search, size_t state_count, size_t expected_frontier_size);
void search_free(Search *search);

/* Discards the last search, in time proportional to the number of states that it reached. */
void search_clear(Search *search);

/*
 * Starts a search. `h` is the estimate for `start`. `max_key_delta` is how far a new priority
 * usually lies above the lowest one, at most, and affects only speed.
 */
void search_start(Search *search, State start, double h, double max_key_delta);

/* Reverts `event`, which must be the latest one that has not been reverted. */
void search_undo_event(Search *search, const SearchEvent *event);

/* Returns the best known path to `state`, which must not be NODE_NEW. */
Node search_get_node(const Search *search, State state);

/* The heuristic of an uninformed search. */
static inline double search_estimate_zero(const void *, State)
{
    return 0;
}

static inline NodeStatus search_get_status(const Search *search, State state)
{
    return node_table_get_status(&search->nodes, state);
}

#endif
