#include "planning/path.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void path_free(Path *path)
{
    free(path->cells);
    *path = (Path){};
}

void path_append_cell(Path *path, Point cell)
{
    if (path->count == path->capacity)
        path->cells =
            memory_reserve_array(path->cells, &path->capacity, path->count + 1, sizeof cell);
    path->cells[path->count++] = cell;
}

void path_copy(Path *path, const Path *original)
{
    path->count = 0;
    for (size_t i = 0; i < original->count; i++)
        path_append_cell(path, original->cells[i]);
}

void path_reverse(Path *path)
{
    for (size_t i = 0; i < path->count / 2; i++) {
        Point cell = path->cells[i];
        path->cells[i] = path->cells[path->count - 1 - i];
        path->cells[path->count - 1 - i] = cell;
    }
}

double path_compute_partial_cost(const Path *path, const Grid *grid, size_t first, size_t last)
{
    double cost = 0;
    for (size_t i = first; i < last; i++)
        cost += grid_get_step_cost(grid, path->cells[i], path->cells[i + 1]);
    return cost;
}

double path_compute_cost(const Path *path, const Grid *grid)
{
    return path_compute_partial_cost(path, grid, 0, path_count_steps(path));
}

bool path_cost_exceeds(double cost, double best)
{
    return cost > best * (1 + 1e-9);
}

void path_append_line(Path *path, const Grid *grid, Point to)
{
    Point from = path_get_last_cell(path);
    int moves = grid->rules.moves;
    for (int step = 1; step <= point_count_steps(from, to, moves); step++) {
        Point next = point_interpolate(from, to, moves, step);
        if (!grid_can_step(grid, path_get_last_cell(path), next))
            return;
        path_append_cell(path, next);
    }
}

void path_trace_parents(Path *path, const Grid *grid, const Search *search, State state)
{
    Point cell = grid_get_point(grid, state);
    path->count = 0;
    path_append_cell(path, cell);
    for (State parent; (parent = search_get_node(search, state).parent) != state; state = parent) {
        Point end = grid_get_point(grid, parent);
        Point step = {get_sign(end.x - cell.x), get_sign(end.y - cell.y)};
        while (!point_equals(cell, end)) {
            cell = point_add(cell, step);
            path_append_cell(path, cell);
        }
    }
    path_reverse(path);
}

/* ---- Straightening ---- */

static double get_charged_cost(const Grid *grid, Point from, Point to)
{
    return grid->tile_costs[grid_get_charged_tile(grid, from, to)];
}

/*
 * A segment is a run of steps with one tile cost, in at most two adjacent directions. Its steps
 * cost the same in any order, so they are redistributed along the straight line if that is legal
 * and has the same tile cost. Otherwise each half of the segment is tried.
 */
static void straighten_segment(Point *cells, int step_count, const Grid *grid, double cost)
{
    if (step_count < 2)
        return;
    int moves = grid->rules.moves;
    bool is_valid = point_count_steps(cells[0], cells[step_count], moves) == step_count;
    Point cell = cells[0];
    for (int step = 1; is_valid && step <= step_count; step++) {
        Point next = point_interpolate(cells[0], cells[step_count], moves, step);
        is_valid = grid_can_step(grid, cell, next) && get_charged_cost(grid, cell, next) == cost;
        cell = next;
    }
    if (!is_valid) {
        straighten_segment(cells, step_count / 2, grid, cost);
        straighten_segment(cells + step_count / 2, step_count - step_count / 2, grid, cost);
        return;
    }
    for (int step = 1; step < step_count; step++)
        cells[step] = point_interpolate(cells[0], cells[step_count], moves, step);
}

/* Returns whether one digital line can have steps in both of two distinct directions. */
static bool are_directions_adjacent(Direction a, Direction b, int moves)
{
    assert(a < DIRECTION_COUNT && b < DIRECTION_COUNT);
    return point_count_steps(DIRECTION_VECTORS[a], DIRECTION_VECTORS[b], moves == 4 ? 8 : 4) == 1;
}

void path_straighten(Path *path, const Grid *grid)
{
    Point *cells = path->cells;
    for (size_t first = 0, last = 0; first < path_count_steps(path); first = last) {
        double cost = get_charged_cost(grid, cells[first], cells[first + 1]);
        Direction primary = point_get_direction(cells[first], cells[first + 1]);
        Direction secondary = primary;
        for (last = first + 1; last < path_count_steps(path); last++) {
            Direction direction = point_get_direction(cells[last], cells[last + 1]);
            if (get_charged_cost(grid, cells[last], cells[last + 1]) != cost)
                break;
            if (direction != primary && secondary == primary &&
                are_directions_adjacent(primary, direction, grid->rules.moves))
                secondary = direction;
            if (direction != primary && direction != secondary)
                break;
        }
        if (secondary != primary)
            straighten_segment(cells + first, (int)(last - first), grid, cost);
    }
}
