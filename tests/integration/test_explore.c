/* The first screen, played through its keys. */
#include <stdlib.h>

#include "map/generator.h"
#include "scenes/explore/state.h"
#include "support/session.h"
#include "ui/frame.h"

static const char POND_MAP[] = "start 0,0\ntarget 4,0\n.~~~.\n.....\n";

constexpr Size LARGE_MAP_SIZE = {1500, 1000};

static Explore *get_explore(const Session *session)
{
    return session_get_scene_state(session, "explore");
}

static SearchSnapshot get_search(const Session *session)
{
    return search_session_get_snapshot(&get_explore(session)->session, 0);
}

TEST(test_search_is_animated_and_then_walker_arrives)
{
    Session *session = session_create("ford");
    const Explore *explore = get_explore(session);
    session_type_keys(session, "u");
    session_advance_time(session, 300);
    assert_in_range(get_search(session).expanded_count, 10, 400);
    assert_screen_contains(session, "UCS is searching");
    session_advance_time(session, 700);
    assert_screen_contains(session, "UCS · cost 28.46 · 511 expanded");
    assert_true(walker_is_moving(&explore->walker));
    session_wait_until_idle(session);
    assert_point(explore->walker.cell, 30, 13);

    session_resize_screen(session, (Size){160, 36});
    session_type_keys(session, "a ");
    assert_screen_contains(session, "cost 28.46 · 138 expanded");
    assert_screen_contains(session, "A* did 72% less work");
    session_destroy(session);
}

TEST(test_search_during_walk_starts_at_walker_cell)
{
    Session *session = session_create("ford");
    session_type_keys(session, "a ");
    session_advance_time(session, 1000);
    Point walker_cell = get_explore(session)->walker.cell;
    assert_false(point_equals(walker_cell, session->workspace->world.start));
    session_type_keys(session, "Ku ");
    const Path *path = get_search(session).path;
    assert_true(point_equals(path->cells[0], walker_cell));
    assert_point(path_get_last_cell(path), 30, 5);
    session_destroy(session);
}

TEST(test_walker_is_slower_on_costly_terrain)
{
    Session *session = session_create(POND_MAP);
    session_type_keys(session, "s");
    assert_screen_contains(session, "cost 25.00");
    session_advance_time(session, 600);
    assert_point(get_explore(session)->walker.cell, 1, 0);
    session_destroy(session);
}

TEST(test_keys_change_rules_and_search)
{
    static const char *const CASES[][2] = {
        {"a ", "cost 4.83"},
        {"wa ", "cost 3.00"},
        {"da ", "cost 6.00"},
        {"Wa ", "cost 6.00"},
        {"WWa ", "cost 4.83"},
        {"Wha ", "No path: the target 3,0 is blocked (water)"},
        {"g ", "Greedy missed the cheapest route, 4.83, by 20.17"},
        {"xxya ", "A* x2 octile"},
    };
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        Session *session = session_create(POND_MAP);
        session_type_keys(session, CASES[i][0]);
        assert_screen_contains(session, CASES[i][1]);
        session_destroy(session);
    }
}

TEST(test_click_searches_to_cell_under_mouse)
{
    Session *session = session_create("ford");
    const Viewport *viewport = &get_explore(session)->pane.viewport;
    session_resize_screen(session, (Size){600, 30});
    assert_true(viewport->area.x > 223);
    session_click_cell(session, CODE_CLICK, viewport, (Point){30, 3});
    assert_point(session->workspace->world.target, 30, 3);
    assert_screen_contains(session, "UCS ·");
    session_click_cell(session, CODE_RIGHT_CLICK, viewport, (Point){31, 4});
    assert_point(session->workspace->world.target, 31, 4);
    assert_screen_contains(session, "A* euclid ·");
    session_destroy(session);
}

static Session *create_session_on_seed(uint32_t seed, Size map_size)
{
    Session *session = session_create(nullptr);
    session->app.map_loader.fixed_size = map_size;
    Command command = {.action = ACTION_OPEN_SEED};
    text_format(command.text, sizeof command.text, "%u", seed);
    app_execute_command(&session->app, command);
    session_wait_until_idle(session);
    return session;
}

TEST(test_map_one_row_too_tall_scrolls_and_zooms_out_to_whole_map)
{
    Session *session = create_session_on_seed(3, (Size){40, 21});
    const Viewport *viewport = &get_explore(session)->pane.viewport;
    session_draw_frame(session);
    assert_int_equal(viewport->cell_size, 2);
    session_type_keys(session, "z");
    assert_true(viewport_shows_cell(viewport, (Point){0, 0}));
    assert_true(viewport_shows_cell(viewport, (Point){39, 20}));
    session_destroy(session);
}

TEST(test_large_map_scrolls_zooms_and_shows_figures_at_80x24)
{
    Session *session = create_session_on_seed(UINT32_MAX, (Size){600, 500});
    const Explore *explore = get_explore(session);
    const Viewport *viewport = &explore->pane.viewport;
    session_type_keys(session, "LLLLLLLLyyxa ");
    session_advance_time(session, 5000);
    assert_true(viewport_shows_cell(viewport, explore->walker.cell));
    SearchSnapshot search = get_search(session);
    assert_screen_contains(
        session,
        message_format("cost %.2f · %zu expanded", search.cost, search.expanded_count).text);
    assert_screen_contains(session, "seed 4294967295");
    session_type_keys(session, "L");
    assert_true(viewport_shows_cell(viewport, explore->pane.cursor));
    assert_false(viewport_shows_cell(viewport, (Point){0, 0}) &&
                 viewport_shows_cell(viewport, (Point){599, 499}));
    session_type_keys(session, "z");
    assert_true(viewport_shows_cell(viewport, (Point){0, 0}));
    assert_true(viewport_shows_cell(viewport, (Point){599, 499}));
    session_destroy(session);
}

TEST(test_landmark_preparation_shows_progress_and_can_be_canceled)
{
    Session *session = create_session_on_seed(1, (Size){600, 500});
    session_type_keys(session, "yy");
    session_press_key(session, (Key){.code = 'a'});
    assert_screen_contains(session, "Preparing the search");
    session_press_key(session, (Key){.code = CODE_ESCAPE});
    assert_false(app_run_tasks(&session->app, 1));
    assert_false(landmarks_are_ready(&session->workspace->landmarks));
    session_destroy(session);
}

TEST(test_default_target_on_scrolling_map_is_visible_and_distant)
{
    const Size screen_size = {80, 24};
    const Size visible_size = frame_get_default_map_size(screen_size);
    for (uint32_t seed = 0; seed < 150; seed++) {
        World world;
        world_init(&world);
        generator_create_world(&world, seed % STYLE_COUNT, seed, (Size){300, 200});
        world.has_target = false;
        Workspace workspace = {};
        workspace_load_world(&workspace, &world, screen_size);
        Point start = workspace.world.start;
        Point target = workspace.world.target;
        assert_in_range(abs(target.x - start.x), visible_size.width / 4, visible_size.width / 2);
        assert_in_range(abs(target.y - start.y), 0, visible_size.height / 2);
        assert_int_not_equal(map_get_tile(&workspace.world.map, target), TERRAIN_ROCK);
        workspace_free(&workspace);
    }
}

static Session *start_generating_large_map()
{
    Session *session = session_create(nullptr);
    session->app.map_loader.fixed_size = LARGE_MAP_SIZE;
    session_press_key(session, (Key){.code = 'r'});
    assert_true(map_loader_is_generating(&session->app.map_loader));
    assert_contains(session->context->status_message.text, "Making a new map");
    return session;
}

TEST(test_canceling_generation_keeps_previous_map)
{
    Session *session = start_generating_large_map();
    session_press_key(session, (Key){.code = CODE_ESCAPE});
    assert_false(app_run_tasks(&session->app, 1));
    assert_screen_contains(session, "The new map is cancelled.");
    assert_int_equal(session->workspace->world.seed, 1);
    assert_true(session->workspace->world.map.width < LARGE_MAP_SIZE.width);
    session_destroy(session);
}

TEST(test_map_generated_over_frames_equals_map_of_its_seed)
{
    Session *session = start_generating_large_map();
    session_wait_until_idle(session);
    assert_string_equal(session->context->status_message.text, "");
    const World *actual = &session->workspace->world;
    World expected;
    world_init(&expected);
    generator_create_world(&expected, STYLE_LANDSCAPE, actual->seed, LARGE_MAP_SIZE);
    size_t index_count = map_get_index_count(&expected.map);
    assert_int_equal(map_get_index_count(&actual->map), index_count);
    assert_memory_equal(actual->map.tiles, expected.map.tiles, index_count * sizeof(Tile));
    world_free(&expected);
    session_destroy(session);
}

TEST(test_key_typed_during_generation_applies_to_new_map)
{
    Session *session = start_generating_large_map();
    session_type_keys(session, "a ");
    assert_int_equal(session->workspace->world.map.width, LARGE_MAP_SIZE.width);
    assert_int_equal(get_search(session).status, PLAN_FOUND);
    session_destroy(session);
}
