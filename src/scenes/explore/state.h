/* The state of the first screen, shared by its commands and its view. */
#ifndef BAYOU_SCENES_EXPLORE_STATE_H
#define BAYOU_SCENES_EXPLORE_STATE_H

#include "sim/walker.h"
#include "ui/map_pane.h"
#include "ui/search_session.h"

constexpr int EXPLORE_ARRIVAL_MS = 1200;

typedef enum : uint8_t {
    EXPLORE_IDLE,
    EXPLORE_SEARCHING,
    EXPLORE_WALKING,
    EXPLORE_ARRIVING
} ExplorePhase;

typedef struct {
    SceneContext *context;
    SearchSession session;
    MapPane pane; /* its cursor is the target */
    Walker walker;

    ExplorePhase phase;
    int phase_time_ms;
    double cost_per_ms;    /* the walker's speed */
    bool is_straight_line; /* the walker's path is the straight line, not a search's result */
    bool follows_walker;
} Explore;

#endif
