#include "grader/assignment.h"

const Assignment PRESETS[PRESET_COUNT] = {
    {"robot", {.moves = 8}, {.accepts_pixels = true}, .map_size = {120, 60}},
    {"alligator",
     {.moves = 4,
      .walker = WALKER_ALLIGATOR,
      .cost_overrides = {[TERRAIN_OPEN] = 1,
                         [TERRAIN_FOREST] = 1,
                         [TERRAIN_DESERT] = 1,
                         [TERRAIN_WATER] = COST_BLOCKED}},
     {.is_row_first = true},
     .omits_terrain = {[TERRAIN_FOREST] = true, [TERRAIN_DESERT] = true}},
};

void assignment_restrict_map(const Assignment *assignment, Map *map)
{
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        for (Point cell = {}; assignment->omits_terrain[terrain] && cell.y < map->height; cell.y++)
            for (cell.x = 0; cell.x < map->width; cell.x++)
                if (map_get_tile(map, cell) == terrain)
                    map_set_tile(map, cell, TERRAIN_OPEN);
}

Message assignment_format_options(const Assignment *assignment)
{
    Message text = {};
    Assignment base = {.rules = RULES_DEFAULT};
    for (int i = 0; i < PRESET_COUNT; i++) {
        if (assignment->preset_name == PRESETS[i].preset_name) {
            base = PRESETS[i];
            message_append(&text, " --preset %s", base.preset_name);
        }
    }
    const Rules *rules = &assignment->rules;
    if (rules->moves != base.rules.moves)
        message_append(&text, " --moves %d", rules->moves);
    if (rules->walker != base.rules.walker)
        message_append(&text, " --walker %s", WALKER_NAMES[rules->walker]);
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (rules->cost_overrides[terrain] != base.rules.cost_overrides[terrain] ||
            assignment->omits_terrain[terrain] != base.omits_terrain[terrain])
            message_append(&text, " --cost %s=%s", TERRAINS[terrain].name,
                           terrain_format_cost(rules->cost_overrides[terrain]).text);
    message_append(&text, "%s%s", rules->charge_enter ? " --charge enter" : "",
                   rules->cut_corners ? " --cut-corners" : "");
    return text;
}
