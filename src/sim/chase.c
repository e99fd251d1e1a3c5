/*
 * A step costs as the cell that it leaves, so a walker first spends that cost on its cell and needs
 * a direction only afterwards. A turn therefore takes effect at once, and loses no progress.
 */
#include "sim/chase.h"

#include <assert.h>

#include "sim/chase_level.h"

constexpr int GEM_POINTS = 25;
constexpr int LEVEL_POINTS = 100;
constexpr int TIME_BONUS_LIMIT_S = 60;

/* Stored replays depend on this configuration, and on the straightening of its paths. */
static double plan_path(Chase *chase, Point from, Point to, Path *path)
{
    planner_solve(&chase->planner, (SearchConfig){ALGORITHM_ASTAR, HEURISTIC_MANHATTAN, 1}, from,
                  to);
    path_copy(path, &chase->planner.path);
    path_straighten(path, &chase->alligator_grid);
    return chase->planner.cost;
}

static Point find_nearest_robot(const Chase *chase, Point cell)
{
    Point nearest = chase->robots[0].cell;
    for (int i = 1; i < chase->player_count; i++)
        if (point_count_steps(cell, chase->robots[i].cell, 4) < point_count_steps(cell, nearest, 4))
            nearest = chase->robots[i].cell;
    return nearest;
}

/* Out of range, an alligator in water swims to the shore, and one on land returns to its spawn. */
static void plan_alligator(Chase *chase, Alligator *alligator)
{
    const Map *map = &chase->world.map;
    Point cell = alligator->walker.cell;
    Path *path = &alligator->walker.path;
    double cost = plan_path(chase, cell, find_nearest_robot(chase, cell), path);
    alligator->is_hunting = cost <= chase_get_hunting_range(chase);
    if (alligator->is_hunting)
        return;
    if (map_get_tile(map, cell) != TERRAIN_WATER) {
        plan_path(chase, cell, alligator->spawn_cell, path);
        return;
    }
    size_t water_cell_count = 1;
    while (water_cell_count < path->count &&
           map_get_tile(map, path->cells[water_cell_count]) == TERRAIN_WATER)
        water_cell_count++;
    path->count = water_cell_count;
}

static void plan_all_alligators(Chase *chase)
{
    for (int i = 0; i < chase->alligator_count; i++)
        plan_alligator(chase, &chase->alligators[i]);
}

static void respawn_walkers(Chase *chase)
{
    for (int i = 0; i < chase->player_count; i++)
        walker_reset(&chase->robots[i], chase->world.start);
    for (int i = 0; i < chase->alligator_count; i++) {
        walker_reset(&chase->alligators[i].walker, chase->alligators[i].spawn_cell);
        chase->alligators[i].is_hunting = false;
    }
    chase->phase = CHASE_READY;
}

void chase_start_level(Chase *chase, int level)
{
    chase->level = level;
    chase->level_tick_count = 0;
    chase_level_generate(chase);
    respawn_walkers(chase);
}

void chase_init(Chase *chase, uint32_t seed, int player_count)
{
    assert(player_count >= 1 && player_count <= CHASE_MAX_PLAYERS);
    *chase = (Chase){.seed = seed, .life_count = CHASE_LIFE_COUNT, .player_count = player_count};
    world_init(&chase->world);
    map_init_filled(&chase->world.map, MATCH_MAP_SIZE, TERRAIN_OPEN);
    chase->world.rules.moves = 4;
    Rules alligator_rules = chase->world.rules;
    alligator_rules.walker = WALKER_ALLIGATOR;
    grid_init(&chase->robot_grid, &chase->world.map, &chase->world.rules);
    grid_init(&chase->alligator_grid, &chase->world.map, &alligator_rules);
    planner_init(&chase->planner, &chase->alligator_grid, nullptr);
    chase_start_level(chase, 1);
}

void chase_free(Chase *chase)
{
    for (int i = 0; i < CHASE_MAX_ALLIGATORS; i++)
        walker_free(&chase->alligators[i].walker);
    planner_free(&chase->planner);
    grid_free(&chase->robot_grid);
    grid_free(&chase->alligator_grid);
    world_free(&chase->world);
}

bool chase_apply_input(Chase *chase, int player_index, InputEvent input)
{
    assert(player_index >= 0 && player_index < chase->player_count);
    Walker *robot = &chase->robots[player_index];
    Direction heading = point_get_direction((Point){0, 0}, input.position);
    if (heading >= CARDINAL_DIRECTION_COUNT) {
        bool was_over = chase->phase == CHASE_OVER;
        chase->phase = CHASE_OVER;
        return !was_over;
    }
    if (chase->phase == CHASE_READY) {
        chase->phase = CHASE_PLAYING;
        plan_all_alligators(chase);
    } else if (chase->phase != CHASE_PLAYING || robot->heading == heading) {
        return false;
    }
    robot->heading = heading;
    return true;
}

void chase_apply_recorded_inputs(Chase *chase, const GameRecord *record, size_t *input_index)
{
    while (chase->phase == CHASE_READY || chase->phase == CHASE_PLAYING) {
        bool has_input = *input_index < record->input_count;
        if (chase->phase == CHASE_PLAYING &&
            (!has_input || record->inputs[*input_index].tick > chase->tick_count))
            return;
        chase_apply_input(chase, 0, has_input ? record->inputs[(*input_index)++] : (InputEvent){});
    }
}

static double get_cell_cost(const Grid *grid, Point cell)
{
    return grid->tile_costs[map_get_tile(grid->map, cell)];
}

/* Spends one tick on the walker's cell, and returns whether `elapsed_cost` has reached its cost. */
static bool spend_tick(Walker *walker, const Grid *grid, double speed)
{
    double cost = get_cell_cost(grid, walker->cell);
    walker->elapsed_cost = fmin(walker->elapsed_cost, cost) + speed;
    return walker->elapsed_cost >= cost;
}

static void leave_cell(Walker *walker, const Grid *grid, Point next)
{
    walker->elapsed_cost -= get_cell_cost(grid, walker->cell);
    walker_move_to(walker, next);
}

static void start_transition(Chase *chase, ChasePhase phase)
{
    chase->phase = phase;
    chase->transition_tick_count = 0;
}

static bool has_alligator(const Chase *chase, Point cell)
{
    for (int i = 0; i < chase->alligator_count; i++)
        if (point_equals(chase->alligators[i].walker.cell, cell))
            return true;
    return false;
}

static void check_collisions(Chase *chase)
{
    for (int i = 0; i < chase->player_count && chase->phase == CHASE_PLAYING; i++) {
        if (has_alligator(chase, chase->robots[i].cell)) {
            chase->life_count--;
            start_transition(chase, CHASE_CAUGHT);
        }
    }
}

static void collect_gem(Chase *chase, Point cell)
{
    for (int i = 0; i < chase->gem_count; i++) {
        if (point_equals(chase->gems[i], cell)) {
            chase->gems[i] = chase->gems[--chase->gem_count];
            chase->score += GEM_POINTS * chase->level;
        }
    }
    if (chase->gem_count == 0) {
        int elapsed_s = chase->level_tick_count * CHASE_TICK_MS / 1000;
        chase->score += (LEVEL_POINTS + max_int(TIME_BONUS_LIMIT_S - elapsed_s, 0)) * chase->level;
        start_transition(chase, CHASE_CLEARED);
    }
}

static void move_robot(Chase *chase, Walker *robot)
{
    Point next = point_add(robot->cell, DIRECTION_VECTORS[robot->heading]);
    if (!spend_tick(robot, &chase->robot_grid, CHASE_ROBOT_SPEED) ||
        !grid_can_step(&chase->robot_grid, robot->cell, next))
        return;
    leave_cell(robot, &chase->robot_grid, next);
    collect_gem(chase, next);
    check_collisions(chase);
    plan_all_alligators(chase);
}

static void move_alligator(Chase *chase, Alligator *alligator)
{
    Walker *walker = &alligator->walker;
    if (!spend_tick(walker, &chase->alligator_grid, chase_get_alligator_speed(chase)) ||
        walker->path.count < 2 || has_alligator(chase, walker->path.cells[1]))
        return;
    leave_cell(walker, &chase->alligator_grid, walker->path.cells[1]);
    check_collisions(chase);
    plan_alligator(chase, alligator);
}

static void finish_transition(Chase *chase)
{
    if (chase->phase == CHASE_CLEARED)
        chase_start_level(chase, chase->level + 1);
    else if (chase->life_count > 0)
        respawn_walkers(chase);
    else
        chase->phase = CHASE_OVER;
}

void chase_step(Chase *chase)
{
    if (chase->phase == CHASE_PLAYING) {
        chase->tick_count++;
        chase->level_tick_count++;
        for (int i = 0; i < chase->player_count && chase->phase == CHASE_PLAYING; i++)
            move_robot(chase, &chase->robots[i]);
        for (int i = 0; i < chase->alligator_count && chase->phase == CHASE_PLAYING; i++)
            move_alligator(chase, &chase->alligators[i]);
    } else if (chase->phase == CHASE_CAUGHT || chase->phase == CHASE_CLEARED) {
        if (++chase->transition_tick_count == CHASE_TRANSITION_TICKS)
            finish_transition(chase);
    }
}
