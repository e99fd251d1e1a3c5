/* Stepping through one search, the quiz, and the comparison of two searches. */
#include <stdlib.h>

#include "scenes/stepping/state.h"
#include "support/session.h"

static const char POND_MAP[] = "start 0,0\ntarget 4,0\n.~~~.\n.....\n";

TEST(test_each_step_is_explained_and_reversible)
{
    Session *session = session_create(POND_MAP);
    session_type_keys(session, "p.");
    assert_screen_contains(session, "0,0: the lowest f, g 0.00 + h 4.00 = 4.00");
    assert_screen_contains(session, "1,0  0,1");
    char *first_step_screen = strdup(session_read_screen(session));
    session_type_keys(session, "..");
    assert_screen_contains(session, "2,1: g 12.31 → 2.41");
    session_type_keys(session, ",,");
    assert_string_equal(session_read_screen(session), first_step_screen);
    session_type_keys(session, ">");
    assert_screen_contains(session, "It is the target.");
    assert_screen_contains(session, "A* found the cheapest route");
    session_type_keys(session, "<");
    assert_screen_contains(session, "nothing yet");
    free(first_step_screen);
    session_destroy(session);
}

TEST(test_inspected_cell_shows_its_status_costs_and_parent)
{
    Session *session = session_create(POND_MAP);
    session_type_keys(session, "p>jll");
    assert_screen_contains(session, "g  2.4←");
    session_type_keys(session, "z");
    assert_screen_contains(session, "2,1 open: interior · g 2.41 · h 2.24 · f 4.65 · parent 1,1");
    assert_screen_not_contains(session, "↙");
    session_type_keys(session, "ooo");
    assert_screen_contains(session, "↙");
    session_destroy(session);
}

TEST(test_quiz_counts_correct_answers)
{
    Session *session = session_create(POND_MAP);
    session_type_keys(session, "p.n");
    const Stepping *stepping = session_get_scene_state(session, "stepping");
    session_click_cell(session, CODE_CLICK, &stepping->pane.viewport, (Point){1, 0});
    assert_screen_contains(session, "1 of 1 right");
    session_click_cell(session, CODE_CLICK, &stepping->pane.viewport, (Point){0, 1});
    assert_screen_contains(session, "1 of 2 right");
    assert_int_equal(stepping_get_step(stepping), 3);
    session_type_keys(session, "\033");
    assert_false(stepping->is_quiz);
    session_type_keys(session, "\033");
    assert_scene(session, "explore");
    session_destroy(session);
}

TEST(test_quiz_accepts_priority_that_is_displayed_as_lowest)
{
    Session *session = session_create("ford");
    session_type_keys(session, "p...........nlljj\r");
    assert_screen_contains(session,
                           "Close enough: 13,15 had 20.53. 11,15 had the lowest f, 20.52.");
    assert_screen_contains(session, "1 of 1 right");
    session_destroy(session);
}

TEST(test_compared_searches_advance_together_and_end_in_table)
{
    Session *session = session_create("ford");
    session_type_keys(session, "c");
    const Stepping *stepping = session_get_scene_state(session, "stepping");
    const Playback *sides = stepping->session.sides;
    session_advance_time(session, 500);
    assert_in_range(playback_get_step(&sides[0]), 10, 200);
    assert_int_equal(playback_get_step(&sides[0]), playback_get_step(&sides[1]));
    session_type_keys(session, "g\tb");
    session_wait_until_idle(session);
    assert_screen_contains(session, "Greedy euclid");
    assert_screen_contains(session, "83.41 +54.96");
    assert_screen_contains(session, "76.41 +47.96");
    session_destroy(session);
}
