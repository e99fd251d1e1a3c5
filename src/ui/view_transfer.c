#include "ui/view_transfer.h"

#include "sim/route_transfer.h"

constexpr size_t SEARCH_BUDGET = 1 << 16;

void view_transfer_config(Codec *codec, SearchConfig *config)
{
    CODEC_TRANSFER(codec, config->algorithm, 0, ALGORITHM_COUNT - 1);
    CODEC_TRANSFER(codec, config->heuristic, 0, HEURISTIC_COUNT - 1);
    codec_transfer_double(codec, &config->weight, 0, MAX_HEURISTIC_WEIGHT);
}

void view_transfer_error(Codec *codec, Error *error)
{
    codec_transfer_text(codec, error->message, sizeof error->message);
    if (codec->is_reading)
        error->code = error->message[0] ? ERROR_SYSTEM : ERROR_NONE;
}

void view_transfer_pane(Codec *codec, MapPane *pane)
{
    map_transfer_cell(codec, pane->map, &pane->cursor);
    map_transfer_cell(codec, pane->map, &pane->focus);
    codec_transfer_int(codec, &pane->zoom, -MAP_MAX_SIDE,
                       pane->allows_close_up ? ZOOM_CLOSE_UP : VIEWPORT_MAX_SCALE);
}

void view_transfer_cursor_pane(Codec *codec, MapPane *pane)
{
    view_transfer_pane(codec, pane);
    if (codec->is_reading)
        pane->focus = pane->cursor;
}

/* ---- Searches ---- */

static bool has_query(const Playback *playback, const World *world, SearchConfig config)
{
    const Planner *planner = &playback->planner;
    return !playback_is_idle(playback) && point_equals(planner->from, world->start) &&
           point_equals(planner->to, world->target) &&
           planner->config.algorithm == config.algorithm &&
           planner->config.heuristic == config.heuristic && planner->config.weight == config.weight;
}

/* Returns whether a reader must start `playback` with `*config`. */
static bool transfer_query(Codec *codec, Playback *playback, const World *world,
                           SearchConfig *config)
{
    bool is_idle = playback_is_idle(playback);
    codec_transfer_bool(codec, &is_idle);
    if (is_idle) {
        if (codec->is_reading)
            playback_clear(playback);
        return false;
    }
    *config = playback->planner.config;
    view_transfer_config(codec, config);
    return codec->is_reading && !has_query(playback, world, *config);
}

void view_transfer_searches(Codec *codec, SearchSession *session, bool keeps_history)
{
    Workspace *workspace = session->workspace;
    if (codec->is_reading && workspace->searched_revision != workspace->grid.revision) {
        workspace->searched_revision = workspace->grid.revision;
        search_session_clear(session);
    }

    SearchConfig config;
    for (int side = 0; side < SEARCH_SESSION_MAX_SIDES; side++) {
        Playback *playback = &session->sides[side];
        if (transfer_query(codec, playback, &workspace->world, &config))
            search_session_start_side(session, side, config, keeps_history);
        static_assert(PLAYBACK_LAST_STEP == (size_t)-1);
        CODEC_TRANSFER(codec, playback->target_step, -1, INT32_MAX);
    }
    if (transfer_query(codec, &session->reference, &workspace->world, &config))
        search_session_start_reference(session, config);

    while (codec->is_reading && !codec->has_failed &&
           search_session_run_tasks(session, SEARCH_BUDGET))
        continue;
}

/* ---- Walkers and games ---- */

void view_transfer_walker_position(Codec *codec, Walker *walker, const Map *map)
{
    map_transfer_cell(codec, map, &walker->cell);
    map_transfer_cell(codec, map, &walker->previous_cell);
    CODEC_TRANSFER(codec, walker->heading, 0, DIRECTION_COUNT - 1);
}

void view_transfer_walker(Codec *codec, Walker *walker, const Grid *grid)
{
    view_transfer_walker_position(codec, walker, grid->map);
    CODEC_TRANSFER(codec, walker->path_index, 0, (int64_t)path_count_steps(&walker->path));
    if (!walker_is_moving(walker))
        return;
    const Point *step = &walker->path.cells[walker->path_index];
    codec_require(codec, point_equals(walker->cell, step[0]));
    codec_transfer_double(codec, &walker->elapsed_cost, 0,
                          grid_get_step_cost(grid, step[0], step[1]));
}

void view_transfer_match(Codec *codec, Match *match)
{
    CODEC_TRANSFER(codec, match->record.id, INT64_MIN, INT64_MAX);
    codec_transfer_uint32(codec, &match->record.seed);
    codec_transfer_bool(codec, &match->record.is_daily);
    codec_transfer_bool(codec, &match->is_practice);
    codec_transfer_bool(codec, &match->is_paused);
    codec_transfer_bool(codec, &match->is_replay);
    codec_transfer_text(codec, match->player_name, sizeof match->player_name);
    view_transfer_error(codec, &match->context->store_error);
}

void view_transfer_route_editor(Codec *codec, RouteEditor *editor)
{
    route_transfer(codec, &editor->route);
    view_transfer_cursor_pane(codec, &editor->pane);
}
