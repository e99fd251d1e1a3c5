#include "storage/class_maps.h"

#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "formats/map_file.h"

/* A record is a World, the cost of each numeric tile, and the tiles with their border. */
static size_t get_costs_size(const Map *map)
{
    return (size_t)(map->palette_size - TERRAIN_COUNT) * sizeof(double);
}

static size_t get_record_size(const Map *map)
{
    size_t size = sizeof(World) + get_costs_size(map) + map_get_index_count(map) * sizeof(Tile);
    return (size + alignof(World) - 1) / alignof(World) * alignof(World);
}

static bool append_record(int file, const World *world)
{
    const Map *map = &world->map;
    off_t start = lseek(file, 0, SEEK_END);
    size_t tiles_size = map_get_index_count(map) * sizeof(Tile);
    return write(file, world, sizeof *world) == sizeof *world &&
           write(file, map->numeric_costs + TERRAIN_COUNT, get_costs_size(map)) ==
               (ssize_t)get_costs_size(map) &&
           write(file, map->tiles, tiles_size) == (ssize_t)tiles_size &&
           ftruncate(file, start + (off_t)get_record_size(map)) == 0;
}

static bool append_map(int file, const char *path, const char *legend_text, Error *error)
{
    World world;
    Legend legend = {};
    if ((legend_text && !legend_parse(&legend, legend_text, error)) ||
        !map_file_load(&world, path, &legend, error))
        return false;
    bool is_appended = false;
    if (world.map.width * world.map.height > CLASS_MAPS_MAX_CELLS)
        error_set(error, ERROR_INVALID_INPUT,
                  "%s: the map is %dx%d, and a served map has at most %d cells", path,
                  world.map.width, world.map.height, CLASS_MAPS_MAX_CELLS);
    else
        is_appended = append_record(file, &world) ||
                      error_set_from_errno(error, "cannot copy %s into memory", path);
    world_free(&world);
    return is_appended;
}

int class_maps_create_file(const ClassMapPaths *paths, Error *error)
{
    int file = memfd_create("bayou-maps", MFD_CLOEXEC | MFD_ALLOW_SEALING);
    if (file < 0) {
        error_set_from_errno(error, "cannot create a memory file");
        return -1;
    }
    bool is_valid = true;
    for (int i = 0; is_valid && i < paths->count; i++)
        is_valid = append_map(file, paths->paths[i], paths->legends[i], error);
    if (is_valid && fcntl(file, F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0)
        is_valid = error_set_from_errno(error, "cannot seal a memory file");
    if (!is_valid)
        close(file);
    return is_valid ? file : -1;
}

ClassMaps class_maps_open_file(int descriptor)
{
    ClassMaps maps = {};
    if (descriptor < 0)
        return maps;
    size_t size = (size_t)lseek(descriptor, 0, SEEK_END);
    const uint8_t *bytes = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    close(descriptor);
    for (size_t offset = 0; bytes != MAP_FAILED && offset < size; maps.count++) {
        maps.worlds[maps.count] = (const void *)(bytes + offset);
        offset += get_record_size(&maps.worlds[maps.count]->map);
    }
    return maps;
}

void class_maps_load_world(const ClassMaps *maps, int index, World *world)
{
    const Map *stored = &maps->worlds[index]->map;
    const double *costs = (const void *)(maps->worlds[index] + 1);
    const Tile *tiles = (const void *)(costs + (stored->palette_size - TERRAIN_COUNT));
    *world = *maps->worlds[index];
    world->comments = (Comments){};
    map_init(&world->map, stored->width, stored->height);
    for (int i = 0; i < stored->palette_size - TERRAIN_COUNT; i++)
        map_add_numeric_tile(&world->map, costs[i]);
    for (int y = 0; y < stored->height; y++)
        map_append_row(&world->map, tiles + map_get_index(stored, (Point){0, y}));
}
