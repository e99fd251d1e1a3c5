/* The lessons of the tour. tests/integration/test_tour.c checks what each one claims. */
#ifndef BAYOU_UI_LESSONS_H
#define BAYOU_UI_LESSONS_H

#include "planning/algorithm.h"

typedef struct {
    const char *title;
    const char *map_name; /* a bundled map */
    const char *scene_name;
    SearchConfig config;
    const char *text; /* two rows at 80 columns */
} Lesson;

extern const Lesson LESSONS[];
extern const int LESSON_COUNT;

#endif
