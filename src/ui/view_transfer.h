/* The parts of SceneOps.transfer_view that several scenes share. */
#ifndef BAYOU_UI_VIEW_TRANSFER_H
#define BAYOU_UI_VIEW_TRANSFER_H

#include "map/transfer.h"
#include "sim/walker.h"
#include "ui/match.h"
#include "ui/route_editor.h"
#include "ui/search_session.h"

void view_transfer_config(Codec *codec, SearchConfig *config);

/* Only a nonempty message is an error. Its code is not transferred. */
void view_transfer_error(Codec *codec, Error *error);

/* The camera is not transferred, because it depends on the size of the window. */
void view_transfer_pane(Codec *codec, MapPane *pane);

/* For a pane in which the cursor is the subject. A reader keeps it in view. */
void view_transfer_cursor_pane(Codec *codec, MapPane *pane);

/*
 * Transfers only the configuration and the step of each search. Searches are deterministic, so a
 * reader runs its own on the workspace's query, and returns once they have reached those steps.
 */
void view_transfer_searches(Codec *codec, SearchSession *session, bool keeps_history);

/* Transfers the cell and the heading. */
void view_transfer_walker_position(Codec *codec, Walker *walker, const Map *map);

/* Also transfers the progress along the path, which a reader must already have built. */
void view_transfer_walker(Codec *codec, Walker *walker, const Grid *grid);

/* Omits the inputs. */
void view_transfer_match(Codec *codec, Match *match);

void view_transfer_route_editor(Codec *codec, RouteEditor *editor);

#endif
