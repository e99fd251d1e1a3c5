/* Shows over 200 seeds that Rush's decision is real. docs/rush.md quotes the printed figures. */
#include "sim/rush.h"
#include "sim/rush_bots.h"
#include "support/testing.h"

constexpr int SEED_COUNT = 200;
constexpr int ASTAR_INDEX = RUSH_MAX_HUMANS;
constexpr int FORESIGHT_INDEX = RUSH_MAX_HUMANS + 3;

typedef const RushRoute *Strategy(const Rush *rush, int parameter);

static const RushRoute *choose_by_position(const Rush *rush, int bridge)
{
    return &rush->map.best_routes[min_int(bridge, rush->map.bridge_count - 1)];
}

/* Rank 0 is the cheapest on the empty map. The last rank swims. */
static const RushRoute *choose_by_rank(const Rush *rush, int rank)
{
    const RushRoute *routes = rush->map.best_routes;
    int count = rush->map.bridge_count + 1;
    for (int i = 0;; i++) {
        int cheaper_count = 0;
        for (int j = 0; j < count; j++)
            cheaper_count +=
                routes[j].cost < routes[i].cost || (routes[j].cost == routes[i].cost && j < i);
        if (cheaper_count == min_int(rank, count - 1))
            return &routes[i];
    }
}

static const RushRoute *choose_as_bot(const Rush *rush, int bot_index)
{
    return RUSH_BOTS[bot_index].choose_route(&rush->state, &rush->map, 0);
}

typedef struct {
    int win_count; /* a tie for first is a win */
    double mean_scores[RUSH_MAX_PLAYERS];
} Outcome;

static Outcome play_games(const char *name, Strategy *strategy, int parameter)
{
    Outcome outcome = {};
    for (uint32_t seed = 1; seed <= SEED_COUNT; seed++) {
        Rush rush;
        rush_init(&rush, seed, false);
        rush_add_player(&rush, "ann");
        for (RushState *state = &rush.state; state->phase != RUSH_OVER;)
            assert_true(rush_apply_input(
                &rush, 0,
                &(RushInput){state->round, state->phase, strategy(&rush, parameter)->route, true}));
        int ranking[RUSH_MAX_PLAYERS];
        assert_int_equal(rush_rank_players(&rush.state, ranking), RUSH_MIN_WALKERS);
        outcome.win_count += ranking[0] == 0;
        for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
            outcome.mean_scores[i] += (double)rush.state.players[i].score / SEED_COUNT;
        rush_free(&rush);
    }
    print_message("%s %d: %d wins, mean %.0f;", name, parameter, outcome.win_count,
                  outcome.mean_scores[0]);
    for (int i = 0; i < RUSH_BOT_COUNT; i++)
        print_message(" %s %.0f", RUSH_BOTS[i].name, outcome.mean_scores[RUSH_MAX_HUMANS + i]);
    print_message("\n");
    return outcome;
}

/* The sixth walker's strategy changes the traffic, so the bots are compared over all of them. */
TEST(test_no_fixed_bridge_wins_half_the_games_and_foresight_beats_astar)
{
    static const struct {
        const char *name;
        Strategy *strategy;
        int parameter_count;
    } FAMILIES[] = {{"position", choose_by_position, RUSH_MAX_BRIDGES},
                    {"rank", choose_by_rank, RUSH_MAX_BRIDGES + 1},
                    {"bot", choose_as_bot, RUSH_BOT_COUNT}};
    double astar_total = 0;
    double foresight_total = 0;
    for (int i = 0; i < ARRAY_LENGTH(FAMILIES); i++) {
        for (int parameter = 0; parameter < FAMILIES[i].parameter_count; parameter++) {
            Outcome outcome = play_games(FAMILIES[i].name, FAMILIES[i].strategy, parameter);
            assert_in_range(outcome.win_count, 0, SEED_COUNT / 2);
            astar_total += outcome.mean_scores[ASTAR_INDEX];
            foresight_total += outcome.mean_scores[FORESIGHT_INDEX];
        }
    }
    print_message("Foresight scores %.3f times as much as A*\n", foresight_total / astar_total);
    assert_true(foresight_total >= 1.1 * astar_total);
}

TEST(test_bridges_are_close_in_cost_and_swimming_is_not)
{
    RushMap map = {};
    for (int i = 0; i < 2 * SEED_COUNT; i++) {
        rush_map_generate(&map, 1 + (uint32_t)i / 2, i % 2);
        Planner planner;
        planner_init(&planner, &map.grid, nullptr);
        assert_true(
            planner_solve(&planner, SEARCH_CONFIG_FASTEST, map.world.start, map.world.target));
        assert_in_range(map.bridge_count, 3, 4);
        double min_cost = INFINITY;
        for (int bridge = 0; bridge < map.bridge_count; bridge++) {
            assert_int_equal(map.best_routes[bridge].bridge_mask, 1U << bridge);
            assert_true(map.best_routes[bridge].cost <= 1.2501 * planner.cost);
            min_cost = fmin(min_cost, map.best_routes[bridge].cost);
        }
        assert_close(min_cost, planner.cost);
        assert_int_equal(map.best_routes[map.bridge_count].bridge_mask, 0);
        assert_true(map.best_routes[map.bridge_count].cost >= 1.4999 * planner.cost);
        planner_free(&planner);
    }
    rush_map_free(&map);
}
