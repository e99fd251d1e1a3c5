#include "grader/rule_hint.h"

static bool is_correct_under(const Rules *rules, const GradingQuery *query, const Answer *answer,
                             PathNotation notation)
{
    Grid grid;
    grid_init(&grid, query->grid->map, rules);

    /* Any legal path is optimal against an infinite cost, so an illegal one needs no search. */
    GradingQuery unsolved = {&grid, query->start, query->target, INFINITY};
    Grade grade = grade_answer(&unsolved, answer, notation);
    bool is_correct =
        grade.is_correct &&
        !path_cost_exceeds(grade.cost,
                           grade_prepare_query(&grid, query->start, query->target).best_cost);
    grid_free(&grid);
    return is_correct;
}

Message rule_hint_format(const GradingQuery *query, const Answer *answer, PathNotation notation)
{
    const Rules *rules = &query->grid->rules;
    Rules moves = *rules;
    Rules charge = *rules;
    Rules corners = *rules;
    moves.moves = rules->moves == 4 ? 8 : 4;
    charge.charge_enter = !rules->charge_enter;
    corners.cut_corners = !rules->cut_corners;
    const struct {
        const Rules *rules;
        PathNotation notation;
        const char *description;
    } changes[] = {
        {&charge, notation, charge.charge_enter ? "with --charge enter" : "with --charge leave"},
        {&moves, notation, moves.moves == 4 ? "with --moves 4" : "with --moves 8"},
        {&corners, notation, corners.cut_corners ? "with --cut-corners" : "without --cut-corners"},
        {rules,
         {notation.is_row_first, .accepts_pixels = true},
         "with its coordinates divided by 10: --preset robot accepts pixels"},
    };

    Message hint = {};
    for (int i = 0; i < ARRAY_LENGTH(changes); i++)
        if (is_correct_under(changes[i].rules, query, answer, changes[i].notation))
            message_append(&hint, "%s %s", hint.text[0] ? ", or" : "It would be right",
                           changes[i].description);
    if (hint.text[0])
        message_append(&hint, ".");
    return hint;
}
