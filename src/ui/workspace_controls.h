/* The keys that change the search, the rules and the view in each workspace scene. */
#ifndef BAYOU_UI_WORKSPACE_CONTROLS_H
#define BAYOU_UI_WORKSPACE_CONTROLS_H

#include "ui/scene.h"

/* Adds the keys that select an algorithm, a heuristic and a weight. */
void workspace_controls_add_search_bindings(KeyMap *keymap, bool has_hints);

/* Adds the keys for the rules, the overlay and the zoom. */
void workspace_controls_add_map_bindings(KeyMap *keymap, bool has_hints);

/* Returns whether the command changed `config` or the rules, which invalidates every search. */
bool workspace_controls_apply_command(SceneContext *context, SearchConfig *config,
                                      const Command *command);

#endif
