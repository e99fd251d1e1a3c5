/* Judges a student's prediction of the cell that a search expands next. */
#ifndef BAYOU_SCENES_STEPPING_QUIZ_H
#define BAYOU_SCENES_STEPPING_QUIZ_H

#include "planning/snapshot.h"

typedef struct {
    bool is_correct;
    Message explanation;
} QuizVerdict;

/* The search must be PLAN_SEARCHING. Every cell that ties for the lowest priority is correct. */
QuizVerdict quiz_judge_answer(const SearchSnapshot *search, Point cell);

#endif
