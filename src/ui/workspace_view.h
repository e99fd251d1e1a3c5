/* The text that the workspace scenes share. `bayou plan` also prints their outcome. */
#ifndef BAYOU_UI_WORKSPACE_VIEW_H
#define BAYOU_UI_WORKSPACE_VIEW_H

#include "ui/frame.h"

/* Draws the title bar and any lesson. Returns the number of rows that the lesson took. */
int workspace_view_draw_header(Canvas *canvas, const SceneContext *context, const char *figures);

/* Returns "A* euclid · cost 55.94 · 601 expanded". An idle search is described by `config`. */
Message workspace_view_format_figures(const SearchSnapshot *search, SearchConfig config);

/* Describes a search that is not idle. `best_cost` is NAN if it is not known yet. */
Message workspace_view_format_outcome(const SearchSnapshot *search, double best_cost);

/* Returns "4.20 (12%)": how far `cost` is above `best_cost`. */
Message workspace_view_format_excess(double cost, double best_cost);

#endif
