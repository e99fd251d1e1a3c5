#include "map/point.h"

#include <stdlib.h>

#include "base/text.h"

const Point DIRECTION_VECTORS[DIRECTION_COUNT] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                                  {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

int point_count_steps(Point a, Point b, int moves)
{
    int dx = abs(a.x - b.x);
    int dy = abs(a.y - b.y);
    return moves == 4 ? dx + dy : max_int(dx, dy);
}

Point point_interpolate(Point from, Point to, int moves, int step)
{
    int step_count = max_int(point_count_steps(from, to, moves), 1);
    int dx = (abs(to.x - from.x) * step + step_count / 2) / step_count;
    int dy = moves == 4 ? step - dx : (abs(to.y - from.y) * step + step_count / 2) / step_count;
    return (Point){from.x + dx * get_sign(to.x - from.x), from.y + dy * get_sign(to.y - from.y)};
}

bool point_parse(const char *text, Point *point, Error *error)
{
    char column[12];
    char row[12];
    int length = 0;
    uint32_t x = 0;
    uint32_t y = 0;
    if (sscanf(text, " %11[0-9] , %11[0-9] %n", column, row, &length) != 2 || text[length] ||
        !text_parse_integer(column, INT32_MAX, &x) || !text_parse_integer(row, INT32_MAX, &y))
        return error_set(error, ERROR_INVALID_INPUT,
                         "'%.40s' is not a cell: expected column,row from 0, such as 10,4", text);
    *point = (Point){(int)x, (int)y};
    return true;
}
