/* The state of the stepping scene, shared by its commands and its views. */
#ifndef BAYOU_SCENES_STEPPING_STATE_H
#define BAYOU_SCENES_STEPPING_STATE_H

#include "ui/map_pane.h"
#include "ui/search_session.h"

typedef struct {
    SceneContext *context;
    SearchSession session;
    SearchConfig configs[SEARCH_SESSION_MAX_SIDES];
    int side_count;
    int selected_side; /* the one whose configuration the keys change */

    MapPane pane;            /* its cursor is the inspected cell */
    Viewport first_viewport; /* in a comparison, `pane` holds the second */
    size_t focused_step;     /* the step whose cell the view last moved to */

    bool is_playing;
    int steps_per_second;
    double step_accumulator; /* fractional steps carried over to the next frame, in [0, 1) */

    bool is_quiz;
    int answer_count, correct_answer_count;
} Stepping;

static inline SearchSnapshot stepping_get_snapshot(const Stepping *stepping, int side)
{
    return search_session_get_snapshot(&stepping->session, side);
}

static inline bool stepping_is_finished(const Stepping *stepping)
{
    SearchSnapshot first = stepping_get_snapshot(stepping, 0);
    SearchSnapshot last = stepping_get_snapshot(stepping, stepping->side_count - 1);
    return snapshot_is_finished(&first) && snapshot_is_finished(&last);
}

/* Returns the step of the side that is furthest ahead. */
static inline size_t stepping_get_step(const Stepping *stepping)
{
    return max_size(playback_get_step(&stepping->session.sides[0]),
                    playback_get_step(&stepping->session.sides[1]));
}

#endif
