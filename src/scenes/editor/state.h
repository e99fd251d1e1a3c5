/* The state of the editor. */
#ifndef BAYOU_SCENES_EDITOR_STATE_H
#define BAYOU_SCENES_EDITOR_STATE_H

#include "ui/map_pane.h"
#include "ui/search_session.h"

constexpr int EDITOR_MAX_BRUSH_RADIUS = 4;

typedef struct {
    SceneContext *context;
    Workspace *workspace;
    SearchSession session;
    MapPane pane;
    Terrain brush_terrain;
    int brush_radius;
    bool is_pen_down;
} Editor;

#endif
