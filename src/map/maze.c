/*
 * Rooms are the cells with an even column and row. A randomized depth-first search opens doors
 * between them, which gives long corridors. Extra doors add cycles, so that terrain costs select
 * among several routes.
 */
#include "map/maze.h"

#include <stdlib.h>

#include "base/memory.h"

constexpr int EXTRA_DOOR_ODDS = 14;

/* A room's mark is 1 + the direction that entered it, so backtracking needs no stack. */
constexpr uint8_t MARK_UNVISITED = 0;
constexpr uint8_t MARK_FIRST_ROOM = DIRECTION_COUNT + 1;

static Point get_adjacent_room(Point room, int direction, int sign)
{
    Point vector = DIRECTION_VECTORS[direction];
    return (Point){room.x + 2 * sign * vector.x, room.y + 2 * sign * vector.y};
}

void maze_init(Maze *maze, const Map *map, Rng rng)
{
    *maze = (Maze){.rng = rng, .marks = memory_allocate_array(map_get_index_count(map), 1)};
    maze->marks[map_get_index(map, maze->current_room)] = MARK_FIRST_ROOM;
}

void maze_free(Maze *maze)
{
    free(maze->marks);
    *maze = (Maze){};
}

/* Moves to a random unvisited room, or backtracks if there is none. */
static void visit_next_room(Maze *maze, const Map *map)
{
    uint8_t *marks = maze->marks;
    Point room = maze->current_room;
    int candidates[CARDINAL_DIRECTION_COUNT];
    int candidate_count = 0;
    for (int direction = 0; direction < CARDINAL_DIRECTION_COUNT; direction++) {
        Point next = get_adjacent_room(room, direction, 1);
        if (map_contains_cell(map, next) && marks[map_get_index(map, next)] == MARK_UNVISITED)
            candidates[candidate_count++] = direction;
    }
    int mark = marks[map_get_index(map, room)];
    if (candidate_count > 0) {
        int direction = candidates[rng_get_in_range(&maze->rng, 0, candidate_count - 1)];
        maze->current_room = get_adjacent_room(room, direction, 1);
        marks[map_get_index(map, point_add(room, DIRECTION_VECTORS[direction]))] = 1;
        marks[map_get_index(map, maze->current_room)] = (uint8_t)(direction + 1);
    } else if (mark != MARK_FIRST_ROOM) {
        maze->current_room = get_adjacent_room(room, mark - 1, -1);
    } else {
        maze->is_carved = true;
    }
}

static void build_wall_row(Maze *maze, Map *map, int y)
{
    for (Point cell = {0, y}; cell.x < map->width; cell.x++) {
        if (maze->marks[map_get_index(map, cell)])
            continue;
        bool is_between_rooms = cell.x % 2 != cell.y % 2;
        if (!is_between_rooms || rng_get_in_range(&maze->rng, 1, EXTRA_DOOR_ODDS) != 1)
            map_set_tile(map, cell, TERRAIN_ROCK);
    }
}

bool maze_run_slice(Maze *maze, Map *map)
{
    if (maze->is_carved)
        build_wall_row(maze, map, maze->walled_row_count++);
    /* A quarter of the cells are rooms, and each is entered once and left once. */
    for (int i = 0; i <= map->width / 2 && !maze->is_carved; i++)
        visit_next_room(maze, map);
    return maze->walled_row_count < map->height;
}
