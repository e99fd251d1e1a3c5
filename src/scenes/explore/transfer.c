#include "scenes/explore/transfer.h"

#include "scenes/explore/state.h"
#include "ui/view_transfer.h"

/* A path can be longer than a frame, so a reader derives it as the presenter did. */
static void rebuild_path(Explore *explore, bool has_path)
{
    const Workspace *workspace = &explore->context->workspace;
    Walker *walker = &explore->walker;
    walker_clear_path(walker);
    if (explore->is_straight_line) {
        path_append_cell(&walker->path, workspace->world.start);
        path_append_line(&walker->path, &workspace->grid, workspace->world.target);
    } else if (has_path) {
        walker_follow_path(walker, &explore->session.sides[0].planner.path);
    }
}

void explore_transfer_view(Codec *codec, void *state)
{
    Explore *explore = state;
    view_transfer_pane(codec, &explore->pane);
    view_transfer_searches(codec, &explore->session, false);
    CODEC_TRANSFER(codec, explore->phase, EXPLORE_IDLE, EXPLORE_ARRIVING);
    codec_transfer_bool(codec, &explore->is_straight_line);

    bool has_path = explore->walker.path.count > 0;
    codec_transfer_bool(codec, &has_path);
    if (codec->is_reading)
        rebuild_path(explore, has_path);
    view_transfer_walker(codec, &explore->walker, &explore->context->workspace.grid);
}
