/* Chase: the fairness of its levels, the effect of skill, pausing, leaving, and replays. */
#include <stdlib.h>

#include "scenes/chase/state.h"
#include "support/bots.h"
#include "support/reference.h"
#include "support/session.h"

static const Chase *get_chase(const Session *session)
{
    return &((ChaseScene *)session_get_scene_state(session, "chase"))->chase;
}

static Session *start_chase(uint32_t seed)
{
    Session *session = session_create(nullptr);
    session_open_scene(session, "chase", (SceneArguments){.has_seed = true, .seed = seed});
    return session;
}

static void assert_level_is_fair(const Chase *chase)
{
    World world = chase->world;
    int width = world.map.width;
    world.rules.cost_overrides[TERRAIN_WATER] = COST_BLOCKED;
    double *land_costs = reference_compute_costs(&world, world.start);
    for (int i = 0; i < chase->gem_count; i++)
        assert_true(isfinite(land_costs[chase->gems[i].y * width + chase->gems[i].x]));
    free(land_costs);

    world.rules = chase->alligator_grid.rules;
    world.rules.charge_enter = true; /* reverses the direction of the costs */
    double *costs_to_start = reference_compute_costs(&world, world.start);
    for (int i = 0; i < chase->alligator_count; i++) {
        Point cell = chase->alligators[i].walker.cell;
        assert_int_equal(map_get_tile(&world.map, cell), TERRAIN_WATER);
        assert_true(costs_to_start[cell.y * width + cell.x] > chase_get_hunting_range(chase));
    }
    free(costs_to_start);
}

TEST(test_levels_are_fair_and_gain_alligators_and_water)
{
    uint32_t first_water_count = 0;
    uint32_t last_water_count = 0;
    for (uint32_t seed = 1; seed <= 8; seed++) {
        Chase chase;
        chase_init(&chase, seed, 1);
        first_water_count += chase.world.map.tile_counts[TERRAIN_WATER];
        for (int level = 1; level <= 8; level++) {
            chase_start_level(&chase, level);
            assert_level_is_fair(&chase);
        }
        last_water_count += chase.world.map.tile_counts[TERRAIN_WATER];
        assert_int_equal(chase.alligator_count, CHASE_MAX_ALLIGATORS);
        chase_free(&chase);
    }
    assert_true(last_water_count > first_water_count * 3 / 2);
}

static bool can_clear_two_levels(Bot bot, uint32_t seed)
{
    constexpr int MAX_LEVEL_TICKS = 180'000 / CHASE_TICK_MS;
    constexpr int REACTION_TICKS = 3;
    Chase chase;
    chase_init(&chase, seed, 1);
    while (chase.phase != CHASE_OVER && chase.level <= 2 &&
           chase.level_tick_count < MAX_LEVEL_TICKS) {
        if (chase.phase == CHASE_READY ||
            (chase.phase == CHASE_PLAYING && chase.tick_count % REACTION_TICKS == 0))
            chase_apply_input(&chase, 0,
                              (InputEvent){chase.tick_count,
                                           DIRECTION_VECTORS[bot_choose_direction(bot, &chase)]});
        chase_step(&chase);
    }
    bool is_cleared = chase.level > 2;
    chase_free(&chase);
    return is_cleared;
}

TEST(test_only_bot_that_knows_terrain_costs_usually_clears_levels)
{
    constexpr uint32_t SEED_COUNT = 60;
    int terrain_win_count = 0;
    int uniform_win_count = 0;
    for (uint32_t seed = 1; seed <= SEED_COUNT; seed++) {
        terrain_win_count += can_clear_two_levels(BOT_TERRAIN_COST, seed);
        uniform_win_count += can_clear_two_levels(BOT_UNIFORM_COST, seed);
    }
    assert_in_range(terrain_win_count, SEED_COUNT * 9 / 10, SEED_COUNT);
    assert_in_range(uniform_win_count, 0, SEED_COUNT / 3);
}

TEST(test_robot_keeps_heading_and_pause_stops_ticks)
{
    Session *session = start_chase(1);
    const Chase *chase = get_chase(session);
    Point start = chase->robots[0].cell;
    assert_screen_contains(session, "gather every gem");
    session_type_keys(session, "l");
    session_advance_time(session, 350);
    assert_point(chase->robots[0].cell, start.x + 2, start.y);
    session_type_keys(session, " ");
    session_advance_time(session, 5000);
    assert_int_equal(chase->tick_count, 350 / CHASE_TICK_MS);
    session_destroy(session);
}

TEST(test_leaving_running_chase_needs_confirmation_and_pauses_it)
{
    static const char *const LEAVING_KEYS[] = {"\033", "q", "\003"};
    Session *session = start_chase(1);
    const Chase *chase = get_chase(session);
    for (int i = 0; i < ARRAY_LENGTH(LEAVING_KEYS); i++) {
        session_type_keys(session, "l");
        session_advance_time(session, CHASE_TICK_MS);
        session_type_keys(session, LEAVING_KEYS[i]);
        assert_screen_contains(session, "Leave the chase?");
        session_advance_time(session, 1000);
        session_type_keys(session, "n");
        session_advance_time(session, 1000);
        assert_screen_contains(session, "Paused");
        assert_int_equal(chase->tick_count, i + 1);
    }
    session_type_keys(session, "\033y");
    assert_scene(session, "explore");
    assert_int_equal(session->record_save_count, 0);
    session_destroy(session);
}

/* Plays through the arrow keys, with frames of uneven duration. */
static void play_with_bot(Session *session, Bot bot, int max_tick_count)
{
    const Chase *chase = get_chase(session);
    Rng rng = rng_create(1, 0);
    while (chase->phase != CHASE_OVER && chase->tick_count < max_tick_count) {
        int code = CODE_RIGHT + (int)bot_choose_direction(bot, chase);
        app_handle_key(&session->app, (Key){.code = code});
        app_update(&session->app, rng_get_in_range(&rng, 1, 120));
    }
    assert_true(chase->score > 0);
}

static void assert_replay_equals_game(Session *session)
{
    Chase expected = *get_chase(session);
    assert_int_equal(session->stored_record.score, expected.score);
    session_type_keys(session, "\r\r");
    assert_screen_contains(session, "replay: chase");
    session_type_keys(session, "hk"); /* a viewer cannot steer */
    session_wait_until_idle(session);
    const Chase *actual = get_chase(session);
    assert_int_equal(actual->score, expected.score);
    assert_int_equal(actual->tick_count, expected.tick_count);
    assert_true(point_equals(actual->robots[0].cell, expected.robots[0].cell));
    assert_int_equal(session->record_save_count, 1);
}

TEST(test_lost_chase_replays_exactly)
{
    Session *session = start_chase(3);
    play_with_bot(session, BOT_UNIFORM_COST, 100'000);
    assert_int_equal(get_chase(session)->life_count, 0);
    assert_replay_equals_game(session);
    session_destroy(session);
}

TEST(test_resigned_chase_replays_exactly)
{
    Session *session = start_chase(3);
    play_with_bot(session, BOT_TERRAIN_COST, 1500);
    session_type_keys(session, "\033y");
    assert_true(get_chase(session)->life_count > 0);
    assert_replay_equals_game(session);
    session_destroy(session);
}

TEST(test_closing_running_chase_stores_its_score)
{
    Session *session = start_chase(3);
    play_with_bot(session, BOT_TERRAIN_COST, 600);
    int score = get_chase(session)->score;
    session_open_scene(session, "explore", (SceneArguments){});
    assert_int_equal(session->stored_record.score, score);
    session_destroy(session);
}

TEST(test_daily_chase_replay_is_locked_until_player_has_played)
{
    Session *session = session_create(nullptr);
    session_open_scene(session, "chase", (SceneArguments){.is_daily = true});
    assert_int_equal(get_chase(session)->seed, SESSION_DATE);
    play_with_bot(session, BOT_TERRAIN_COST, 600);
    session_type_keys(session, "\033y");
    session->is_record_foreign = true;
    session_type_keys(session, "\r\r");
    assert_screen_contains(session, "locked until you have played today's chase");
    session_destroy(session);
}
