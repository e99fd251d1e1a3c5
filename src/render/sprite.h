/* Draws the sprites of sprites.txt, in pixels or as text. */
#ifndef BAYOU_RENDER_SPRITE_H
#define BAYOU_RENDER_SPRITE_H

#include "render/canvas.h"

typedef struct {
    /* If it has no entry, its last "_part" is removed until one matches. */
    const char *name;
    Point position; /* the pixel of its anchor */
    int scale;
    bool is_flipped_horizontally, is_flipped_vertically;
    Color body_color; /* replaces the robot's, unless 0 */
} Sprite;

/* Moves the sprite as far as is needed to fit the clip rectangle. Returns its bounds in pixels. */
Rect sprite_draw(Canvas *canvas, Sprite sprite);

#endif
