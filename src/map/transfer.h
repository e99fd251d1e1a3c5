/* Transfers cells and whole worlds through a Codec. */
#ifndef BAYOU_MAP_TRANSFER_H
#define BAYOU_MAP_TRANSFER_H

#include "base/codec.h"
#include "map/world.h"

/* Bounds the memory and the search time that a peer can make a reader spend. */
constexpr int WORLD_TRANSFER_MAX_CELLS = 512 * 512;

void map_transfer_cell(Codec *codec, const Map *map, Point *cell);

/* Omits the comments. A reader initializes `world`, which must be freed even after a failure. */
void world_transfer(Codec *codec, World *world);

#endif
