/* Chooses and positions the sprites of the things on a map. */
#ifndef BAYOU_RENDER_ACTOR_H
#define BAYOU_RENDER_ACTOR_H

#include "render/viewport.h"
#include "sim/walker.h"

typedef enum : uint8_t { POSE_IDLE, POSE_MOVING, POSE_ARRIVING, POSE_BITING } Pose;

typedef struct {
    WalkerKind kind;
    Pose pose;
    Point from, to;  /* it is between these cells */
    double fraction; /* 0 at `from`, and 1 at `to` */
    Point facing;    /* a vector of any length */
    bool is_small;
    Color color; /* of a robot, or 0 for the default */
} Actor;

/* For a walker that follows a path on `grid`. */
Actor actor_from_walker(const Walker *walker, const Grid *grid);

/* Returns the character cell above the sprite, for a name tag. */
Point actor_draw(const Viewport *viewport, Actor actor);

/* Draws an actor enlarged, in the middle of `area`. */
void actor_draw_portrait(Canvas *canvas, Rect area, Actor actor, const Map *map,
                         uint32_t animation_time_ms);

void actor_draw_flag(const Viewport *viewport, Point cell);
void actor_draw_gem(const Viewport *viewport, Point cell);

#endif
