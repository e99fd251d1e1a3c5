/* Edits a draft Route with the cursor, independently of any game's rules. */
#ifndef BAYOU_UI_ROUTE_EDITOR_H
#define BAYOU_UI_ROUTE_EDITOR_H

#include "sim/route.h"
#include "ui/map_pane.h"

typedef struct {
    const World *world;
    const Grid *grid;
    Route route;
    MapPane pane;
} RouteEditor;

typedef enum : uint8_t { ROUTE_EVENT_NONE, ROUTE_EVENT_EDITED, ROUTE_EVENT_SUBMITTED } RouteEvent;

/* Starts an empty route. `world` and `grid` must outlive the editor. */
void route_editor_init(RouteEditor *editor, const World *world, const Grid *grid);

void route_editor_add_bindings(KeyMap *keymap, bool is_route_complete);

/* ROUTE_EVENT_NONE means that the command is not the editor's. */
RouteEvent route_editor_handle_command(RouteEditor *editor, SceneContext *context,
                                       const Command *command);

double route_editor_compute_cost(const RouteEditor *editor);

/* Returns the next instruction, with the cost of the next segment or of the complete route. */
Message route_editor_format_prompt(const RouteEditor *editor);

/* Draws the route and its next segment. The cursor is separate, to be drawn over the sprites. */
void route_editor_draw_route(const RouteEditor *editor, const Viewport *viewport);
void route_editor_draw_cursor(const RouteEditor *editor, const Viewport *viewport);

#endif
