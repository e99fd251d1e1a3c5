/* Reads and writes PNG files. This is the only module that uses libpng. */
#ifndef BAYOU_FORMATS_PICTURE_H
#define BAYOU_FORMATS_PICTURE_H

#include "formats/reader.h"
#include "map/map.h"

bool picture_has_signature(Span bytes);

/*
 * Reads one cell from each pixel, as a numeric tile whose speed is given by the color. With
 * `detects_maze`, a picture that is nearly all black and white becomes rock and open terrain.
 */
[[nodiscard]] bool picture_read(Map *map, Reader *reader, bool detects_maze);

/* Fills one row of a picture with indexes into its palette. */
typedef void PictureRowSource(const void *context, int y, uint8_t *pixels);

typedef struct {
    Size size;
    uint32_t palette[256]; /* 0xRRGGBB */
    PictureRowSource *fill_row;
    const void *context;
} Picture;

/* A failed write is detected when `file` is closed. */
[[nodiscard]] bool picture_write(const Picture *picture, FILE *file, Error *error);

#endif
