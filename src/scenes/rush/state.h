/* The state of the Rush scene, shared by its commands and its view. */
#ifndef BAYOU_SCENES_RUSH_STATE_H
#define BAYOU_SCENES_RUSH_STATE_H

#include "sim/rush.h"
#include "ui/match.h"
#include "ui/route_editor.h"

typedef struct {
    Match match;
    Rush rush;        /* online, the hub's state and its map; it has no map while joining */
    int player_index; /* NO_PLAYER in a replay, before its owner joined */
    RouteEditor editor;
    int editor_map_index;
    int submitted_round_count; /* exceeds the round while the draft is submitted */

    uint32_t room_ticket; /* 0 unless the game is online */
    uint32_t room_version;
    bool is_result_saved;
} RushScene;

/* Generates the map of the state's round. On a new map, the draft is empty. */
void rush_scene_update_map(RushScene *scene);

static inline bool rush_scene_is_joining(const RushScene *scene)
{
    return scene->rush.map.bridge_count == 0;
}

/* Returns nullptr unless the player walks in this round. */
static inline const RushPlayer *rush_scene_get_walker(const RushScene *scene)
{
    const RushPlayer *players = scene->rush.state.players;
    bool is_playing = scene->player_index != NO_PLAYER && players[scene->player_index].is_playing;
    return is_playing ? &players[scene->player_index] : nullptr;
}

static inline bool rush_scene_is_editing(const RushScene *scene)
{
    return scene->rush.state.phase == RUSH_PLANNING && rush_scene_get_walker(scene);
}

#endif
