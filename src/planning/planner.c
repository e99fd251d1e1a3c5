#include "planning/planner.h"

#include "planning/planner_internal.h"
#include "planning/walking_jumps.h"

/* Enough to prepare the block jumps of a small map in planner_start(). */
constexpr size_t IMMEDIATE_JUMP_BUDGET = 4096;

void planner_init(Planner *planner, const Grid *grid, Landmarks *landmarks)
{
    *planner = (Planner){
        .grid = grid, .landmarks = landmarks, .config = SEARCH_CONFIG_DEFAULT, .cost = INFINITY};
    search_init(&planner->search, map_get_index_count(grid->map),
                grid_estimate_frontier_size(grid));
}

void planner_free(Planner *planner)
{
    search_free(&planner->search);
    jump_search_free(&planner->jumps);
    path_free(&planner->path);
}

static void clear_result(Planner *planner, PlanStatus status)
{
    planner->status = status;
    planner->path.count = 0;
    planner->cost = INFINITY;
}

void planner_clear(Planner *planner)
{
    search_clear(&planner->search);
    clear_result(planner, PLAN_NONE);
}

void planner_resume(Planner *planner)
{
    clear_result(planner, PLAN_SEARCHING);
}

double planner_estimate_cost(const Planner *planner, State state)
{
    SearchConfig config = planner->config;
    const AlgorithmOps *algorithm = &ALGORITHMS[config.algorithm];
    if (!algorithm->uses_heuristic)
        return 0;
    double h = HEURISTICS[config.heuristic].estimate_cost(&planner->heuristic_context, state);
    return algorithm->uses_g ? config.weight * h : h;
}

static void start_search(Planner *planner)
{
    const Grid *grid = planner->grid;
    State start = map_get_index(grid->map, planner->from);

    /* The keys of a FIFO frontier are consecutive integers. */
    bool is_fifo = ALGORITHMS[planner->config.algorithm].counts_steps;
    double max_key_delta =
        is_fifo ? 2.0 * (double)grid_estimate_frontier_size(grid) : grid->max_key_delta;
    if (planner->jump_kind != JUMP_NONE)
        max_key_delta *=
            planner->jump_kind == JUMP_BLOCK ? BLOCK_KEY_DELTA_FACTOR : WALKING_KEY_DELTA_FACTOR;
    search_start(&planner->search, start, planner_estimate_cost(planner, start), max_key_delta);
    planner->status = PLAN_SEARCHING;
}

/* Spends a budget on each table that the query needs, and starts the search if all are ready. */
static void prepare_search(Planner *planner, size_t jump_budget, size_t landmark_budget)
{
    planner->status = PLAN_PREPARING;
    if ((planner->jump_kind != JUMP_BLOCK ||
         block_jumps_prepare(&planner->jumps.blocks, jump_budget)) &&
        (!search_config_uses_landmarks(planner->config) ||
         landmarks_prepare(planner->landmarks, landmark_budget)))
        start_search(planner);
}

int planner_get_preparation_percent(const Planner *planner)
{
    return search_config_uses_landmarks(planner->config)
               ? landmarks_get_percent(planner->landmarks)
               : block_jumps_get_percent(&planner->jumps.blocks);
}

void planner_start(Planner *planner, SearchConfig config, Point from, Point to)
{
    planner_clear(planner);
    planner->config = config;
    planner->from = from;
    planner->to = to;
    planner->heuristic_context = heuristic_create_context(planner->grid, planner->landmarks, to);

    /* Pruning needs an optimal parent for each expanded cell, so an overestimate disables it. */
    bool has_jumps = ALGORITHMS[config.algorithm].has_jumps &&
                     search_config_is_optimal(config, &planner->grid->rules);
    planner->jump_kind = has_jumps ? jump_search_update(&planner->jumps, planner->grid) : JUMP_NONE;

    if (grid_is_blocked(planner->grid, from))
        planner->status = PLAN_START_BLOCKED;
    else if (grid_is_blocked(planner->grid, to))
        planner->status = PLAN_TARGET_BLOCKED;
    else
        prepare_search(planner, IMMEDIATE_JUMP_BUDGET, 0);
}

static void advance_search(Planner *planner, size_t budget)
{
    SearchOutcome outcome = grid_problem_advance(planner, budget);
    if (outcome == SEARCH_EXHAUSTED) {
        planner->status = PLAN_UNREACHABLE;
    } else if (outcome == SEARCH_FOUND) {
        planner->status = PLAN_FOUND;
        path_trace_parents(&planner->path, planner->grid, &planner->search,
                           planner->search.last_expanded);
        planner->cost = path_compute_cost(&planner->path, planner->grid);
    }
}

void planner_advance(Planner *planner, size_t budget)
{
    if (planner->status == PLAN_SEARCHING)
        advance_search(planner, budget);
    else if (planner->status == PLAN_PREPARING)
        prepare_search(planner, budget, budget);
}

bool planner_solve(Planner *planner, SearchConfig config, Point from, Point to)
{
    planner_start(planner, config, from, to);
    while (planner_is_running(planner))
        planner_advance(planner, SIZE_MAX);
    return planner->status == PLAN_FOUND;
}
