#include "formats/directions.h"

static const char *const DIRECTION_NAMES[DIRECTION_COUNT] = {
    [DIRECTION_EAST] = "e r east right",
    [DIRECTION_SOUTH] = "s d south down",
    [DIRECTION_WEST] = "w l west left",
    [DIRECTION_NORTH] = "n u north up",
    [DIRECTION_SOUTH_EAST] = "se dr rd southeast south-east south_east downright down-right "
                             "down_right",
    [DIRECTION_SOUTH_WEST] = "sw dl ld southwest south-west south_west downleft down-left "
                             "down_left",
    [DIRECTION_NORTH_WEST] = "nw ul lu northwest north-west north_west upleft up-left up_left",
    [DIRECTION_NORTH_EAST] = "ne ur ru northeast north-east north_east upright up-right up_right",
};

bool directions_parse_name(Span word, Point *vector)
{
    for (Direction direction = 0; direction < DIRECTION_COUNT; direction++) {
        if (span_is_one_of(word, DIRECTION_NAMES[direction])) {
            *vector = DIRECTION_VECTORS[direction];
            return true;
        }
    }
    return false;
}

bool directions_is_letter_run(Span word)
{
    static const char *const ALPHABETS[] = {"UDLR", "udlr", "NSEW", "nsew"};
    for (int i = 0; i < ARRAY_LENGTH(ALPHABETS); i++)
        if (span_is_empty(span_skip_any(word, ALPHABETS[i])))
            return true;
    return false;
}
