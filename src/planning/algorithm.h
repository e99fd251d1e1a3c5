/* The search algorithms, one table row each, and the configuration of one search. */
#ifndef BAYOU_PLANNING_ALGORITHM_H
#define BAYOU_PLANNING_ALGORITHM_H

#include "planning/heuristic.h"

typedef enum : uint8_t {
    ALGORITHM_ASTAR,
    ALGORITHM_UCS,
    ALGORITHM_BFS,
    ALGORITHM_GREEDY,
    ALGORITHM_JPS,
    ALGORITHM_COUNT
} Algorithm;

/* What differs between algorithms. Callers read these fields and never compare enum values. */
typedef struct {
    const char *option;        /* the value of --algo */
    const char *name;          /* in messages */
    const char *priority_name; /* completes "the cell with the ..." */
    const char *help;          /* describes `key` */
    char key;                  /* selects it in the game */

    /* The priority of a cell is (uses_g ? g : 0) + (uses_heuristic ? h : 0). */
    bool uses_g, uses_heuristic;
    bool counts_steps;  /* every step costs 1, and the frontier is first-in first-out */
    bool has_jumps;     /* a parent may be several cells away, along a straight or diagonal line */
    Algorithm baseline; /* the algorithm that the game compares it with */
} AlgorithmOps;

extern const AlgorithmOps ALGORITHMS[ALGORITHM_COUNT];

constexpr int MAX_HEURISTIC_WEIGHT = 100;

typedef struct {
    Algorithm algorithm;
    Heuristic heuristic;
    double weight; /* multiplies h if the priority is g + h */
} SearchConfig;

constexpr SearchConfig SEARCH_CONFIG_DEFAULT = {ALGORITHM_ASTAR, HEURISTIC_EUCLID, 1};

/* The fastest optimal search that needs no landmarks, for callers that need only the best cost. */
constexpr SearchConfig SEARCH_CONFIG_FASTEST = {ALGORITHM_JPS, HEURISTIC_OCTILE, 1};

/* Returns `config` with its algorithm replaced. */
SearchConfig search_config_with_algorithm(SearchConfig config, Algorithm algorithm);

bool search_config_uses_weight(SearchConfig config);
bool search_config_uses_landmarks(SearchConfig config);

/* Whether it always finds a cheapest path under `rules`. */
bool search_config_is_optimal(SearchConfig config, const Rules *rules);

/* Returns "UCS", "A*" or "A* x2". `includes_heuristic` appends one that is used: "A* octile". */
Message search_config_format_name(SearchConfig config, bool includes_heuristic);

#endif
