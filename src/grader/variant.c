#include "grader/variant.h"

#include "base/rng.h"
#include "search/search_loop.h"

/* A tie-break adds less than this to h: above rounding error, and below any real difference. */
constexpr double TIE_BREAK_SCALE = 1e-8;

/* The usual tie-breaks of students' priority queues. Each recurs with other neighbor orders. */
enum : uint8_t {
    TIE_LOWEST_X, /* as a heap of (f, x, y) tuples does */
    TIE_OLDEST,
    TIE_LOWEST_H,
    TIE_LOWEST_Y,
    TIE_NEWEST,
    TIE_HIGHEST_H,
    TIE_RANDOM,
    TIE_KIND_COUNT
};

/* Two nested loops, either way round, and three lists with the cardinal directions first. */
static const Point NEIGHBOR_ORDERS[][DIRECTION_COUNT] = {
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}},
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}},
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}},
    {{0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}},
    {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}},
};

/* The context of the SearchProblem's callbacks. */
typedef struct {
    const Variant *variant;
    const Grid *grid;
    Search *search;
    HeuristicContext distances; /* with a cardinal cost of 1 */
    double min_cost;
    int tie_break;
} VariantSearch;

/* ---- Moves and costs ---- */

static bool can_step(MoveModel moves, const Grid *grid, Point from, Point to)
{
    bool is_legal = grid_can_step(grid, from, to);
    if (moves == MOVES_LEGAL)
        return is_legal;
    Direction direction = point_get_direction(from, to);
    if (direction == DIRECTION_COUNT || !direction_is_diagonal(direction))
        return is_legal;
    if (moves == MOVES_CARDINAL || grid_is_blocked(grid, to))
        return false;
    return moves == MOVES_PAST_ANY_CORNER || !grid_is_blocked(grid, (Point){from.x, to.y}) ||
           !grid_is_blocked(grid, (Point){to.x, from.y});
}

static Tile get_mistyped_tile(const Grid *grid, Tile tile)
{
    if (tile != TERRAIN_FOREST && tile != TERRAIN_DESERT)
        return tile;
    Tile other = tile == TERRAIN_FOREST ? TERRAIN_DESERT : TERRAIN_FOREST;
    return grid->tile_costs[other] == COST_BLOCKED ? tile : other;
}

static double get_step_cost(CostModel costs, const Grid *grid, Point from, Point to)
{
    bool is_diagonal = from.x != to.x && from.y != to.y;
    double length = is_diagonal ? M_SQRT2 : 1;
    Tile tile = grid_get_charged_tile(grid, from, to);
    Tile other_tile = map_get_tile(grid->map, grid->rules.charge_enter ? from : to);
    switch (costs) {
    case COSTS_CORRECT:
        return grid->tile_costs[tile] * length;
    case COSTS_OF_OTHER_CELL:
        return grid->tile_costs[other_tile] * length;
    case COSTS_SHORT_DIAGONAL:
        return grid->tile_costs[tile];
    case COSTS_FREE_DIAGONAL:
        return is_diagonal ? 1 : grid->tile_costs[tile];
    case COSTS_STEP_COUNT:
        return 1;
    case COSTS_DISTANCE:
        return length;
    case COSTS_LONG_DIAGONAL:
        return grid->tile_costs[tile] * (is_diagonal ? 2 : 1);
    case COSTS_OF_BOTH_CELLS:
        return (grid->tile_costs[tile] + grid->tile_costs[other_tile]) / 2 * length;
    case COSTS_MISTYPED:
        return grid->tile_costs[get_mistyped_tile(grid, tile)] * length;
    }
    unreachable();
}

double variant_compute_path_cost(const Variant *variant, const GradingQuery *query,
                                 const Path *path)
{
    if (path->count == 0 || !point_equals(path->cells[0], query->start) ||
        !point_equals(path_get_last_cell(path), query->target))
        return INFINITY;
    double cost = 0;
    for (const Point *cell = path->cells; cell + 1 < path->cells + path->count; cell++) {
        if (!can_step(variant->moves, query->grid, cell[0], cell[1]))
            return INFINITY;
        cost += get_step_cost(variant->costs, query->grid, cell[0], cell[1]);
    }
    return cost;
}

double variant_compute_signature(const GradingQuery *query, const Path *path)
{
    double cost = variant_compute_path_cost(&(Variant){}, query, path);
    return path->count > 0 && isinf(cost) ? -1 : cost;
}

bool variant_costs_are_equal(double a, double b)
{
    return a == b || fabs(a - b) < 1e-7 * fmin(a, b);
}

bool variant_is_optimal(const Variant *variant)
{
    return variant->weight == 0 && !variant->tests_goal_early &&
           variant->on_frontier == REVISIT_DEFAULT;
}

/* ---- The search problem ---- */

/* Applies the variant's RevisitModel, and returns whether the loop should relax `node`. */
static bool prepare_relaxation(const VariantSearch *run, Node node)
{
    NodeTable *nodes = &run->search->nodes;
    NodeStatus status = node_table_get_status(nodes, node.state);
    if (status == NODE_NEW)
        return true;
    if (!path_cost_exceeds(node_table_get_g(nodes, node.state), node.g))
        return false;
    RevisitModel model =
        status == NODE_FRONTIER ? run->variant->on_frontier : run->variant->on_interior;
    if (model == REVISIT_REOPEN) {
        node_table_remove(nodes, node.state);
    } else if (model == REVISIT_IN_PLACE) {
        node_table_set_g(nodes, node.state, node.g);
        if (status == NODE_FRONTIER)
            run->search->frontier.entries[node_table_get_link(nodes, node.state)].parent =
                node.parent;
        else
            node_table_set_status(nodes, node.state, status, node.parent);
    }
    return model != REVISIT_IGNORE;
}

static uint32_t get_successors(void *context, Node node, Successors *successors)
{
    const VariantSearch *run = context;
    Point from = map_get_point(run->grid->map, node.state);
    const Point *order = NEIGHBOR_ORDERS[run->tie_break % ARRAY_LENGTH(NEIGHBOR_ORDERS)];
    uint32_t mask = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point to = point_add(from, order[i]);
        if (!can_step(run->variant->moves, run->grid, from, to))
            continue;
        Node next = {map_get_index(run->grid->map, to), node.state,
                     node.g + get_step_cost(run->variant->costs, run->grid, from, to)};
        successors->states[i] = next.state;
        successors->g[i] = next.g;
        mask |= (uint32_t)prepare_relaxation(run, next) << i;
    }
    return mask;
}

/* Returns a number in [0, 1]. Among equal priorities, the lowest is expanded first. */
static double get_tie_rank(const VariantSearch *run, State state, double distance)
{
    const Map *map = run->grid->map;
    Point cell = map_get_point(map, state);
    double state_count = (double)map_get_index_count(map);
    double age = (double)(run->search->expanded_count + run->search->frontier.count) / state_count;
    switch (run->tie_break % TIE_KIND_COUNT) {
    case TIE_LOWEST_X:
        return (cell.x * map->height + cell.y) / state_count;
    case TIE_LOWEST_Y:
        return state / state_count;
    case TIE_OLDEST:
        return fmin(age, 1);
    case TIE_NEWEST:
        return fmax(1 - age, 0);
    case TIE_LOWEST_H:
        return distance / state_count;
    case TIE_HIGHEST_H:
        return 1 - distance / state_count;
    default:
        return rng_hash_coordinates((uint32_t)run->tie_break, cell.x, cell.y) / (double)UINT32_MAX;
    }
}

static double estimate_cost(const void *context, State state)
{
    const VariantSearch *run = context;
    const Variant *variant = run->variant;
    double distance = HEURISTICS[variant->distance].estimate_cost(&run->distances, state);
    double scale = variant->scales_by_cell ? run->grid->tile_costs[run->grid->map->tiles[state]]
                                           : run->min_cost;
    return variant->weight * scale * distance * (variant->squares_distance ? distance : 1) +
           TIE_BREAK_SCALE * run->min_cost * get_tie_rank(run, state, distance);
}

static bool is_target(const void *context, State state)
{
    return state == ((const VariantSearch *)context)->distances.target;
}

/* ---- Running ---- */

void variant_runner_init(VariantRunner *runner)
{
    *runner = (VariantRunner){};
    search_init(&runner->search, 1, 1);
}

void variant_runner_free(VariantRunner *runner)
{
    search_free(&runner->search);
    path_free(&runner->path);
}

static double get_min_cost(CostModel costs, const Grid *grid)
{
    if (costs == COSTS_STEP_COUNT || costs == COSTS_DISTANCE)
        return 1;
    double min_cost = COST_MAX;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        min_cost = fmin(min_cost, grid->tile_costs[terrain]);
    return min_cost;
}

VariantResult variant_run(VariantRunner *runner, const Variant *variant, const GradingQuery *query,
                          int tie_break)
{
    const Grid *grid = query->grid;
    Search *search = &runner->search;
    if (search->nodes.state_count < map_get_index_count(grid->map)) {
        search_free(search);
        search_init(search, map_get_index_count(grid->map), grid_estimate_frontier_size(grid));
    }
    VariantSearch run = {variant,
                         grid,
                         search,
                         heuristic_create_context(grid, nullptr, query->target),
                         get_min_cost(variant->costs, grid),
                         tie_break};
    run.distances.cardinal_cost = 1;
    run.distances.diagonal_cost = M_SQRT2;
    const SearchProblem problem = {get_successors, estimate_cost, is_target,
                                   .order = variant->is_greedy ? ORDER_LOWEST_H : ORDER_LOWEST_F};

    State target = run.distances.target;
    search_start(search, map_get_index(grid->map, query->start), 0, grid->max_key_delta);
    while (search_advance(search, &problem, &run, 1) == SEARCH_RUNNING)
        if (variant->tests_goal_early && search_get_status(search, target) != NODE_NEW)
            break;

    if (search_get_status(search, target) == NODE_NEW)
        return (VariantResult){INFINITY, INFINITY, search->expanded_count};
    path_trace_parents(&runner->path, grid, search, target);
    return (VariantResult){variant_compute_signature(query, &runner->path),
                           search_get_node(search, target).g, search->expanded_count};
}
