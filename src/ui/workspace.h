/* The player's own map and settings, which outlive the scenes that search and edit it. */
#ifndef BAYOU_UI_WORKSPACE_H
#define BAYOU_UI_WORKSPACE_H

#include "render/search_layer.h"
#include "ui/edit_history.h"

constexpr int NO_LESSON = -1;

/* Holds pointers into itself, so it must not be moved. */
typedef struct {
    World world; /* its start and target are those of the latest query */
    Grid grid;
    Landmarks landmarks;
    uint64_t searched_revision; /* in a watcher's copy: the grid's revision at the last frame */

    EditHistory history;
    char saved_path[200];
    double unblocked_water_cost; /* the override to restore when water is unblocked */

    SearchConfig config;
    Overlay overlay;
    int lesson_index;
} Workspace;

/*
 * Takes ownership of `world`, and keeps the search settings. The workspace may be zeroed. A missing
 * target is put where a screen of `screen_size` shows it with the start.
 */
void workspace_load_world(Workspace *workspace, World *world, Size screen_size);
void workspace_free(Workspace *workspace);

/* Call these after a change to the world. Every search on the grid must then be restarted. */
void workspace_update_rules(Workspace *workspace);
void workspace_update_rows(Workspace *workspace, RowRange rows);

#endif
