/*
 * The maps that `bayou serve --map` gives to every visitor. A confined game can open no map file,
 * so the server parses each once into a sealed memory file, which every game inherits and shares.
 * Only the program that wrote that file reads it, so it holds structs as they are in memory.
 */
#ifndef BAYOU_STORAGE_CLASS_MAPS_H
#define BAYOU_STORAGE_CLASS_MAPS_H

#include "map/world.h"

constexpr int CLASS_MAPS_MAX_COUNT = 64;

/* Every visitor who opens a map holds a copy and a search of it. */
constexpr int CLASS_MAPS_MAX_CELLS = 512 * 512;

typedef struct {
    const char *paths[CLASS_MAPS_MAX_COUNT];
    const char *legends[CLASS_MAPS_MAX_COUNT]; /* each is the text of --legend, or nullptr */
    int count;
} ClassMapPaths;

/* A zeroed ClassMaps is empty. */
typedef struct {
    const World *worlds[CLASS_MAPS_MAX_COUNT]; /* their pointers are invalid */
    int count;
} ClassMaps;

/* Returns the descriptor of the memory file, or -1. */
[[nodiscard]] int class_maps_create_file(const ClassMapPaths *paths, Error *error);

/* Maps the file for the rest of the process's life, and closes `descriptor`, which may be -1. */
ClassMaps class_maps_open_file(int descriptor);

/* Initializes `world` as a copy of the map at `index`. */
void class_maps_load_world(const ClassMaps *maps, int index, World *world);

#endif
