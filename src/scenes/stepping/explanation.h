/* The rows below the map that explain one step of a search with its numbers. */
#ifndef BAYOU_SCENES_STEPPING_EXPLANATION_H
#define BAYOU_SCENES_STEPPING_EXPLANATION_H

#include "scenes/stepping/state.h"

constexpr int EXPLANATION_ROW_COUNT = 4;

/* Draws the rows from index `first_row` on. Row 0 is at `y`. */
void explanation_draw_step(Canvas *canvas, const Stepping *stepping, int y, int first_row);

/* Returns "interior · g 2.41 · h 3.00 · f 5.41 · parent 1,1". */
Message explanation_format_node(const SearchSnapshot *search, Point cell);

#endif
