/* A map with its rules, its start and target, and its origin. */
#ifndef BAYOU_MAP_WORLD_H
#define BAYOU_MAP_WORLD_H

#include "map/rules.h"

typedef enum : uint8_t { STYLE_LANDSCAPE, STYLE_ISLANDS, STYLE_MAZE, STYLE_COUNT } MapStyle;

/* The comment lines of a text map, each with its newline. Not null-terminated. */
typedef struct {
    char *text;
    size_t length, capacity;
} Comments;

typedef struct {
    Map map;
    Rules rules;
    Point start, target;
    bool has_start, has_target;

    bool is_generated;
    uint32_t seed;         /* if is_generated */
    MapStyle style;        /* if is_generated */
    char name[64];         /* if not is_generated */
    char description[160]; /* the first comment of a text map, sanitized */
    Comments comments;
} World;

/* Creates a world with the default rules and no map. */
void world_init(World *world);
void world_free(World *world);

/* Sets a missing start or target: far apart, and on open terrain if there is any. */
void world_set_default_endpoints(World *world);

/* Returns the unblocked cell nearest to `origin`, or `origin` if every cell is blocked. */
Point world_find_unblocked_cell(const World *world, Point origin);

#endif
