/* Grades an answer that another program gave. Any path as cheap as the best one is correct. */
#ifndef BAYOU_GRADER_GRADE_H
#define BAYOU_GRADER_GRADE_H

#include "formats/answer.h"
#include "grader/assignment.h"

typedef struct {
    const Grid *grid;
    Point start, target;
    double best_cost; /* infinite if there is no path */
} GradingQuery;

typedef struct {
    bool is_legal, is_optimal;
    bool is_correct; /* optimal, and any stated cost is the path's */
    double cost;     /* infinite if the answer is illegal, or claims that there is no path */
    Message verdict;

    /* The reading of unlabelled pairs in the other order. */
    bool is_legal_if_swapped; /* and illegal as read */
    bool is_order_ambiguous;  /* legal in both orders, with different verdicts */
} Grade;

/* Solves the query, to find the cost that answers are compared with. */
GradingQuery grade_prepare_query(const Grid *grid, Point start, Point target);

/*
 * Returns the cells that `answer` describes, from the start: it may have run from the target, or
 * omitted the start. The path may be illegal, and is empty for a claim that there is no path.
 */
[[nodiscard]] Path grade_resolve_path(const GradingQuery *query, const Answer *answer,
                                      PathNotation notation);

/* True if `answer` states no cost. A path in pixels may also state its cost in pixels. */
bool grade_matches_stated_cost(const Answer *answer, PathNotation notation, double cost);

Grade grade_answer(const GradingQuery *query, const Answer *answer, PathNotation notation);

#endif
