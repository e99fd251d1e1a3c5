/* The result of a game: its score, and the inputs that reproduce it. */
#ifndef BAYOU_SIM_RECORD_H
#define BAYOU_SIM_RECORD_H

#include "map/point.h"

typedef enum : uint8_t {
    GAME_MODE_RACE,
    GAME_MODE_CHASE,
    GAME_MODE_RUSH,
    GAME_MODE_COUNT
} GameMode;

extern const char *const GAME_MODE_NAMES[GAME_MODE_COUNT];

static inline bool game_mode_has_daily(GameMode mode)
{
    return mode != GAME_MODE_RUSH;
}

/* Increment this with any change that would make stored inputs replay differently. */
constexpr int RULES_VERSION = 1;

constexpr size_t RECORD_MAX_INPUTS = 100'000;

/* Each simulation's header defines the meaning of both fields. */
typedef struct {
    int tick;
    Point position;
} InputEvent;

typedef struct {
    int64_t id; /* 0 until it is stored */
    GameMode mode;
    uint32_t seed;
    bool is_daily;
    int rules_version;
    int score;
    InputEvent *inputs;
    size_t input_count, input_capacity;
} GameRecord;

void record_free(GameRecord *record);
void record_append_input(GameRecord *record, InputEvent input);

/* Returns the inputs as "tick,x,y" triples separated by spaces. The caller frees the string. */
[[nodiscard]] char *record_format_inputs(const GameRecord *record);
[[nodiscard]] bool record_parse_inputs(GameRecord *record, const char *text, Error *error);

#endif
