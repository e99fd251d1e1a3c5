#include "grader/grade.h"

#include <assert.h>
#include <stdlib.h>

#include "planning/planner.h"
#include "planning/step_losses.h"

constexpr double STATED_COST_RELATIVE_TOLERANCE = 1e-5; /* allows for a sum in single precision */

GradingQuery grade_prepare_query(const Grid *grid, Point start, Point target)
{
    Planner planner;
    planner_init(&planner, grid, nullptr);
    planner_solve(&planner, SEARCH_CONFIG_FASTEST, start, target);
    GradingQuery query = {grid, start, target, planner.cost};
    planner_free(&planner);
    return query;
}

/* ---- The path that an answer describes ---- */

static Path follow_directions(Point start, const Path *directions)
{
    Path path = {};
    path_append_cell(&path, start);
    for (size_t i = 0; i < directions->count; i++)
        path_append_cell(&path, point_add(path_get_last_cell(&path), directions->cells[i]));
    return path;
}

/* Pixels are the same point of each cell, such as its corner or its center. */
static bool is_in_pixels(const Answer *answer, PathNotation notation)
{
    const Path *path = &answer->path;
    if (!notation.accepts_pixels || answer->kind != ANSWER_CELLS)
        return false;
    for (size_t i = 0; i < path->count; i++) {
        Point cell = path->cells[i];
        if (cell.x < 0 || cell.y < 0 || (cell.x - path->cells[0].x) % PIXELS_PER_CELL != 0 ||
            (cell.y - path->cells[0].y) % PIXELS_PER_CELL != 0)
            return false;
    }
    return true;
}

static Path orient_cells(const GradingQuery *query, const Answer *answer, PathNotation notation)
{
    assert(answer->path.count > 0);
    Path path = {};
    for (size_t i = 0; i < answer->path.count; i++) {
        Point cell = answer->path.cells[i];
        bool swaps_axes = notation.is_row_first && !answer->has_axis_labels;
        path_append_cell(&path, swaps_axes ? (Point){cell.y, cell.x} : cell);
    }
    bool is_target_alone = path.count == 1 && point_equals(path.cells[0], query->target);
    if (!is_target_alone && is_in_pixels(answer, notation))
        for (Point *cell = path.cells; cell < path.cells + path.count; cell++)
            *cell = (Point){cell->x / PIXELS_PER_CELL, cell->y / PIXELS_PER_CELL};

    Point first = path.cells[0];
    Point last = path_get_last_cell(&path);
    bool is_forward = point_equals(first, query->start) || point_equals(last, query->target);
    if (is_forward || !(point_equals(first, query->target) || point_equals(last, query->start)))
        path_reverse(&path);

    /* The path now runs backward, so an omitted start can be appended. */
    if (grid_can_step(query->grid, query->start, path_get_last_cell(&path)))
        path_append_cell(&path, query->start);
    path_reverse(&path);
    return path;
}

Path grade_resolve_path(const GradingQuery *query, const Answer *answer, PathNotation notation)
{
    /* An empty list is a path without its start cell if that start is also the target. */
    bool is_empty_list = answer->kind == ANSWER_CELLS && answer->path.count == 0;
    if (answer->kind == ANSWER_NO_PATH || (is_empty_list && query->best_cost > 0))
        return (Path){};
    if (answer->kind == ANSWER_DIRECTIONS || is_empty_list)
        return follow_directions(query->start, &answer->path);
    return orient_cells(query, answer, notation);
}

/* ---- Legality ---- */

/* `from` must be on the map, and the step must be illegal. */
static const char *describe_illegal_step(const Grid *grid, Point from, Point to)
{
    if (!map_contains_cell(grid->map, to))
        return "leaves the map";
    if (point_equals(from, to))
        return "stays on the same cell";
    if (point_get_direction(from, to) == DIRECTION_COUNT)
        return "jumps to a cell that is not a neighbour";
    if (grid_is_blocked(grid, to))
        return "enters a blocked cell";
    if (grid->rules.moves == 4)
        return "is diagonal, and only 4 moves are allowed";
    return "cuts the corner of a blocked cell";
}

/* Returns an empty message if the path is legal. */
static Message find_first_violation(const GradingQuery *query, const Path *path)
{
    const Point *cells = path->cells;
    Point start = query->start;
    if (!point_equals(cells[0], start))
        return message_format("the path begins at %d,%d, not at the start %d,%d", cells[0].x,
                              cells[0].y, start.x, start.y);
    if (grid_is_blocked(query->grid, start))
        return message_format("the start %d,%d is blocked", start.x, start.y);
    for (size_t i = 1; i < path->count; i++)
        if (!grid_can_step(query->grid, cells[i - 1], cells[i]))
            return message_format("step %zu, from %d,%d to %d,%d, %s", i, cells[i - 1].x,
                                  cells[i - 1].y, cells[i].x, cells[i].y,
                                  describe_illegal_step(query->grid, cells[i - 1], cells[i]));
    Point end = path_get_last_cell(path);
    if (!point_equals(end, query->target))
        return message_format("the path ends at %d,%d, not at the target %d,%d", end.x, end.y,
                              query->target.x, query->target.y);
    return (Message){};
}

/* ---- Verdicts ---- */

static Message format_suboptimal_verdict(const GradingQuery *query, const Path *path, double cost)
{
    double *losses = path_compute_step_losses(query->grid, path);
    size_t step = 1;
    while (step < path_count_steps(path) && losses[step] == 0)
        step++;
    free(losses);
    const Point *cells = &path->cells[step - 1];
    return message_format("Legal, but not the cheapest: it costs %.6f, which is %.6f more than the "
                          "best, %.6f. It leaves the cheapest routes at step %zu, from %d,%d to "
                          "%d,%d.",
                          cost, cost - query->best_cost, query->best_cost, step, cells[0].x,
                          cells[0].y, cells[1].x, cells[1].y);
}

static bool is_stated_cost(const Answer *answer, double cost)
{
    return fabs(answer->stated_cost - cost) <=
           answer->cost_tolerance + STATED_COST_RELATIVE_TOLERANCE * cost;
}

bool grade_matches_stated_cost(const Answer *answer, PathNotation notation, double cost)
{
    return !answer->has_stated_cost || is_stated_cost(answer, cost) ||
           (is_in_pixels(answer, notation) && is_stated_cost(answer, cost * PIXELS_PER_CELL));
}

static Grade grade_no_path_claim(const GradingQuery *query)
{
    bool is_true = isinf(query->best_cost);
    return (Grade){
        .is_legal = is_true,
        .is_optimal = is_true,
        .is_correct = is_true,
        .cost = INFINITY,
        .verdict = is_true
                       ? message_format("Right: there is no path.")
                       : message_format("Wrong: there is a path, at cost %.6f.", query->best_cost),
    };
}

/* Explaining why a path is not the cheapest takes a second search, so it is optional. */
static Grade grade_in_notation(const GradingQuery *query, const Answer *answer,
                               PathNotation notation, bool needs_explanation)
{
    Path path = grade_resolve_path(query, answer, notation);
    if (path.count == 0)
        return grade_no_path_claim(query);
    Grade grade = {.cost = INFINITY};
    Message violation = find_first_violation(query, &path);
    grade.is_legal = !violation.text[0];
    if (grade.is_legal) {
        grade.cost = path_compute_cost(&path, query->grid);
        grade.is_optimal = !path_cost_exceeds(grade.cost, query->best_cost);
        grade.is_correct =
            grade.is_optimal && grade_matches_stated_cost(answer, notation, grade.cost);
    }
    if (!grade.is_legal)
        grade.verdict = message_format("Illegal: %s.", violation.text);
    else if (!grade.is_optimal)
        grade.verdict =
            needs_explanation ? format_suboptimal_verdict(query, &path, grade.cost) : (Message){};
    else if (!grade.is_correct)
        grade.verdict = message_format(
            "Wrong cost: the path is a cheapest one, at cost %.6f, but the answer states %.15g.",
            grade.cost, answer->stated_cost);
    else
        grade.verdict = message_format("Right: a cheapest path, at cost %.6f.", grade.cost);
    path_free(&path);
    return grade;
}

Grade grade_answer(const GradingQuery *query, const Answer *answer, PathNotation notation)
{
    Grade grade = grade_in_notation(query, answer, notation, true);
    if (answer->kind != ANSWER_CELLS || answer->has_axis_labels)
        return grade;
    notation.is_row_first = !notation.is_row_first;
    Grade swapped = grade_in_notation(query, answer, notation, false);
    grade.is_legal_if_swapped = !grade.is_legal && swapped.is_legal;
    grade.is_order_ambiguous =
        grade.is_legal && swapped.is_legal && grade.is_correct != swapped.is_correct;
    if (grade.is_order_ambiguous)
        message_append(&grade.verdict,
                       " The pairs are also legal with x and y swapped, but would then be %s, at "
                       "cost %.6f.",
                       swapped.is_correct ? "right" : "wrong", swapped.cost);
    return grade;
}
