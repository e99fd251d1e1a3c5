/* Draws Rush's map: the bridges, the alligator, the routes and the walkers. */
#ifndef BAYOU_SCENES_RUSH_MAP_VIEW_H
#define BAYOU_SCENES_RUSH_MAP_VIEW_H

#include "render/marks.h"
#include "scenes/rush/state.h"

constexpr LineStyle LINE_OPPONENT_PATH = {COLOR_TEXT, L'+', 0, true};

void rush_map_view_draw(const RushScene *scene, const Viewport *viewport);

#endif
