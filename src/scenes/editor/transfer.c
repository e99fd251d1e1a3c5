#include "scenes/editor/transfer.h"

#include "scenes/editor/state.h"
#include "ui/view_transfer.h"

void editor_transfer_view(Codec *codec, void *state)
{
    Editor *editor = state;
    view_transfer_cursor_pane(codec, &editor->pane);
    view_transfer_searches(codec, &editor->session, false);
    codec_require(codec, !playback_is_idle(&editor->session.sides[0]));
    CODEC_TRANSFER(codec, editor->brush_terrain, 0, TERRAIN_COUNT - 1);
    codec_transfer_int(codec, &editor->brush_radius, 0, EDITOR_MAX_BRUSH_RADIUS);
    codec_transfer_bool(codec, &editor->is_pen_down);
}
