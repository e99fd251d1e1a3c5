#include "formats/bundled_maps.h"

static const unsigned char FORD[] = {
#embed "maps/ford.txt"
};
static const unsigned char HIGHWAY[] = {
#embed "maps/highway.png"
};
static const unsigned char MARSH[] = {
#embed "maps/marsh.txt"
};
static const unsigned char MAZE[] = {
#embed "maps/maze.txt"
};
static const unsigned char MEADOW[] = {
#embed "maps/meadow.txt"
};
static const unsigned char MIRAGE[] = {
#embed "maps/mirage.txt"
};
static const unsigned char SECOND_THOUGHTS[] = {
#embed "maps/second-thoughts.txt"
};
static const unsigned char TRAP[] = {
#embed "maps/trap.txt"
};

const BundledMap BUNDLED_MAPS[] = {
    {"ford", FORD, sizeof FORD},
    {"highway", HIGHWAY, sizeof HIGHWAY},
    {"marsh", MARSH, sizeof MARSH},
    {"maze", MAZE, sizeof MAZE},
    {"meadow", MEADOW, sizeof MEADOW},
    {"mirage", MIRAGE, sizeof MIRAGE},
    {"second-thoughts", SECOND_THOUGHTS, sizeof SECOND_THOUGHTS},
    {"trap", TRAP, sizeof TRAP},
    {},
};
