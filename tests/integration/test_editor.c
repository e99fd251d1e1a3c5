/* The editor, played through its keys. */
#include "scenes/explore/state.h"
#include "support/session.h"

static const char OPEN_MAP[] =
    "start 0,2\ntarget 6,2\n.......\n.......\n.......\n.......\n.......\n";

static uint32_t count_tiles(const Session *session, Terrain terrain)
{
    return session->workspace->world.map.tile_counts[terrain];
}

static bool has_unsaved_changes(const Session *session)
{
    return edit_history_has_unsaved_changes(&session->workspace->history);
}

/* Returns a session in the editor, with one water cell that is not saved. */
static Session *create_edited_session()
{
    Session *session = session_create(OPEN_MAP);
    session_type_keys(session, "e ");
    assert_int_equal(count_tiles(session, TERRAIN_WATER), 1);
    return session;
}

TEST(test_route_follows_each_stroke_and_each_undo)
{
    Session *session = session_create(OPEN_MAP);
    session_type_keys(session, "e");
    assert_screen_contains(session, "cost 6.00");
    session_type_keys(session, "hhh5 ");
    assert_screen_contains(session, "cost 6.83");
    session_type_keys(session, "KpJp");
    assert_screen_contains(session, "cost none");
    assert_screen_contains(session, "No path: the target 6,2 is cut off");
    assert_screen_contains(session, "S save");
    session_type_keys(session, "u");
    assert_screen_contains(session, "cost 6.83");
    session_type_keys(session, "s");
    assert_point(session->workspace->world.start, 3, 4);
    session_type_keys(session, "uu");
    assert_screen_contains(session, "cost 6.00");
    session_type_keys(session, "u");
    assert_screen_contains(session, "nothing to undo");
    session_destroy(session);
}

TEST(test_drag_paints_unbroken_line_with_brush)
{
    /* The editor's state is private, but it has the layout of the first screen. */
    Session *session = session_create(OPEN_MAP);
    Viewport viewport = ((Explore *)session_get_scene_state(session, "explore"))->pane.viewport;
    session_type_keys(session, "e2");
    session_click_cell(session, CODE_CLICK, &viewport, (Point){0, 0});
    session_click_cell(session, CODE_DRAG, &viewport, (Point){6, 0});
    assert_int_equal(count_tiles(session, TERRAIN_FOREST), 7);
    session_type_keys(session, "ubjjhh ");
    assert_int_equal(count_tiles(session, TERRAIN_FOREST), 9);
    session_destroy(session);
}

TEST(test_typed_cost_is_validated_and_can_be_undone)
{
    Session *session = session_create(OPEN_MAP);
    session_type_keys(session, "e1cq\r");
    assert_screen_contains(session, "'q' is not a cost");
    session_type_keys(session, "2.x\1775\r");
    assert_screen_contains(session, "cost 15.00");
    session_type_keys(session, "u");
    assert_screen_contains(session, "cost 6.00");
    session_destroy(session);
}

TEST(test_toggling_diagonals_is_unsaved_change_that_can_be_undone)
{
    Session *session = session_create(OPEN_MAP);
    session_type_keys(session, "eKtd");
    assert_screen_contains(session, "cost 8.00");
    session_type_keys(session, "Smap\rd");
    assert_screen_contains(session, "cost 6.83");
    assert_true(has_unsaved_changes(session));
    session_type_keys(session, "u");
    assert_screen_contains(session, "cost 8.00");
    assert_false(has_unsaved_changes(session));
    session_destroy(session);
}

TEST(test_unsaved_changes_are_discarded_only_after_confirmation)
{
    static const char *const DISCARDING_KEYS[] = {"r", "R", "q", "\003", "t", "M\r"};
    Session *session = create_edited_session();
    session_type_keys(session, "\033");
    for (int i = 0; i < ARRAY_LENGTH(DISCARDING_KEYS); i++) {
        session_type_keys(session, DISCARDING_KEYS[i]);
        assert_screen_contains(session, "not saved");
        session_type_keys(session, i % 2 ? "n" : "\033");
        assert_false(session->app.has_quit);
        assert_int_equal(count_tiles(session, TERRAIN_WATER), 1);
    }
    session_type_keys(session, "qy");
    assert_true(session->app.has_quit);
    session_destroy(session);
}

TEST(test_bracketed_paste_runs_no_command_and_answers_no_question)
{
    Session *session = create_edited_session();
    session_paste_text(session, "try\r\033qy\003");
    assert_screen_contains(session, "Pasted text is ignored");
    assert_point(session->workspace->world.target, 6, 2);
    session_type_keys(session, "r");
    session_paste_text(session, "y");
    assert_screen_contains(session, "not saved");
    session_type_keys(session, "nm");
    session_paste_text(session, "try\r");
    assert_scene(session, "editor");
    assert_false(session->app.has_quit);
    assert_int_equal(count_tiles(session, TERRAIN_WATER), 1);
    session_destroy(session);
}

/* Without bracketed paste, the keys of a paste arrive with no frame between them. */
TEST(test_unbracketed_paste_does_not_discard_map)
{
    static const char *const TEXTS[] = {"try", "\033try", "Ruby", "query"};
    for (int i = 0; i < ARRAY_LENGTH(TEXTS); i++) {
        Session *session = create_edited_session();
        for (const char *key = TEXTS[i]; *key; key++)
            app_handle_key(&session->app, (Key){.code = *key});
        assert_screen_contains(session, "not saved");
        assert_false(session->app.has_quit);
        assert_int_equal(count_tiles(session, TERRAIN_WATER), 1);
        session_destroy(session);
    }
}

TEST(test_prompt_accepts_pasted_text_but_not_its_newline)
{
    Session *session = create_edited_session();
    session_type_keys(session, "S");
    assert_screen_contains(session, "Save the map");
    session_paste_text(session, "café.txté\r");
    assert_int_equal(session->map_save_count, 0);
    session_type_keys(session, "\177\r");
    assert_string_equal(session->workspace->saved_path, "café.txt");
    session_destroy(session);
}

TEST(test_one_yes_answers_one_question)
{
    Session *session = create_edited_session();
    session_type_keys(session, "\0331g\rq");
    assert_screen_contains(session, "Leave the race?");
    session_type_keys(session, "y");
    assert_screen_contains(session, "not saved");
    assert_false(session->app.has_quit);
    session_type_keys(session, "n");
    assert_scene(session, "race");
    session_type_keys(session, "qyy");
    assert_true(session->app.has_quit);
    session_destroy(session);
}

TEST(test_save_confirms_overwrite_and_failure_keeps_changes)
{
    Session *session = create_edited_session();
    session_type_keys(session, "S" SESSION_UNWRITABLE_PATH "\r");
    assert_screen_contains(session, "No space left");
    session_type_keys(session, "\033S\r");
    assert_screen_contains(session, "A file needs a name");
    session_type_keys(session, SESSION_EXISTING_PATH "\r");
    assert_screen_contains(session, SESSION_EXISTING_PATH " exists. Overwrite it?");
    session_type_keys(session, "n");
    assert_true(has_unsaved_changes(session));
    assert_int_equal(session->map_save_count, 0);
    session_type_keys(session, "S" SESSION_EXISTING_PATH "\ry");
    assert_screen_contains(session, "Saved as " SESSION_EXISTING_PATH ".");
    session_type_keys(session, "q");
    assert_true(session->app.has_quit);
    session_destroy(session);
}

TEST(test_undo_detects_saved_revision)
{
    Session *session = create_edited_session();
    session_type_keys(session, "Wu");
    assert_true(has_unsaved_changes(session) && count_tiles(session, TERRAIN_WATER) == 1);
    assert_close(session->workspace->grid.tile_costs[TERRAIN_WATER], 8);
    session_type_keys(session, "u");
    assert_false(has_unsaved_changes(session));
    session_type_keys(session, "wpStypo\025new\r");
    assert_screen_contains(session, "Saved as new. For these costs, open it with --walker");
    session_type_keys(session, "hu");
    assert_true(!has_unsaved_changes(session) && count_tiles(session, TERRAIN_WATER) == 1);
    session_type_keys(session, "u h u");
    assert_true(has_unsaved_changes(session));
    session_destroy(session);
}

TEST(test_visitor_edits_but_cannot_save)
{
    Session *session = create_edited_session();
    session->context->platform.save_map = nullptr;
    session_type_keys(session, "S");
    assert_screen_contains(session, "Visitors cannot save");
    session_destroy(session);
}

/* ---- The limits of the undo log ---- */

/* Logs strokes that each change `stroke_size` cells, and returns how many can then be undone. */
static size_t count_undoable_strokes(size_t stroke_count, int stroke_size)
{
    World world;
    world_init(&world);
    map_init_filled(&world.map, (Size){stroke_size, 1}, TERRAIN_OPEN);
    EditHistory history = {};
    for (size_t i = 0; i < stroke_count; i++) {
        edit_history_close_stroke(&history);
        for (int x = 0; x < stroke_size; x++)
            edit_history_set_tile(&history, &world, (Point){x, 0},
                                  i % 2 ? TERRAIN_OPEN : TERRAIN_WATER);
    }
    size_t undo_count = 0;
    while (edit_history_undo_stroke(&history, &world, &(RowRange){})) {
        undo_count++;
        assert_int_equal(world.map.tile_counts[TERRAIN_WATER],
                         (stroke_count - undo_count) % 2 ? stroke_size : 0);
    }
    assert_int_equal(edit_history_has_unsaved_changes(&history), undo_count < stroke_count);
    edit_history_free(&history);
    world_free(&world);
    return undo_count;
}

TEST(test_full_undo_log_drops_only_oldest_whole_strokes)
{
    constexpr int LARGE_STROKE_SIZE = 777;
    constexpr size_t MAX_LARGE_STROKES = EDIT_HISTORY_MAX_CHANGES / LARGE_STROKE_SIZE;
    assert_int_equal(count_undoable_strokes(EDIT_HISTORY_MAX_STROKES, 1), EDIT_HISTORY_MAX_STROKES);
    assert_in_range(count_undoable_strokes(2 * EDIT_HISTORY_MAX_STROKES, 1),
                    EDIT_HISTORY_MAX_STROKES, 2 * EDIT_HISTORY_MAX_STROKES - 1);
    assert_in_range(count_undoable_strokes(2 * MAX_LARGE_STROKES, LARGE_STROKE_SIZE),
                    MAX_LARGE_STROKES, 2 * MAX_LARGE_STROKES - 1);
}

TEST(test_endless_stroke_keeps_undo_log_bounded)
{
    World world;
    world_init(&world);
    map_init_filled(&world.map, (Size){1, 1}, TERRAIN_OPEN);
    EditHistory history = {};
    for (size_t i = 0; i < 3 * EDIT_HISTORY_MAX_CHANGES; i++)
        edit_history_set_tile(&history, &world, (Point){0, 0},
                              i % 2 ? TERRAIN_OPEN : TERRAIN_WATER);
    assert_in_range(history.change_count, EDIT_HISTORY_MAX_CHANGES / 2,
                    2 * EDIT_HISTORY_MAX_CHANGES);
    edit_history_free(&history);
    world_free(&world);
}
