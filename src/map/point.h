/* Cell coordinates, directions and digital lines. */
#ifndef BAYOU_MAP_POINT_H
#define BAYOU_MAP_POINT_H

#include "base/error.h"

/* Column and row, from 0 at the top left. */
typedef struct {
    int x, y;
} Point;

typedef struct {
    int width, height;
} Size;

static inline Size size_clamp(Size size, Size max_size)
{
    return (Size){min_int(size.width, max_size.width), min_int(size.height, max_size.height)};
}

/* The cardinal directions come first, so 4-move rules use the first four values. */
typedef enum : uint8_t {
    DIRECTION_EAST,
    DIRECTION_SOUTH,
    DIRECTION_WEST,
    DIRECTION_NORTH,
    DIRECTION_SOUTH_EAST,
    DIRECTION_SOUTH_WEST,
    DIRECTION_NORTH_WEST,
    DIRECTION_NORTH_EAST,
    DIRECTION_COUNT
} Direction;

constexpr int CARDINAL_DIRECTION_COUNT = 4;

extern const Point DIRECTION_VECTORS[DIRECTION_COUNT];

static inline bool direction_is_diagonal(unsigned direction)
{
    return direction >= DIRECTION_SOUTH_EAST;
}

/* Returns DIRECTION_COUNT if the cells are not neighbors. */
static inline Direction point_get_direction(Point from, Point to)
{
    static const Direction DIRECTIONS[3][3] = {
        {DIRECTION_NORTH_WEST, DIRECTION_NORTH, DIRECTION_NORTH_EAST},
        {DIRECTION_WEST, DIRECTION_COUNT, DIRECTION_EAST},
        {DIRECTION_SOUTH_WEST, DIRECTION_SOUTH, DIRECTION_SOUTH_EAST},
    };
    unsigned column = (unsigned)(to.x - from.x + 1);
    unsigned row = (unsigned)(to.y - from.y + 1);
    return column < 3 && row < 3 ? DIRECTIONS[row][column] : DIRECTION_COUNT;
}

static inline bool point_equals(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_add(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

/* Returns the Manhattan distance if `moves` is 4, and the Chebyshev distance if it is 8. */
int point_count_steps(Point a, Point b, int moves);

/* Returns the cell at index `step` on the digital line from `from` to `to`. */
Point point_interpolate(Point from, Point to, int moves, int step);

/* Parses "X,Y". */
[[nodiscard]] bool point_parse(const char *text, Point *point, Error *error);

#endif
