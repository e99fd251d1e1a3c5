/* What a course asks of a program: the movement rules, the terrains and the notation of a path. */
#ifndef BAYOU_GRADER_ASSIGNMENT_H
#define BAYOU_GRADER_ASSIGNMENT_H

#include "map/rules.h"

constexpr int PIXELS_PER_CELL = 10;

typedef struct {
    bool is_row_first;   /* the order of pairs without labels */
    bool accepts_pixels; /* a path may be in pixels, with PIXELS_PER_CELL to a cell */
} PathNotation;

typedef struct {
    const char *preset_name; /* nullptr without a preset */
    Rules rules;
    PathNotation notation;
    Size map_size;                     /* of a generated map; zero selects the command's default */
    bool omits_terrain[TERRAIN_COUNT]; /* generated maps have open terrain in its place */
} Assignment;

constexpr int PRESET_COUNT = 2;
extern const Assignment PRESETS[PRESET_COUNT];

/* Replaces the terrains that `assignment` omits. */
void assignment_restrict_map(const Assignment *assignment, Map *map);

/* Returns the options that select these rules and terrains, each with a leading space. */
Message assignment_format_options(const Assignment *assignment);

#endif
