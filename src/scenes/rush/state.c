#include "scenes/rush/state.h"

void rush_scene_update_map(RushScene *scene)
{
    RushMap *map = &scene->rush.map;
    int map_index = scene->rush.state.round / RUSH_ROUNDS_PER_MAP;
    bool is_new_map = rush_scene_is_joining(scene) || !scene->editor.world ||
                      scene->editor_map_index != map_index;
    rush_map_generate(map, scene->rush.state.seed, map_index);
    scene->editor_map_index = map_index;
    if (is_new_map)
        route_editor_init(&scene->editor, &map->world, &map->grid);
}
