/* What all scenes share: keys, the menu, dialogs, the legend, plain terminals and idling. */
#include <stdlib.h>

#include "app/bindings.h"
#include "support/session.h"

static const Size SCREEN_SIZES[] = {{80, 24}, {120, 34}, {200, 55}};

/* From the first screen, each sequence reaches one view of a map. */
static const char *const MAP_VIEW_KEYS[] = {
    "", "a ", "a o", "p..", "p..n", "c>", "e", "eo", "t", "1", "2l", "3", "1g\r\r", "tnnn...",
};

static Session *create_session_with_keys(const char *map, const char *keys)
{
    Session *session = session_create(map);
    session_type_keys(session, keys);
    return session;
}

/* ---- Keys ---- */

static KeyMap get_active_keymap(const Session *session)
{
    const Dialog *dialog = dialog_stack_get_top(&session->context->dialogs);
    return dialog ? bindings_get_dialog_keymap(dialog)
                  : bindings_get_scene_keymap(scene_stack_get_top(&session->app.scenes),
                                              session->context);
}

/* The key that the help shows for a binding must not be taken by an earlier binding. */
static void assert_no_binding_is_shadowed(const char *keys)
{
    Session *session = create_session_with_keys(nullptr, keys);
    KeyMap keymap = get_active_keymap(session);
    for (const Binding *binding = keymap.bindings; binding < keymap.bindings + keymap.count;
         binding++)
        if (keymap_find_code(&keymap, binding->codes[0]) != binding)
            fail_msg("key %d is bound twice after '%s'", binding->codes[0], keys);
    assert_non_null(keymap_find_code(&keymap, CODE_INTERRUPT));
    session_destroy(session);
}

TEST(test_no_screen_binds_key_twice)
{
    static const char *const DIALOG_KEYS[] = {"?", "m", "M", "eS", "e q"};
    for (int i = 0; i < ARRAY_LENGTH(MAP_VIEW_KEYS); i++)
        assert_no_binding_is_shadowed(MAP_VIEW_KEYS[i]);
    for (int i = 0; i < ARRAY_LENGTH(DIALOG_KEYS); i++)
        assert_no_binding_is_shadowed(DIALOG_KEYS[i]);
}

TEST(test_first_screen_offers_and_starts_each_game)
{
    static const char *const CASES[][2] = {{"1", "race"}, {"2", "chase"}, {"3", "rush"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Session *session = session_create(nullptr);
        assert_screen_contains(session, message_format("%s %s", CASES[i][0], CASES[i][1]).text);
        session_type_keys(session, CASES[i][0]);
        assert_scene(session, CASES[i][1]);
        session_destroy(session);
    }
}

TEST(test_unbound_key_shows_hint_until_next_command)
{
    static const char *const CASES[][2] = {
        {"A", "Caps Lock"}, {"ф", "keyboard layout"}, {"%", "% does nothing here"}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Session *session = create_session_with_keys(nullptr, CASES[i][0]);
        assert_screen_contains(session, CASES[i][1]);
        session_type_keys(session, "l");
        assert_screen_not_contains(session, CASES[i][1]);
        session_destroy(session);
    }
}

TEST(test_every_map_view_shows_hint_for_unbound_key)
{
    for (int i = 0; i < ARRAY_LENGTH(MAP_VIEW_KEYS); i++) {
        Session *session = create_session_with_keys(nullptr, MAP_VIEW_KEYS[i]);
        session_type_keys(session, "Q");
        assert_screen_contains(session, "Caps Lock");
        session_destroy(session);
    }
}

/* ---- The menu, the help and the picker ---- */

TEST(test_menu_opens_every_scene_that_needs_no_server)
{
    static const char *const CASES[][2] = {
        {"race the planner", "race"}, {"today's race", "race"},
        {"today's chase", "chase"},   {"scores and replays", "scores"},
        {"compare two", "stepping"},  {"step through a search", "stepping"},
        {"edit the map", "editor"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Session *session = create_session_with_keys(nullptr, "m");
        session_click_text(session, CASES[i][0]);
        assert_scene(session, CASES[i][1]);
        assert_int_equal(session->context->dialogs.count, 0);
        session_destroy(session);
    }
}

TEST(test_help_forwards_keys_and_picker_opens_map)
{
    Session *session = create_session_with_keys(nullptr, "?");
    assert_screen_contains(session, "walk the straight line");
    session_type_keys(session, "m");
    session_click_text(session, "open a map");
    assert_screen_contains(session, "second-thoughts");
    session_type_keys(session, "k\r");
    assert_string_equal(session->workspace->world.name, "trap");
    session_type_keys(session, "RR");
    assert_int_equal(session->workspace->world.style, STYLE_MAZE);
    session_destroy(session);
}

static void enter_seed(Session *session, const char *text)
{
    session_type_keys(session, "m");
    session_click_text(session, "open a seed");
    session_type_keys(session, text);
    session_type_keys(session, "\r");
}

TEST(test_menu_opens_typed_seed_and_rejects_other_text)
{
    static const char *const INVALID_SEEDS[] = {"", "q", "-1", "12x", "4294967296"};
    Session *session = session_create("ford");
    enter_seed(session, "4821");
    assert_screen_contains(session, "seed 4821");
    for (int i = 0; i < ARRAY_LENGTH(INVALID_SEEDS); i++) {
        enter_seed(session, INVALID_SEEDS[i]);
        assert_screen_contains(session, "A seed is an integer");
        assert_int_equal(session->workspace->world.seed, 4821);
    }
    session_destroy(session);
}

TEST(test_display_menu_changes_capabilities)
{
    Session *session = create_session_with_keys(nullptr, "m");
    session_click_text(session, "colours: 256");
    assert_int_equal(session->canvas.capabilities.depth, COLORS_16);
    session_click_text(session, "characters: Unicode");
    assert_false(session->canvas.capabilities.is_unicode);
    assert_screen_contains(session, "characters: ASCII");
    session_destroy(session);
}

/* ---- The legend ---- */

/* Returns whether a row has `name`, then spaces, and then `cost` as a whole number. */
static bool has_legend_entry(const char *screen, const char *name, const char *cost)
{
    for (const char *match = screen; (match = strstr(match, name));) {
        match += strlen(name);
        match += strspn(match, " ");
        if (strncmp(match, cost, strlen(cost)) == 0 && !strchr("0123456789.", match[strlen(cost)]))
            return true;
    }
    return false;
}

static void assert_legend_shows_costs(Session *session)
{
    const char *screen = session_read_screen(session);
    if (has_legend_entry(screen, "open", "1") && has_legend_entry(screen, "water", "8"))
        return;
    fputs(screen, stderr);
    fail_msg("the legend lacks the cost of open land or water");
}

TEST(test_legend_shows_costs_in_every_view_size_and_zoom)
{
    constexpr int ZOOM_COUNT = 7;
    for (int i = 0; i < ARRAY_LENGTH(MAP_VIEW_KEYS); i++) {
        for (int j = 0; j < ARRAY_LENGTH(SCREEN_SIZES); j++) {
            Session *session = create_session_with_keys("ford", MAP_VIEW_KEYS[i]);
            session_resize_screen(session, SCREEN_SIZES[j]);
            for (int zoom = 0; zoom < ZOOM_COUNT; zoom++) {
                assert_legend_shows_costs(session);
                session_type_keys(session, "z");
            }
            session->context->capabilities = (TerminalCapabilities){COLORS_NONE, false};
            assert_legend_shows_costs(session);
            session_destroy(session);
        }
    }
}

TEST(test_legend_shows_costs_during_run_of_rush)
{
    Session *session = create_session_with_keys(nullptr, "3g\r");
    assert_legend_shows_costs(session);
    session_destroy(session);
}

TEST(test_legend_follows_rules)
{
    Session *session = create_session_with_keys("ford", "W");
    assert_true(has_legend_entry(session_read_screen(session), "water", "blocked"));
    session_type_keys(session, "Ww");
    Message cost = message_format("%g", session->workspace->grid.tile_costs[TERRAIN_WATER]);
    assert_string_not_equal(cost.text, "8");
    assert_true(has_legend_entry(session_read_screen(session), "water", cost.text));
    session_destroy(session);
}

TEST(test_legend_shows_range_of_numeric_costs)
{
    static const struct {
        const char *grid, *max_cost, *min_cost;
    } CASES[] = {{"2 5\n", "cost 5 ", " 2 "},
                 {"0.002 0.005\n", "cost 0.005 ", " 0.002 "},
                 {"20000 50000\n", "cost 5e+04 ", " 2e+04 "}};
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Session *session = session_create(nullptr);
        World world;
        assert_true(
            testing_read_world(&world, CASES[i].grid, strlen(CASES[i].grid), "costs", &(Error){}));
        scene_stack_clear(&session->app.scenes);
        workspace_load_world(session->workspace, &world, session->context->screen_size);
        session_open_scene(session, "explore", (SceneArguments){});
        assert_screen_contains(session, CASES[i].max_cost);
        assert_screen_contains(session, CASES[i].min_cost);
        session_destroy(session);
    }
}

/* ---- Plain terminals ---- */

/* A character with no ASCII equivalent becomes '?', which its Unicode frame does not have there. */
static void assert_ascii_frame_is_complete(Session *session)
{
    session->context->capabilities = (TerminalCapabilities){COLORS_NONE, true};
    Canvas unicode = {};
    app_render(&session->app, &unicode);
    session->context->capabilities.is_unicode = false;
    session_draw_frame(session);
    for (int i = 0; i < unicode.width * unicode.height; i++) {
        wchar_t character = session->canvas.cells[i].character;
        assert_in_range(character, ' ', '~');
        if (character == '?' && unicode.cells[i].character != '?')
            fail_msg("U+%04X has no ASCII equivalent", unicode.cells[i].character);
    }
    canvas_free(&unicode);
}

TEST(test_every_view_and_dialog_has_ascii_equivalent)
{
    static const char *const EXTRA_KEYS[] = {"", "zooo", "?", "m"};
    for (int i = 0; i < ARRAY_LENGTH(MAP_VIEW_KEYS); i++) {
        Session *session = create_session_with_keys("ford", MAP_VIEW_KEYS[i]);
        for (int j = 0; j < ARRAY_LENGTH(EXTRA_KEYS); j++) {
            session_type_keys(session, EXTRA_KEYS[j]);
            for (int k = 0; k < ARRAY_LENGTH(SCREEN_SIZES); k++) {
                session_resize_screen(session, SCREEN_SIZES[k]);
                assert_ascii_frame_is_complete(session);
            }
        }
        session_destroy(session);
    }
}

TEST(test_terrains_have_distinct_glyphs_without_color_or_unicode)
{
    static const char *const GLYPH_RUNS[] = {"^^^^", "::::", "~~~~", "####"};
    Session *session = session_create("trap");
    session->context->capabilities = (TerminalCapabilities){COLORS_NONE, false};
    session_type_keys(session, "a ");
    for (int i = 0; i < ARRAY_LENGTH(GLYPH_RUNS); i++)
        assert_screen_contains(session, GLYPH_RUNS[i]);
    session_destroy(session);
}

/* ---- Idling and resizing ---- */

static bool is_idle(const Session *session)
{
    return app_get_timeout_ms(&session->app) == APP_NO_TIMEOUT;
}

TEST(test_local_screen_stops_30_seconds_after_last_key)
{
    Session *session = session_create(nullptr);
    session_advance_time(session, 20'000);
    session_type_keys(session, "a");
    session_advance_time(session, 29'000);
    assert_false(is_idle(session));
    session_advance_time(session, 1000);
    assert_true(is_idle(session));
    session_destroy(session);
}

TEST(test_visitor_screen_stops_30_seconds_after_start)
{
    Session *session = session_create(nullptr);
    session->context->is_remote = true;
    session_advance_time(session, 29'000);
    session_type_keys(session, "l");
    assert_false(is_idle(session));
    session_advance_time(session, 1000);
    assert_true(is_idle(session));

    session_type_keys(session, "a");
    assert_false(is_idle(session));
    session_wait_until_idle(session);
    assert_true(is_idle(session));
    session_destroy(session);
}

TEST(test_idle_screen_is_unchanged_by_time_and_resizing)
{
    Session *session = create_session_with_keys(nullptr, "a");
    session_advance_time(session, APP_SCENERY_DURATION_MS);
    char *expected = strdup(session_read_screen(session));
    for (int side = 30; side > 0; side--) {
        session_resize_screen(session, (Size){side, side});
        session_advance_time(session, 100);
    }
    session_resize_screen(session, (Size){80, 24});
    assert_string_equal(session_read_screen(session), expected);
    free(expected);
    session_destroy(session);
}
