/* Plays stored inputs to the end of the game. */
#ifndef BAYOU_TESTS_REPLAY_RUNNER_H
#define BAYOU_TESTS_REPLAY_RUNNER_H

#include <stdint.h>

/* `mode` and `inputs` are the text of the columns of those names in scores.db. */
int replay_runner_compute_score(const char *mode, uint32_t seed, const char *inputs);

#endif
