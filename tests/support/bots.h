/* Automatic players of Chase. Tests compare them to show that knowing the terrain costs pays. */
#ifndef BAYOU_TESTS_BOTS_H
#define BAYOU_TESTS_BOTS_H

#include "sim/chase.h"

typedef enum : uint8_t {
    BOT_UNIFORM_COST, /* avoids alligators, but assumes that every cell is open land */
    BOT_TERRAIN_COST, /* also uses each walker's terrain costs */
} Bot;

/* Returns the direction for robot 0. */
Direction bot_choose_direction(Bot bot, const Chase *chase);

#endif
