#include "ui/search_session.h"

void search_session_free(SearchSession *session)
{
    for (int side = 0; side < SEARCH_SESSION_MAX_SIDES; side++)
        playback_free(&session->sides[side]);
    playback_free(&session->reference);
}

void search_session_clear(SearchSession *session)
{
    for (int side = 0; side < SEARCH_SESSION_MAX_SIDES; side++)
        playback_clear(&session->sides[side]);
    playback_clear(&session->reference);
}

static PlaybackQuery make_query(Workspace *workspace, SearchConfig config)
{
    return (PlaybackQuery){.grid = &workspace->grid,
                           .landmarks = &workspace->landmarks,
                           .config = config,
                           .from = workspace->world.start,
                           .to = workspace->world.target};
}

void search_session_start_side(SearchSession *session, int side, SearchConfig config,
                               bool keeps_history)
{
    PlaybackQuery query = make_query(session->workspace, config);
    query.keep_history = keeps_history;
    query.keep_order = session->workspace->overlay == OVERLAY_ORDER;
    playback_start(&session->sides[side], &query);
}

void search_session_start_reference(SearchSession *session, SearchConfig config)
{
    PlaybackQuery query = make_query(session->workspace, config);
    playback_start(&session->reference, &query);
    session->reference.target_step = PLAYBACK_LAST_STEP;
}

SearchSnapshot search_session_get_snapshot(const SearchSession *session, int side)
{
    return snapshot_from_playback(&session->sides[side]);
}

static bool has_reference_tasks(const SearchSession *session)
{
    SearchSnapshot first_side = search_session_get_snapshot(session, 0);
    return playback_has_work(&session->reference) && !snapshot_is_running(&first_side);
}

bool search_session_has_tasks(const SearchSession *session)
{
    return playback_has_work(&session->sides[0]) || playback_has_work(&session->sides[1]) ||
           has_reference_tasks(session);
}

bool search_session_run_tasks(SearchSession *session, size_t budget)
{
    for (int side = 0;
         side < SEARCH_SESSION_MAX_SIDES && session->workspace->overlay == OVERLAY_ORDER; side++)
        playback_keep_order(&session->sides[side]);
    size_t second_budget = playback_has_work(&session->sides[1]) ? budget / 2 : 0;
    size_t remaining_budget = playback_run_slice(&session->sides[0], budget - second_budget);
    remaining_budget += playback_run_slice(&session->sides[1], second_budget);
    if (has_reference_tasks(session))
        playback_run_slice(&session->reference, remaining_budget);
    return search_session_has_tasks(session);
}

double search_session_get_best_cost(const SearchSession *session)
{
    const Playback *playbacks[] = {&session->sides[0], &session->sides[1], &session->reference};
    for (int i = 0; i < ARRAY_LENGTH(playbacks); i++) {
        SearchSnapshot search = snapshot_from_playback(playbacks[i]);
        if (snapshot_is_finished(&search) &&
            search_config_is_optimal(search.config, &search.grid->rules))
            return search.cost;
    }
    return NAN;
}
