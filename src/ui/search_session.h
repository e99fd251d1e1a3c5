/* The searches that a scene runs on the workspace's query, a slice at a time. */
#ifndef BAYOU_UI_SEARCH_SESSION_H
#define BAYOU_UI_SEARCH_SESSION_H

#include "ui/workspace.h"

constexpr int SEARCH_SESSION_MAX_SIDES = 2;

/* With `workspace` set, a zeroed SearchSession is idle. */
typedef struct {
    Workspace *workspace;
    Playback sides[SEARCH_SESSION_MAX_SIDES]; /* the ones on the screen */
    Playback reference; /* runs after the first side, to be compared with it */
} SearchSession;

void search_session_free(SearchSession *session);
void search_session_clear(SearchSession *session);

/* The side starts at step 0, and advances toward its `target_step`. */
void search_session_start_side(SearchSession *session, int side, SearchConfig config,
                               bool keeps_history);
void search_session_start_reference(SearchSession *session, SearchConfig config);

bool search_session_has_tasks(const SearchSession *session);

/* Divides about `budget` expansions among the searches. Returns whether work remains. */
bool search_session_run_tasks(SearchSession *session, size_t budget);

SearchSnapshot search_session_get_snapshot(const SearchSession *session, int side);

/* Returns NAN until an optimal search has finished. */
double search_session_get_best_cost(const SearchSession *session);

#endif
