/*
 * A bot computes the earliest tick at which an alligator can reach each cell, and enters only cells
 * that it can leave before then. It heads for the nearest gem, or else for the safest cell. Like a
 * person, it predicts the alligators for only one or two seconds.
 */
#include "support/bots.h"

constexpr int CELL_COUNT = MATCH_MAP_WIDTH * MATCH_MAP_HEIGHT;
constexpr int MARGIN_TICKS = 8;
constexpr int HORIZON_PERIOD_TICKS = 300;

typedef struct {
    double ticks[CELL_COUNT];
    Direction first_moves[CELL_COUNT];
    int horizon_ticks; /* arrivals after this are not treated as threats */
} ArrivalField;

static Point get_cell(int index)
{
    return (Point){index % MATCH_MAP_WIDTH, index / MATCH_MAP_WIDTH};
}

static int get_index(Point cell)
{
    return cell.y * MATCH_MAP_WIDTH + cell.x;
}

static double get_crossing_ticks(Bot bot, const Grid *grid, double speed, int index)
{
    Tile tile = bot == BOT_UNIFORM_COST ? TERRAIN_OPEN : map_get_tile(grid->map, get_cell(index));
    return grid->tile_costs[tile] / speed;
}

/* Relaxes `field` from the walker's cell. It skips cells that `threats`, if given, reach first. */
static void relax_arrival_times(ArrivalField *field, Bot bot, const Walker *walker,
                                const Grid *grid, double speed, const ArrivalField *threats)
{
    int queue[CELL_COUNT];
    bool is_queued[CELL_COUNT] = {};
    int start = queue[0] = get_index(walker->cell);
    field->ticks[start] = 0;
    for (int head = 0, tail = 1; head != tail; head = (head + 1) % CELL_COUNT) {
        int index = queue[head];
        is_queued[index] = false;
        double remaining_ticks = get_crossing_ticks(bot, grid, speed, index) -
                                 (index == start ? walker->elapsed_cost / speed : 0);
        double arrival = field->ticks[index] + fmax(remaining_ticks, 1);
        for (Direction move = 0; move < CARDINAL_DIRECTION_COUNT; move++) {
            Point neighbor = point_add(get_cell(index), DIRECTION_VECTORS[move]);
            int next = get_index(neighbor);
            if (!map_contains_cell(grid->map, neighbor) || arrival >= field->ticks[next] ||
                (threats && arrival < threats->horizon_ticks &&
                 arrival + get_crossing_ticks(bot, grid, speed, next) + MARGIN_TICKS >
                     threats->ticks[next]))
                continue;
            field->ticks[next] = arrival;
            field->first_moves[next] = index == start ? move : field->first_moves[index];
            if (!is_queued[next]) {
                is_queued[next] = true;
                queue[tail] = next;
                tail = (tail + 1) % CELL_COUNT;
            }
        }
    }
}

Direction bot_choose_direction(Bot bot, const Chase *chase)
{
    /* The horizon varies with the time and the lives, so that the bot cannot enter a cycle. */
    ArrivalField threats = {.horizon_ticks =
                                80 - 15 * (chase->level_tick_count / HORIZON_PERIOD_TICKS % 4) +
                                15 * (CHASE_LIFE_COUNT - chase->life_count)};
    ArrivalField robot = {};
    for (int i = 0; i < CELL_COUNT; i++)
        threats.ticks[i] = robot.ticks[i] = INFINITY;
    for (int i = 0; i < chase->alligator_count; i++)
        relax_arrival_times(&threats, bot, &chase->alligators[i].walker, &chase->alligator_grid,
                            chase_get_alligator_speed(chase), nullptr);
    relax_arrival_times(&robot, bot, &chase->robots[0], &chase->robot_grid, CHASE_ROBOT_SPEED,
                        &threats);

    Direction direction = chase->robots[0].heading;
    double gem_ticks = INFINITY;
    for (int i = 0; i < chase->gem_count; i++) {
        int index = get_index(chase->gems[i]);
        if (robot.ticks[index] < gem_ticks) {
            gem_ticks = robot.ticks[index];
            direction = robot.first_moves[index];
        }
    }
    if (isfinite(gem_ticks))
        return direction;
    double max_threat_ticks = -1;
    for (int i = 0; i < CELL_COUNT; i++) {
        if (isfinite(robot.ticks[i]) && robot.ticks[i] > 0 && threats.ticks[i] > max_threat_ticks) {
            max_threat_ticks = threats.ticks[i];
            direction = robot.first_moves[i];
        }
    }
    return direction;
}
