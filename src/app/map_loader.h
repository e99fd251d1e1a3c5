/* Replaces the workspace's map with a generated, listed, recovered, watched or lesson map. */
#ifndef BAYOU_APP_MAP_LOADER_H
#define BAYOU_APP_MAP_LOADER_H

#include "app/scene_stack.h"
#include "grader/assignment.h"
#include "map/generator.h"

typedef struct {
    SceneContext *context;
    SceneStack *scenes;
    Size fixed_size; /* of generated maps; zero to fill the window */
    Size max_size;
    Assignment assignment; /* may omit terrains from generated maps */
    Generator generator;   /* has a size while a map is being generated */
} MapLoader;

void map_loader_free(MapLoader *loader);

/* Requires command_replaces_map(command). */
void map_loader_execute_command(MapLoader *loader, const Command *command);

bool map_loader_is_generating(const MapLoader *loader);

/* Generates for about the time of `budget` expansions, and opens the map once it is complete. */
void map_loader_run_tasks(MapLoader *loader, size_t budget);

#endif
