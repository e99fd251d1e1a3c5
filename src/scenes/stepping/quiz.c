#include "scenes/stepping/quiz.h"

#include <string.h>

/* Priorities that differ only by the rounding of step costs are ties. */
constexpr double TIE_TOLERANCE = 1e-6;

/* The close-up shows one decimal, so a player cannot tell such priorities apart. */
static bool are_displayed_as_equal(double a, double b)
{
    return strcmp(message_format("%.1f", a).text, message_format("%.1f", b).text) == 0;
}

QuizVerdict quiz_judge_answer(const SearchSnapshot *search, Point cell)
{
    NodeInfo next;
    snapshot_get_frontier_head(search, &next, 1);
    NodeInfo answer = snapshot_get_node(search, cell);
    bool is_tie = answer.status == NODE_FRONTIER && answer.f <= next.f * (1 + TIE_TOLERANCE);
    bool is_correct =
        is_tie || (answer.status == NODE_FRONTIER && are_displayed_as_equal(answer.f, next.f));

    const char *verdict = is_correct ? "Close enough" : "No";
    Message text = message_format("%s: %d,%d ", is_tie ? "Right" : verdict, cell.x, cell.y);
    if (point_equals(cell, next.cell))
        message_append(&text, "had the %s, %.2f.", search->algorithm->priority_name, next.f);
    else if (is_tie)
        message_append(&text, "tied for the %s, %.2f. The tie went to %d,%d.",
                       search->algorithm->priority_name, next.f, next.cell.x, next.cell.y);
    else if (answer.status == NODE_FRONTIER)
        message_append(&text, "had %.2f.", answer.f);
    else
        message_append(&text, answer.status == NODE_INTERIOR ? "was already expanded."
                                                             : "was not in the frontier.");
    if (!is_tie)
        message_append(&text, " %d,%d had the %s, %.2f.", next.cell.x, next.cell.y,
                       search->algorithm->priority_name, next.f);
    return (QuizVerdict){is_correct, text};
}
