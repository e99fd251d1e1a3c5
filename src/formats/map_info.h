/* How a map file was interpreted. Commands report it, and validate options against it. */
#ifndef BAYOU_FORMATS_MAP_INFO_H
#define BAYOU_FORMATS_MAP_INFO_H

#include "base/text.h"

typedef enum : uint8_t {
    MAP_KIND_TERRAIN, /* the terrains' symbols; also a generated map */
    MAP_KIND_MAZE,
    MAP_KIND_DIGITS,
    MAP_KIND_COSTS,
    MAP_KIND_MOVINGAI,
    MAP_KIND_PICTURE,
} MapKind;

typedef struct {
    MapKind kind;
    Message legend;          /* the meaning of each token that occurs; empty for a generated map */
    bool has_movingai_water; /* the water is Moving AI's W, which only water leads into */
} MapInfo;

#endif
