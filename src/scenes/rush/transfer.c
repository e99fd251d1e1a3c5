#include "scenes/rush/transfer.h"

#include "scenes/rush/state.h"
#include "ui/view_transfer.h"

/* rush_transfer_state() omits the secret drafts, so watchers see only the presenter's. */
void rush_transfer_view(Codec *codec, void *state)
{
    RushScene *scene = state;
    bool is_joining = rush_scene_is_joining(scene);
    codec_transfer_bool(codec, &is_joining);
    if (is_joining) {
        if (codec->is_reading)
            rush_map_free(&scene->rush.map);
        return;
    }
    view_transfer_match(codec, &scene->match);
    rush_transfer_state(codec, &scene->rush.state);
    if (codec->is_reading)
        rush_scene_update_map(scene);
    codec_transfer_int(codec, &scene->player_index, NO_PLAYER, RUSH_MAX_HUMANS - 1);
    view_transfer_route_editor(codec, &scene->editor);
}
