/*
 * The files of maps/, embedded in the program. They are then available from any directory, and to
 * ssh sessions, which may not open files.
 */
#ifndef BAYOU_FORMATS_BUNDLED_MAPS_H
#define BAYOU_FORMATS_BUNDLED_MAPS_H

#include <stddef.h>

typedef struct {
    const char *name; /* the file's name without its extension */
    const unsigned char *bytes;
    size_t size;
} BundledMap;

/* Sorted by name, and terminated by an entry with a null name. */
extern const BundledMap BUNDLED_MAPS[];

#endif
