/* The table that exams ask for: each expansion with its g, h, f and parent, and the frontier. */
#ifndef BAYOU_FORMATS_STEP_TABLE_H
#define BAYOU_FORMATS_STEP_TABLE_H

#include "planning/snapshot.h"

/* Advances `planner`, which has just been started, by up to `max_step_count` expansions. */
void step_table_write(Planner *planner, size_t max_step_count, FILE *file);

#endif
