/* The state of the Chase scene, shared by its commands and its view. */
#ifndef BAYOU_SCENES_CHASE_STATE_H
#define BAYOU_SCENES_CHASE_STATE_H

#include "sim/chase.h"
#include "ui/map_pane.h"
#include "ui/match.h"

/* The simulation moves a walker by a whole cell. Its sprite follows over this many ticks. */
constexpr int CHASE_SLIDE_TICKS = 4;

typedef struct {
    Point cell;
    int tick_count; /* since the walker entered `cell` */
} Slide;

typedef struct {
    Match match;
    Chase chase; /* the player's index is 0 */
    MapPane pane;
    int pending_ms; /* not yet spent on a tick */
    Slide robot_slide, alligator_slides[CHASE_MAX_ALLIGATORS];
} ChaseScene;

#endif
