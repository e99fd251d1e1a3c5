/* Race: the fairness of its rounds, its scores, the daily race, and replays. */
#include "scenes/race/state.h"
#include "support/session.h"

/* Submits a straight route, runs it, and skips the run and the review. */
static const char STRAIGHT_ROUND_KEYS[] = "g\r\r\r";

static RaceScene *get_scene(const Session *session)
{
    return session_get_scene_state(session, "race");
}

static Session *start_race(uint32_t seed)
{
    Session *session = session_create(nullptr);
    session_open_scene(session, "race", (SceneArguments){.has_seed = true, .seed = seed});
    return session;
}

static void start_daily_race(Session *session)
{
    session_open_scene(session, "race", (SceneArguments){.is_daily = true});
}

static void play_straight_race(Session *session)
{
    for (int round = 0; round < RACE_ROUND_COUNT; round++)
        session_type_keys(session, STRAIGHT_ROUND_KEYS);
    assert_int_equal(get_scene(session)->race.phase, RACE_OVER);
}

static void request_replay(Session *session)
{
    session_open_scene(session, "scores", (SceneArguments){});
    session_type_keys(session, "\r");
}

TEST(test_straight_line_scores_poorly_in_every_round)
{
    for (uint32_t seed = 1; seed <= 40; seed++) {
        Race race;
        race_init(&race, seed, 1);
        for (int round = 0; round < RACE_ROUND_COUNT; round++) {
            assert_int_equal(race.world.rules.walker == WALKER_ALLIGATOR,
                             round == RACE_ROUND_COUNT - 1);
            assert_true(race_apply_input(&race, 0, (InputEvent){round, race.world.target}));
            assert_in_range(race.players[0].scores[round].points, 1, 700);
            race_skip_phase(&race);
            race_skip_phase(&race);
        }
        assert_int_equal(race.phase, RACE_OVER);
        race_free(&race);
    }
}

TEST(test_review_attributes_whole_loss_to_only_segment)
{
    Session *session = start_race(3);
    for (int round = 0; round < RACE_ROUND_COUNT; round++) {
        session_type_keys(session, "g\r\r");
        RoundScore score = get_scene(session)->race.players[0].scores[round];
        assert_screen_contains(
            session,
            message_format("Leg 1 lost the most time, %.2f", score.cost - score.best_cost).text);
        session_type_keys(session, "\r");
    }
    session_destroy(session);
}

/* Clicks each bend of A*'s path. */
static void lay_best_route(Session *session)
{
    const RaceScene *scene = get_scene(session);
    const Path *path = &scene->race.planner.path;
    for (size_t i = 1; i < path->count; i++) {
        const Point *cell = &path->cells[i];
        if (i + 1 == path->count ||
            point_get_direction(cell[-1], cell[0]) != point_get_direction(cell[0], cell[1]))
            session_click_cell(session, CODE_CLICK, &scene->editor.pane.viewport, *cell);
    }
}

TEST(test_race_is_scored_stored_and_replayed)
{
    Session *session = start_race(5);
    const RaceScene *scene = get_scene(session);
    session_type_keys(session, "kk\r");
    assert_int_equal(scene->editor.route.segment_count, 1);
    session_type_keys(session, "u");
    assert_int_equal(scene->editor.route.segment_count, 0);
    lay_best_route(session);
    session_type_keys(session, "\r");
    session_advance_time(session, 500);
    assert_true(walker_is_moving(&scene->race.players[0].walker));
    assert_true(walker_is_moving(&scene->race.opponent));
    session_wait_until_idle(session);
    assert_screen_contains(session, "1000 points. A perfect route!");
    for (int round = 1; round < RACE_ROUND_COUNT; round++) {
        assert_int_equal(session->record_save_count, 0);
        session_type_keys(session, "\rj\rg\r\r");
        assert_screen_contains(session, "lost the most time");
    }
    int score = race_get_score(&scene->race, 0);
    assert_int_equal(session->stored_record.score, score);

    session_type_keys(session, "\r\r\r");
    assert_screen_contains(session, "replay: race · seed 5");
    session_wait_until_idle(session);
    assert_int_equal(race_get_score(&get_scene(session)->race, 0), score);
    assert_int_equal(session->record_save_count, 1);
    session_type_keys(session, "\r");
    assert_scene(session, "scores");
    session_destroy(session);
}

TEST(test_screen_does_not_depend_on_best_path_before_submission)
{
    Session *session = start_race(9);
    session_resize_screen(session, (Size){120, 34});
    session_type_keys(session, "aosbpce\r");
    Canvas expected = {};
    app_render(&session->app, &expected);
    planner_solve(&get_scene(session)->race.planner, SEARCH_CONFIG_DEFAULT, (Point){0, 0},
                  (Point){1, 1});
    session_draw_frame(session);
    assert_memory_equal(session->canvas.cells, expected.cells,
                        (size_t)(expected.width * expected.height) * sizeof(ScreenCell));
    canvas_free(&expected);
    session_destroy(session);
}

TEST(test_leaving_started_race_needs_confirmation)
{
    static const char *const LEAVING_KEYS[] = {"\033", "q", "\003"};
    Session *session = start_race(5);
    session_type_keys(session, "g\r");
    for (int i = 0; i < ARRAY_LENGTH(LEAVING_KEYS); i++) {
        session_type_keys(session, LEAVING_KEYS[i]);
        assert_screen_contains(session, "Leave the race? Its score will be lost.");
        session_advance_time(session, 60'000);
        session_type_keys(session, "n");
        assert_int_equal(get_scene(session)->race.phase, RACE_RUNNING);
        assert_false(session->app.has_quit);
    }
    session_type_keys(session, "m");
    session_click_text(session, "edit the map");
    assert_screen_contains(session, "Leave the race?");
    session_type_keys(session, "n\033y");
    assert_scene(session, "explore");
    session_destroy(session);
}

TEST(test_leaving_unstarted_or_finished_race_needs_no_confirmation)
{
    Session *session = start_race(5);
    session_type_keys(session, "\033");
    assert_scene(session, "explore");
    session_type_keys(session, "1");
    play_straight_race(session);
    session_type_keys(session, "q");
    assert_true(session->app.has_quit);
    session_destroy(session);
}

TEST(test_daily_race_is_stored_from_its_start)
{
    Session *session = session_create(nullptr);
    const GameRecord *stored = &session->stored_record;
    session_type_keys(session, "m");
    session_click_text(session, "today's race");
    assert_true(stored->is_daily);
    assert_int_equal(stored->seed, SESSION_DATE);
    session_type_keys(session, "\033");
    assert_screen_contains(session, "Only your first attempt counts");

    int64_t id = stored->id;
    session_type_keys(session, "ng\r");
    assert_in_range(stored->score, 1, RACE_MAX_POINTS);
    assert_int_equal(stored->id, id);
    session_destroy(session);
}

TEST(test_repeated_daily_race_is_practice_from_its_start)
{
    Session *session = session_create(nullptr);
    start_daily_race(session);
    assert_screen_not_contains(session, "practice");
    session_type_keys(session, "\033y");
    start_daily_race(session);
    assert_screen_contains(session, "This is practice");
    session_type_keys(session, "l");
    assert_screen_contains(session, "practice");
    play_straight_race(session);
    assert_screen_contains(session, "That was practice");
    assert_int_equal(session->stored_record.score, 0);
    session_type_keys(session, "r");
    assert_screen_contains(session, "This is practice");
    session_destroy(session);
}

TEST(test_storage_failure_is_shown_and_race_continues)
{
    Session *session = session_create(nullptr);
    session->is_store_broken = true;
    start_daily_race(session);
    assert_screen_contains(session, "not stored: database is locked");
    session->is_store_broken = false;
    play_straight_race(session);
    assert_screen_contains(session, "Your score is stored");
    assert_int_equal(session->stored_record.score, race_get_score(&get_scene(session)->race, 0));
    session_destroy(session);
}

TEST(test_replay_of_todays_seed_is_locked_until_player_has_played)
{
    Session *session = session_create(nullptr);
    start_daily_race(session);
    play_straight_race(session);
    request_replay(session);
    assert_scene(session, "race");

    session->is_record_foreign = true;
    request_replay(session);
    assert_screen_contains(session, "locked until you have played");
    session->stored_record.is_daily = false; /* as from --seed with today's date */
    request_replay(session);
    assert_screen_contains(session, "locked until you have played");
    session->stored_record.seed = SESSION_DATE - 1;
    request_replay(session);
    assert_scene(session, "race");
    session_destroy(session);
}

TEST(test_replay_pauses_and_enter_skips_ahead)
{
    Session *session = start_race(5);
    play_straight_race(session);
    request_replay(session);
    const Race *race = &get_scene(session)->race;
    session_type_keys(session, " ");
    session_advance_time(session, 5000);
    assert_screen_contains(session, "Paused");
    assert_int_equal(race->phase, RACE_PLANNING);

    session_type_keys(session, " ");
    session_advance_time(session, 1000);
    session_type_keys(session, "p");
    Point cell = race->opponent.cell;
    session_advance_time(session, 5000);
    assert_int_equal(race->phase, RACE_RUNNING);
    assert_true(point_equals(race->opponent.cell, cell));

    session_type_keys(session, "p\r");
    assert_int_equal(race->phase, RACE_REVIEW);
    session_type_keys(session, "\r\r");
    assert_true(race->round == 1 && race->phase == RACE_RUNNING);
    session_type_keys(session, "\033");
    assert_scene(session, "scores");
    session_destroy(session);
}

TEST(test_replay_of_abandoned_daily_race_ends)
{
    static const char *const PLAYED_KEYS[] = {"", STRAIGHT_ROUND_KEYS};
    for (int i = 0; i < ARRAY_LENGTH(PLAYED_KEYS); i++) {
        Session *session = session_create(nullptr);
        start_daily_race(session);
        session_type_keys(session, PLAYED_KEYS[i]);
        request_replay(session);
        session_wait_until_idle(session);
        assert_screen_contains(session, "not run");
        assert_int_equal(race_get_score(&get_scene(session)->race, 0),
                         session->stored_record.score);
        session_destroy(session);
    }
}

TEST(test_record_of_other_rules_version_is_not_replayed)
{
    Session *session = start_race(5);
    play_straight_race(session);
    session->stored_record.rules_version = RULES_VERSION + 1;
    request_replay(session);
    assert_screen_contains(session, "played under rules version 2");
    session_destroy(session);
}
