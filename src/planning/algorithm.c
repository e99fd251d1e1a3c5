#include "planning/algorithm.h"

const AlgorithmOps ALGORITHMS[ALGORITHM_COUNT] = {
    [ALGORITHM_ASTAR] = {"astar", "A*", "lowest f", "plan with A*", 'a', .uses_g = true,
                         .uses_heuristic = true, .baseline = ALGORITHM_UCS},
    [ALGORITHM_UCS] = {"ucs", "UCS", "lowest g", "plan with UCS", 'u', .uses_g = true,
                       .baseline = ALGORITHM_ASTAR},
    [ALGORITHM_BFS] = {"bfs", "BFS", "fewest steps", "plan with BFS", 'b', .uses_g = true,
                       .counts_steps = true, .baseline = ALGORITHM_UCS},
    [ALGORITHM_GREEDY] = {"greedy", "Greedy", "lowest h", "plan with greedy search", 'g',
                          .uses_heuristic = true, .baseline = ALGORITHM_UCS},
    [ALGORITHM_JPS] = {"jps", "JPS", "lowest f", "plan with jump point search", 'i', .uses_g = true,
                       .uses_heuristic = true, .has_jumps = true, .baseline = ALGORITHM_ASTAR},
};

SearchConfig search_config_with_algorithm(SearchConfig config, Algorithm algorithm)
{
    config.algorithm = algorithm;
    return config;
}

bool search_config_uses_weight(SearchConfig config)
{
    return ALGORITHMS[config.algorithm].uses_g && ALGORITHMS[config.algorithm].uses_heuristic;
}

bool search_config_uses_landmarks(SearchConfig config)
{
    return ALGORITHMS[config.algorithm].uses_heuristic && config.heuristic == HEURISTIC_LANDMARKS;
}

bool search_config_is_optimal(SearchConfig config, const Rules *rules)
{
    const AlgorithmOps *algorithm = &ALGORITHMS[config.algorithm];
    bool is_admissible =
        config.weight <= 1 && rules->moves <= HEURISTICS[config.heuristic].max_admissible_moves;
    return algorithm->uses_g && !algorithm->counts_steps &&
           (!algorithm->uses_heuristic || is_admissible);
}

Message search_config_format_name(SearchConfig config, bool includes_heuristic)
{
    const AlgorithmOps *algorithm = &ALGORITHMS[config.algorithm];
    Message name = message_format("%s", algorithm->name);
    if (search_config_uses_weight(config) && config.weight != 1)
        message_append(&name, " x%.3g", config.weight);
    if (includes_heuristic && algorithm->uses_heuristic)
        message_append(&name, " %s", HEURISTICS[config.heuristic].name);
    return name;
}
