/* Each lesson, followed as its text says, shows what its text claims. */
#include "render/label.h"
#include "scenes/explore/state.h"
#include "scenes/stepping/state.h"
#include "support/session.h"
#include "ui/lessons.h"

typedef struct {
    double cost;
    size_t step_count, expanded_count, water_cell_count;
} Trip;

/* Goes through the tour up to the lesson whose title starts with `title`. */
static Session *open_lesson(const char *title)
{
    Session *session = session_create(nullptr);
    session_type_keys(session, "t");
    for (int i = 0; strncmp(LESSONS[i].title, title, strlen(title)) != 0; i++) {
        assert_true(i + 1 < LESSON_COUNT);
        session_type_keys(session, "n");
    }
    assert_screen_contains(session, title);
    return session;
}

static SearchSnapshot get_search(const Session *session)
{
    const Explore *explore = session_get_scene_state(session, "explore");
    return search_session_get_snapshot(&explore->session, 0);
}

static Trip run_trip(Session *session, const char *keys)
{
    const Explore *explore = session_get_scene_state(session, "explore");
    const Workspace *workspace = session->workspace;
    session_type_keys(session, keys);
    session_wait_until_idle(session);
    const Path *path = &explore->walker.path;
    assert_true(point_equals(path_get_last_cell(path), workspace->world.target));
    Trip trip = {path_compute_cost(path, &workspace->grid), path_count_steps(path),
                 get_search(session).expanded_count, 0};
    for (size_t i = 0; i < path->count; i++)
        trip.water_cell_count +=
            map_get_tile(&workspace->world.map, path->cells[i]) == TERRAIN_WATER;
    return trip;
}

TEST(test_straight_line_crosses_river_and_ford_is_longer_but_cheaper)
{
    Session *session = open_lesson("The straight line");
    Trip straight = run_trip(session, "s");
    Trip best = run_trip(session, "a");
    assert_true(straight.water_cell_count > 5 && best.water_cell_count == 0);
    assert_true(best.cost < straight.cost / 2);
    assert_true(best.cost > (double)straight.step_count); /* on open land, cost equals length */
    session_destroy(session);
}

TEST(test_bfs_takes_fewest_steps_and_misses_cheapest_route)
{
    Session *session = open_lesson("Breadth-first search");
    Trip bfs = run_trip(session, "b");
    assert_screen_contains(session, "BFS missed the cheapest route");
    assert_true(bfs.water_cell_count > 0 && bfs.step_count < run_trip(session, "u").step_count);
    session_destroy(session);
}

TEST(test_ucs_finds_ford_without_expanding_middle_of_river)
{
    Session *session = open_lesson("Uniform-cost search");
    assert_int_equal(run_trip(session, "u").water_cell_count, 0);
    SearchSnapshot search = get_search(session);
    assert_int_equal(snapshot_get_status(&search, (Point){20, 14}), NODE_NEW);
    session_type_keys(session, "o");
    assert_int_equal(session->workspace->overlay, OVERLAY_COST);
    session_destroy(session);
}

TEST(test_first_decrease_key_is_at_step_6_and_replaces_parent_in_water)
{
    Session *session = open_lesson("Decrease-key");
    const Stepping *stepping = session_get_scene_state(session, "stepping");
    const Map *map = &session->workspace->world.map;
    assert_contains(LESSONS[session->workspace->lesson_index].text, "step 6");
    session_type_keys(session, "......");
    SearchSnapshot search = stepping_get_snapshot(stepping, 0);
    StepEvent event = snapshot_get_last_step(&search).events[1];
    assert_int_equal(event.kind, EVENT_LOWERED);
    assert_int_equal(map_get_tile(map, event.node.parent), TERRAIN_OPEN);

    session_type_keys(session, ",");
    search = stepping_get_snapshot(stepping, 0);
    assert_int_equal(search.decrease_key_count, 0);
    assert_int_equal(map_get_tile(map, snapshot_get_node(&search, event.node.cell).parent),
                     TERRAIN_WATER);
    session_destroy(session);
}

TEST(test_astar_equals_ucs_with_under_half_of_expansions)
{
    Session *session = open_lesson("A*");
    Trip ucs = run_trip(session, "u");
    Trip astar = run_trip(session, "a");
    assert_close(astar.cost, ucs.cost);
    assert_true(2 * astar.expanded_count < ucs.expanded_count);
    session_type_keys(session, "c>");
    assert_screen_contains(session, message_format(" %zu ", ucs.expanded_count).text);
    assert_screen_contains(session, message_format(" %zu ", astar.expanded_count).text);
    session_destroy(session);
}

TEST(test_manhattan_misses_cheapest_route_and_next_heuristic_finds_it)
{
    Session *session = open_lesson("An overestimate");
    Trip manhattan = run_trip(session, "a");
    assert_screen_contains(session, "A* missed the cheapest route");
    assert_true(run_trip(session, "ya").cost * 1.1 < manhattan.cost);
    assert_screen_contains(session, "A* found the cheapest route");
    session_destroy(session);
}

TEST(test_greedy_crosses_water_and_astar_avoids_it)
{
    Session *session = open_lesson("Greedy in a trap");
    Trip greedy = run_trip(session, "g");
    Trip astar = run_trip(session, "a");
    assert_true(greedy.water_cell_count > 5 && astar.water_cell_count == 0);
    assert_true(astar.expanded_count > greedy.expanded_count && astar.cost < greedy.cost / 2);
    session_destroy(session);
}

TEST(test_robot_avoids_water_and_alligator_prefers_it)
{
    Session *session = open_lesson("Robot and alligator");
    assert_int_equal(run_trip(session, "a").water_cell_count, 0);
    Trip alligator = run_trip(session, "wa");
    assert_true(alligator.water_cell_count > alligator.step_count * 3 / 4);
    session_destroy(session);
}

TEST(test_jump_point_search_equals_astar_with_far_fewer_expansions)
{
    Session *session = open_lesson("Jump point search");
    Trip astar = run_trip(session, "a");
    Trip jump = run_trip(session, "i");
    assert_close(jump.cost, astar.cost);
    assert_in_range(jump.expanded_count, 1, astar.expanded_count / 2);
    session_destroy(session);
}

TEST(test_tour_goes_back_and_ends_after_last_lesson)
{
    Session *session = open_lesson(LESSONS[LESSON_COUNT - 1].title);
    session_type_keys(session, "N");
    assert_int_equal(session->workspace->lesson_index, LESSON_COUNT - 2);
    session_type_keys(session, "nn");
    assert_int_equal(session->workspace->lesson_index, NO_LESSON);
    assert_screen_contains(session, "That was the tour");
    session_destroy(session);
}

TEST(test_every_lesson_fits_80x24)
{
    for (int i = 0; i < LESSON_COUNT; i++) {
        assert_int_equal(label_count_rows(LESSONS[i].text, 78), 2);
        if (strcmp(LESSONS[i].scene_name, "explore") != 0)
            continue; /* the close-up scrolls */
        Session *session = open_lesson(LESSONS[i].title);
        const Explore *explore = session_get_scene_state(session, "explore");
        const Viewport *viewport = &explore->pane.viewport;
        assert_true(viewport->cell_size >= 2);
        assert_int_equal(viewport->area.width, viewport->cell_size * viewport->map->width);
        assert_true(2 * viewport->area.height >= viewport->cell_size * viewport->map->height);
        session_destroy(session);
    }
}
