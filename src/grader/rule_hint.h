/* Finds the rules under which a wrong answer would be right, because courses differ in them. */
#ifndef BAYOU_GRADER_RULE_HINT_H
#define BAYOU_GRADER_RULE_HINT_H

#include "grader/grade.h"

/* Returns a sentence that names each single change that suffices, or an empty message. */
Message rule_hint_format(const GradingQuery *query, const Answer *answer, PathNotation notation);

#endif
