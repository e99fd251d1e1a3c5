#include "support/replay_runner.h"

#include "sim/chase.h"
#include "sim/race.h"
#include "support/testing.h"

static int replay_race(const GameRecord *record)
{
    Race race;
    race_init(&race, record->seed, 1);
    for (size_t i = 0; i < record->input_count; i++) {
        while (race.phase == RACE_RUNNING || race.phase == RACE_REVIEW)
            race_skip_phase(&race);
        assert_true(race_apply_input(&race, 0, record->inputs[i]));
    }
    int score = race_get_score(&race, 0);
    race_free(&race);
    return score;
}

static int replay_chase(const GameRecord *record)
{
    constexpr int MAX_TICK_COUNT = 1'000'000;
    Chase chase;
    chase_init(&chase, record->seed, 1);
    for (size_t input_index = 0; chase.phase != CHASE_OVER; chase_step(&chase)) {
        assert_in_range(chase.tick_count, 0, MAX_TICK_COUNT);
        chase_apply_recorded_inputs(&chase, record, &input_index);
    }
    int score = chase.score;
    chase_free(&chase);
    return score;
}

int replay_runner_compute_score(const char *mode, uint32_t seed, const char *inputs)
{
    GameRecord record = {.seed = seed};
    assert_true(record_parse_inputs(&record, inputs, &(Error){}));
    int score = strcmp(mode, "race") == 0 ? replay_race(&record) : replay_chase(&record);
    record_free(&record);
    return score;
}
