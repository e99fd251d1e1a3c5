#include "sim/record.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

const char *const GAME_MODE_NAMES[GAME_MODE_COUNT] = {"race", "chase", "rush"};

void record_free(GameRecord *record)
{
    free(record->inputs);
    *record = (GameRecord){};
}

void record_append_input(GameRecord *record, InputEvent input)
{
    record->inputs = memory_reserve_array(record->inputs, &record->input_capacity,
                                          record->input_count + 1, sizeof input);
    record->inputs[record->input_count++] = input;
}

char *record_format_inputs(const GameRecord *record)
{
    constexpr size_t MAX_TRIPLE_LENGTH = 36;
    char *text = memory_allocate_array(record->input_count * MAX_TRIPLE_LENGTH + 1, 1);
    char *end = text;
    for (size_t i = 0; i < record->input_count; i++) {
        const InputEvent *input = &record->inputs[i];
        end += snprintf(end, MAX_TRIPLE_LENGTH + 1, "%s%d,%d,%d", i ? " " : "", input->tick,
                        input->position.x, input->position.y);
    }
    return text;
}

static bool parse_field(const char **text, char separator, int *value)
{
    char *end = nullptr;
    long number = strtol(*text, &end, 10);
    bool is_valid = end != *text && number >= -1 && number < INT32_MAX &&
                    (*end == separator || (separator == ' ' && !*end));
    *value = is_valid ? (int)number : 0;
    *text = *end ? end + 1 : end;
    return is_valid;
}

bool record_parse_inputs(GameRecord *record, const char *text, Error *error)
{
    while (*text) {
        InputEvent input;
        if (!parse_field(&text, ',', &input.tick) || !parse_field(&text, ',', &input.position.x) ||
            !parse_field(&text, ' ', &input.position.y) || record->input_count > RECORD_MAX_INPUTS)
            return error_set(error, ERROR_INVALID_INPUT,
                             "the stored replay is corrupt at input %zu", record->input_count + 1);
        record_append_input(record, input);
    }
    return true;
}
