/* Builds what the options describe. After a failure there is nothing to free. */
#ifndef BAYOU_CLI_SETUP_H
#define BAYOU_CLI_SETUP_H

#include "cli/option_groups.h"
#include "storage/scores.h"

constexpr Size SETUP_DEFAULT_SIZE = {60, 30};

/* Returns a seed that differs from run to run. */
uint32_t setup_get_random_seed();

/* Loads or generates the map, and applies the rules and the endpoints. */
[[nodiscard]] bool setup_load_world(World *world, const WorldOptions *options,
                                    uint32_t default_seed, Size default_size, Error *error);

/*
 * The same for the commands that print a result. Requires --map or --seed, so that the result is
 * reproducible, and warns about rules that have no effect.
 */
[[nodiscard]] bool setup_load_explicit_world(World *world, MapInfo *info,
                                             const WorldOptions *options, Error *error);

/* The same as setup_load_explicit_world(), and also requires a start and a target. */
[[nodiscard]] bool setup_load_query(World *world, MapInfo *info, const WorldOptions *options,
                                    Error *error);

/* Fails if the cost of a query from `start` depends on a rule that Bayou does not model. */
[[nodiscard]] bool setup_validate_start(const World *world, const MapInfo *info, Point start,
                                        Error *error);

/* Selects the scores of the logged-in user, in the state directory. */
void setup_init_local_scores(ScoreStore *scores);

#endif
