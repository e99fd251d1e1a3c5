/* The rules of Rush, and its replays. */
#include "sim/rush.h"
#include "support/testing.h"

static Rush rush;
static RushState *const game = &rush.state;

static void start_game(int human_count)
{
    rush_free(&rush);
    rush_init(&rush, 21, true);
    for (int i = 0; i < human_count; i++)
        assert_int_equal(rush_add_player(&rush, "ann"), i);
    assert_true(rush_step(&rush, 15'000));
}

static void submit_bridge(int player_index, int bridge)
{
    assert_true(rush_apply_input(
        &rush, player_index,
        &(RushInput){game->round, game->phase, rush.map.best_routes[bridge].route, true}));
}

static void start_next_round()
{
    do
        rush_end_phase(&rush);
    while (game->phase != RUSH_PLANNING && game->phase != RUSH_OVER);
}

TEST(test_bridge_delay_is_proportional_to_traffic_and_alligator_follows_it)
{
    start_game(6);
    const RushRoute *routes = rush.map.best_routes;
    for (int round = 0; round < 2; round++) {
        for (int i = 0; i < 6; i++)
            submit_bridge(i, i < 4 ? 1 : 2 * (i - 4));
        assert_int_equal(game->phase, RUSH_RUNNING);
        assert_int_equal(game->walker_count, 6);
        double crowded_cost =
            routes[1].cost + RUSH_CROWD_DELAY * 3 / 5 + round * RUSH_ALLIGATOR_DELAY;
        assert_close(game->players[0].cost, crowded_cost);
        assert_close(game->players[4].cost, routes[0].cost);
        assert_int_equal(game->players[0].points,
                         (int)(1000 * fmin(routes[0].cost, routes[2].cost) / crowded_cost));
        start_next_round();
        assert_int_equal(game->alligator_bridge, 1);
    }
    start_next_round();
    assert_true(game->round == 3 && game->alligator_bridge == NO_BRIDGE && rush.map.index == 1);
    assert_int_equal(game->players[0].route.segment_count, 0);
}

TEST(test_unfinished_route_ends_straight_and_is_the_next_draft)
{
    start_game(1);
    assert_true(rush_apply_input(&rush, 0, &(RushInput){0, RUSH_PLANNING, {{{9, 1}}, 1}, false}));
    assert_false(rush_step(&rush, 24'999));
    assert_true(rush_step(&rush, 1));
    start_next_round();
    const Route *route = &game->players[0].route;
    assert_int_equal(route->segment_count, 2);
    assert_point(route->waypoints[0], 9, 1);
    assert_true(route_is_complete(route, &rush.map.world));
}

TEST(test_illegal_and_stale_inputs_are_rejected)
{
    start_game(1);
    Point target = rush.map.world.target;
    assert_false(rush_apply_input(&rush, 0, &(RushInput){0, RUSH_PLANNING, {{{40, 1}}, 1}, true}));
    assert_false(
        rush_apply_input(&rush, 0, &(RushInput){0, RUSH_PLANNING, {{target, {1, 1}}, 2}, true}));
    assert_false(rush_apply_input(&rush, 0, &(RushInput){0, RUSH_LOBBY, .is_ready = true}));
    assert_false(rush_apply_input(&rush, 0, &(RushInput){1, RUSH_PLANNING, .is_ready = true}));
    assert_int_equal(game->phase, RUSH_PLANNING);
}

TEST(test_nobody_waits_for_an_idle_departed_or_late_player)
{
    start_game(3);
    submit_bridge(0, 0);
    submit_bridge(1, 0);
    assert_true(rush_step(&rush, 25'000));
    start_next_round();
    assert_int_equal(rush_add_player(&rush, "late"), 3);
    assert_false(rush_apply_input(&rush, 3, &(RushInput){1, RUSH_PLANNING, .is_ready = true}));
    submit_bridge(0, 0);
    assert_int_equal(game->phase, RUSH_PLANNING);
    rush_remove_player(&rush, 1);
    assert_true(game->phase == RUSH_RUNNING && game->walker_count == 6);
    assert_int_equal(game->players[3].score, 0);
    start_next_round();
    assert_true(game->players[3].is_playing);
}

TEST(test_replay_reproduces_scores_when_a_player_index_is_reused)
{
    start_game(2);
    for (int round = 0; round < RUSH_ROUND_COUNT; round++) {
        submit_bridge(0, round % 3);
        if (round == 2) {
            rush_remove_player(&rush, 1);
            assert_int_equal(rush_add_player(&rush, "late"), 1);
        }
        start_next_round();
    }
    GameRecord record = {};
    rush_fill_record(&rush, 1, &record);
    assert_int_equal(rush_get_record_owner(&record, 2), NO_PLAYER);
    assert_int_equal(rush_get_record_owner(&record, 3), 1);
    assert_in_range(record.score, 1, 3000);

    Rush replay;
    rush_init_replay(&replay, &record);
    while (replay.state.phase != RUSH_OVER)
        rush_step(&replay, 1000);
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        if (game->players[i].is_present)
            assert_int_equal(replay.state.players[i].score, game->players[i].score);
    rush_free(&replay);
    record_free(&record);
}

/* Stored replays depend on these values. Increment RULES_VERSION if they change. */
TEST(test_seed_gives_a_fixed_game)
{
    start_game(1);
    while (game->phase != RUSH_OVER)
        rush_end_phase(&rush);
    assert_int_equal(game->players[0].score, 3576);
}
