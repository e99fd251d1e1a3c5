#include "scenes/stepping/transfer.h"

#include "scenes/stepping/state.h"
#include "ui/view_transfer.h"

void stepping_transfer_view(Codec *codec, void *state)
{
    Stepping *stepping = state;
    codec_transfer_int(codec, &stepping->side_count, 1, SEARCH_SESSION_MAX_SIDES);
    codec_transfer_int(codec, &stepping->selected_side, 0, stepping->side_count - 1);
    stepping->pane.allows_close_up = stepping->side_count == 1;
    view_transfer_pane(codec, &stepping->pane);

    view_transfer_searches(codec, &stepping->session, true);
    for (int side = 0; side < stepping->side_count; side++)
        codec_require(codec, !playback_is_idle(&stepping->session.sides[side]));

    codec_transfer_bool(codec, &stepping->is_playing);
    codec_transfer_int(codec, &stepping->steps_per_second, 1, INT32_MAX);
    codec_transfer_bool(codec, &stepping->is_quiz);
    codec_transfer_int(codec, &stepping->answer_count, 0, INT32_MAX);
    codec_transfer_int(codec, &stepping->correct_answer_count, 0, stepping->answer_count);
}
