/* Games recorded by release 1.0.0 (ad134d4) must replay to their recorded scores. */
#include <stdio.h>
#include <stdlib.h>

#include "support/replay_runner.h"
#include "support/testing.h"

TEST(test_each_recorded_game_replays_to_its_score)
{
    FILE *file = fopen("tests/integration/golden/games.tsv", "r");
    assert_non_null(file);
    char *line = nullptr;
    size_t capacity = 0;
    int game_count = 0;
    assert_true(getline(&line, &capacity, file) > 0); /* the header */
    for (; getline(&line, &capacity, file) > 0; game_count++) {
        char *fields = line;
        const char *mode = strsep(&fields, "\t");
        uint32_t seed = (uint32_t)strtoul(strsep(&fields, "\t"), nullptr, 10);
        long expected_score = strtol(strsep(&fields, "\t"), nullptr, 10);
        assert_int_equal(replay_runner_compute_score(mode, seed, strsep(&fields, "\n")),
                         expected_score);
    }
    assert_int_equal(game_count, 18);
    free(line);
    fclose(file);
}
