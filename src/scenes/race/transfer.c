#include "scenes/race/transfer.h"

#include <stdlib.h>

#include "planning/step_losses.h"
#include "scenes/race/state.h"
#include "sim/race_round.h"
#include "sim/route_transfer.h"
#include "ui/view_transfer.h"

constexpr double MAX_ROUND_COST = 1e6;

/* A reader generates the map when the seed or the round has changed. */
static void transfer_round(Codec *codec, Race *race, uint32_t seed)
{
    int previous_round = race->round;
    codec_transfer_int(codec, &race->round, 0, RACE_ROUND_COUNT - 1);
    if (race->seed != seed || race->round != previous_round) {
        race->seed = seed;
        race_round_generate(race);
    }
}

/* Applies `route` through the rules, which build the paths of both walkers once it is complete. */
static void replay_route(RaceScene *scene, const Route *route)
{
    Race *race = &scene->race;
    RacePlayer *player = &race->players[0];
    race->phase = RACE_PLANNING;
    player->route = (Route){};
    walker_clear_path(&player->walker);
    walker_clear_path(&race->opponent);
    for (int i = 0; i < route->segment_count; i++)
        race_apply_input(race, 0, (InputEvent){race->round, route->waypoints[i]});
    if (race->phase == RACE_RUNNING) {
        free(scene->step_losses);
        scene->step_losses = path_compute_step_losses(&race->grid, &player->walker.path);
    }
}

void race_transfer_view(Codec *codec, void *state)
{
    RaceScene *scene = state;
    Race *race = &scene->race;
    RacePlayer *player = &race->players[0];
    view_transfer_match(codec, &scene->match);
    transfer_round(codec, race, scene->match.record.seed);
    view_transfer_route_editor(codec, &scene->editor);

    Route route = player->route;
    route_transfer(codec, &route);
    if (codec->is_reading)
        replay_route(scene, &route);
    CODEC_TRANSFER(codec, race->phase, RACE_PLANNING, RACE_OVER);
    if (race->phase == RACE_RUNNING || race->phase == RACE_REVIEW)
        codec_require(codec, player->walker.path.count > 0);
    view_transfer_walker(codec, &player->walker, &race->grid);
    view_transfer_walker(codec, &race->opponent, &race->grid);

    for (RoundScore *score = player->scores; score < player->scores + RACE_ROUND_COUNT; score++) {
        codec_transfer_double(codec, &score->cost, 0, MAX_ROUND_COST);
        codec_transfer_double(codec, &score->best_cost, 0, MAX_ROUND_COST);
        codec_transfer_int(codec, &score->points, 0, RACE_MAX_POINTS);
    }
}
