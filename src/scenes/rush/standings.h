/* Draws the players of a Rush by rank: in a row, in the panel, or on the podium. */
#ifndef BAYOU_SCENES_RUSH_STANDINGS_H
#define BAYOU_SCENES_RUSH_STANDINGS_H

#include "render/panel.h"
#include "scenes/rush/state.h"

Color rush_standings_get_color(const RushScene *scene, int player_index);

/* Returns "you", or the name cut to `max_width` columns. */
Message rush_standings_format_name(const RushScene *scene, int player_index, int max_width);

/* Each shows as many leaders as fit, and always the player. */
void rush_standings_draw_row(const RushScene *scene, Canvas *canvas, int y);
void rush_standings_draw_in_panel(const RushScene *scene, Panel *panel);
void rush_standings_draw_podium(const RushScene *scene, Canvas *canvas);

#endif
