#include "planning/step_losses.h"

#include "base/memory.h"
#include "planning/planner.h"

/*
 * Continues a search without a goal until the g of `state` is final, and returns it. That is so
 * once its f is no higher than that of an expanded cell, even if a jump has skipped it.
 */
static double find_final_g(Planner *planner, State state)
{
    const NodeTable *nodes = &planner->search.nodes;
    double h = planner_estimate_cost(planner, state);
    for (;;) {
        State last = planner->search.last_expanded;
        double f = node_table_get_g(nodes, last) + planner_estimate_cost(planner, last);
        if (node_table_get_g(nodes, state) + h <= f || !planner_is_running(planner))
            return node_table_get_g(nodes, state);
        planner_advance(planner, 64);
    }
}

/* A search from the path's end, with the charging rule reversed, gives each cell's cost to go. */
double *path_compute_step_losses(const Grid *grid, const Path *path)
{
    Grid reversed = *grid;
    reversed.rules.charge_enter = !grid->rules.charge_enter;
    reversed.has_uniform_cost = false; /* block jumps would not store every g */
    Planner planner;
    planner_init(&planner, &reversed, nullptr);
    planner_start(&planner, SEARCH_CONFIG_FASTEST, path_get_last_cell(path), path->cells[0]);
    planner.heuristic_context.target = 0; /* a border cell, so the goal test never succeeds */
    planner_advance(&planner, 1);

    double *losses = memory_allocate_array(path->count, sizeof *losses);
    double previous_cost_to_go = 0;
    for (size_t i = 0; i < path->count; i++) {
        double cost_to_go = find_final_g(&planner, map_get_index(grid->map, path->cells[i]));
        if (i > 0) {
            double step_cost = grid_get_step_cost(grid, path->cells[i - 1], path->cells[i]);
            double loss = step_cost - (previous_cost_to_go - cost_to_go);
            losses[i] = loss > 1e-6 * step_cost ? loss : 0;
        }
        previous_cost_to_go = cost_to_go;
    }
    planner_free(&planner);
    return losses;
}
