// Sample student solutions to the path-finding assignment, correct and buggy.
//
// Usage: solver VARIANT open|blocked MAPFILE X1 Y1 X2 Y2
// Build: gcc -std=c23 -O2 -o solver solver.c -lm
//
// The programs and their labels in manifest.tsv are model-written and model-labelled;
// they are not submissions by real students.
//
// The frontier is an indexed binary heap with decrease-key. With water blocked, a start or
// target on a water cell is unreachable.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

constexpr int MAX_CELL_COUNT = 1 << 20;
constexpr int FIXED_HEAP_CAPACITY = 16;
constexpr int NO_CELL = -1;
constexpr int WATER = 3;
constexpr double SQRT_2 = 1.4142135623730951;

typedef enum { OCTILE, EUCLIDEAN, CHEBYSHEV, DOUBLED_OCTILE, SQUARED_EUCLIDEAN } Heuristic;
typedef enum { HEAP_ORDER, SMALLER_HEURISTIC, SMALLER_INDEX } TieBreak;
typedef enum { SPACE_SEPARATED, LINE_SEPARATED, BRACKETED } Notation;
typedef enum { UNDISCOVERED, QUEUED, CLOSED } CellState;

typedef enum {
    NO_BUG,
    UNIT_COST,               // Every step costs 1.
    NO_TERRAIN_FACTOR,       // Every step costs its length.
    OMIT_G,                  // The priority is h.
    OMIT_H,                  // The priority is g.
    GOAL_TEST_ON_GENERATION, // The search ends when the target is queued.
    SKIP_QUEUED,             // A queued cell keeps its first parent.
    INTEGER_LENGTH,          // The step length is truncated to int.
    DESTINATION_COST,        // The terrain cost is that of the cell entered.
    FOUR_MOVES,              // Only the orthogonal moves are generated.
    NO_CORNER_CHECK,         // Neither side of a diagonal step is checked.
    ONE_SIDE_CHECK,          // Only the horizontal side of a diagonal step is checked.
    ROW_FIRST_OUTPUT,        // Cells are printed as row,column.
    UNCHECKED_RESULT,        // The parent chain is printed even if the search failed.
    NO_EMPTY_CHECK,          // The search does not terminate when the heap is empty.
    PEEK_WITHOUT_POP,        // The minimum is never removed from the heap.
    FIXED_HEAP,              // More than FIXED_HEAP_CAPACITY queued cells abort the program.
    INDEX_OUTPUT,            // Cells are printed as row-major indices.
    DIRECTION_OUTPUT,        // Steps are printed as compass directions.
    EXCLUSIVE_LOWER_BOUND,   // The bounds check rejects row 0 and column 0.
    MAX_HEAP,                // The heap comparison is inverted.
} Bug;

typedef struct {
    const char *name;
    Bug bug;
    Heuristic heuristic;
    TieBreak tie_break;
    Notation notation;
    bool diagonals_first;
    bool prints_expanded_count;
} Variant;

typedef struct {
    int terrain;
    int parent;
    int heap_index;
    CellState state;
    double g;
    double h;
} Cell;

static const Variant VARIANTS[] = {
    {.name = "octile", .tie_break = SMALLER_HEURISTIC, .prints_expanded_count = true},
    {.name = "euclidean",
     .heuristic = EUCLIDEAN,
     .notation = BRACKETED,
     .diagonals_first = true,
     .prints_expanded_count = true},
    {.name = "chebyshev",
     .heuristic = CHEBYSHEV,
     .tie_break = SMALLER_INDEX,
     .notation = LINE_SEPARATED},
    {.name = "unit-cost", .bug = UNIT_COST, .heuristic = CHEBYSHEV},
    {.name = "no-terrain-factor", .bug = NO_TERRAIN_FACTOR, .prints_expanded_count = true},
    {.name = "omit-g", .bug = OMIT_G, .prints_expanded_count = true},
    {.name = "goal-test-on-generation", .bug = GOAL_TEST_ON_GENERATION, .heuristic = EUCLIDEAN},
    {.name = "skip-queued", .bug = SKIP_QUEUED, .heuristic = EUCLIDEAN, .diagonals_first = true},
    {.name = "doubled-octile", .heuristic = DOUBLED_OCTILE, .prints_expanded_count = true},
    {.name = "squared-euclidean", .heuristic = SQUARED_EUCLIDEAN, .notation = BRACKETED},
    {.name = "omit-h", .bug = OMIT_H, .prints_expanded_count = true},
    {.name = "integer-length", .bug = INTEGER_LENGTH, .prints_expanded_count = true},
    {.name = "destination-cost", .bug = DESTINATION_COST, .notation = LINE_SEPARATED},
    {.name = "four-moves", .bug = FOUR_MOVES, .heuristic = EUCLIDEAN},
    {.name = "no-corner-check", .bug = NO_CORNER_CHECK, .notation = BRACKETED},
    {.name = "one-side-check", .bug = ONE_SIDE_CHECK, .prints_expanded_count = true},
    {.name = "row-first-output", .bug = ROW_FIRST_OUTPUT, .notation = LINE_SEPARATED},
    {.name = "unchecked-result", .bug = UNCHECKED_RESULT},
    {.name = "no-empty-check", .bug = NO_EMPTY_CHECK},
    {.name = "peek-without-pop", .bug = PEEK_WITHOUT_POP},
    {.name = "fixed-heap", .bug = FIXED_HEAP},
    {.name = "index-output", .bug = INDEX_OUTPUT},
    {.name = "direction-output", .bug = DIRECTION_OUTPUT},
    {.name = "exclusive-lower-bound", .bug = EXCLUSIVE_LOWER_BOUND},
    {.name = "max-heap", .bug = MAX_HEAP, .prints_expanded_count = true},
};

static const int MOVE_X[] = {1, 0, -1, 0, 1, -1, -1, 1};
static const int MOVE_Y[] = {0, 1, 0, -1, 1, 1, -1, -1};
static const double TERRAIN_COSTS[] = {1, 3, 2, 8};

static Variant variant;
static bool water_blocked;
static Cell cells[MAX_CELL_COUNT];
static int heap[MAX_CELL_COUNT];
static int heap_size;
static int column_count;
static int row_count;
static int target;
static long long expanded_count;

[[noreturn]] static void exit_with_error(const char *message, const char *value)
{
    fprintf(stderr, "solver: %s: %s\n", message, value);
    exit(2);
}

static void read_map(const char *map_path)
{
    FILE *file = fopen(map_path, "r");
    if (file == nullptr)
        exit_with_error("cannot open MAPFILE", map_path);
    int cell_count = 0;
    for (int character = fgetc(file); character != EOF; character = fgetc(file)) {
        if (character == '\n' && column_count == 0)
            column_count = cell_count;
        if (character < '0' || character > '3')
            continue;
        if (cell_count == MAX_CELL_COUNT)
            exit_with_error("MAPFILE exceeds MAX_CELL_COUNT", map_path);
        cells[cell_count++] = (Cell){.terrain = character - '0', .parent = NO_CELL};
    }
    fclose(file);
    if (column_count == 0)
        column_count = cell_count;
    if (cell_count == 0 || cell_count % column_count != 0)
        exit_with_error("MAPFILE is empty or not rectangular", map_path);
    row_count = cell_count / column_count;
}

static double get_priority(int cell)
{
    switch (variant.bug) {
    case OMIT_G:
        return cells[cell].h;
    case OMIT_H:
        return cells[cell].g;
    default:
        return cells[cell].g + cells[cell].h;
    }
}

static bool has_precedence(int first, int second)
{
    double difference = get_priority(first) - get_priority(second);
    if (fabs(difference) > 1e-9)
        return variant.bug == MAX_HEAP ? difference > 0 : difference < 0;
    if (variant.tie_break == SMALLER_HEURISTIC)
        return cells[first].h < cells[second].h;
    return variant.tie_break == SMALLER_INDEX && first < second;
}

static void set_heap_entry(int index, int cell)
{
    heap[index] = cell;
    cells[cell].heap_index = index;
}

static void sift_up(int index, int cell)
{
    while (index > 0 && has_precedence(cell, heap[(index - 1) / 2])) {
        set_heap_entry(index, heap[(index - 1) / 2]);
        index = (index - 1) / 2;
    }
    set_heap_entry(index, cell);
}

static int pop_minimum()
{
    int minimum = heap[0];
    if (heap_size == 0 || variant.bug == PEEK_WITHOUT_POP)
        return minimum;
    int last = heap[--heap_size];
    int index = 0;
    for (int child = 1; child < heap_size; child = (2 * index) + 1) {
        if (child + 1 < heap_size && has_precedence(heap[child + 1], heap[child]))
            child++;
        if (!has_precedence(heap[child], last))
            break;
        set_heap_entry(index, heap[child]);
        index = child;
    }
    set_heap_entry(index, last);
    return minimum;
}

static double estimate_cost(int cell)
{
    double dx = abs((cell % column_count) - (target % column_count));
    double dy = abs((cell / column_count) - (target / column_count));
    double octile_distance = dx + dy + ((SQRT_2 - 2) * fmin(dx, dy));
    switch (variant.heuristic) {
    case EUCLIDEAN:
        return hypot(dx, dy);
    case CHEBYSHEV:
        return fmax(dx, dy);
    case DOUBLED_OCTILE:
        return 2 * octile_distance;
    case SQUARED_EUCLIDEAN:
        return (dx * dx) + (dy * dy);
    default:
        return octile_distance;
    }
}

static void relax_cell(int successor, int predecessor, double g)
{
    Cell *entry = &cells[successor];
    if (entry->state == CLOSED)
        return;
    if (entry->state == QUEUED && (variant.bug == SKIP_QUEUED || g >= entry->g))
        return;
    if (entry->state == UNDISCOVERED) {
        if (variant.bug == FIXED_HEAP && heap_size == FIXED_HEAP_CAPACITY) {
            fprintf(stderr, "solver: heap_size exceeds capacity %d\n", FIXED_HEAP_CAPACITY);
            abort();
        }
        entry->state = QUEUED;
        entry->heap_index = heap_size++;
        entry->h = estimate_cost(successor);
    }
    entry->g = g;
    entry->parent = predecessor;
    sift_up(entry->heap_index, successor);
}

static bool is_blocked(int cell)
{
    return water_blocked && cells[cell].terrain == WATER;
}

static bool is_legal_move(int cell, int dx, int dy)
{
    int x = (cell % column_count) + dx;
    int y = (cell / column_count) + dy;
    int lower_bound = variant.bug == EXCLUSIVE_LOWER_BOUND ? 1 : 0;
    if (x < lower_bound || y < lower_bound || x >= column_count || y >= row_count)
        return false;
    if (is_blocked((y * column_count) + x))
        return false;
    if (dx == 0 || dy == 0 || variant.bug == NO_CORNER_CHECK)
        return true;
    if (is_blocked(cell + dx))
        return false;
    return variant.bug == ONE_SIDE_CHECK || !is_blocked(cell + (dy * column_count));
}

static double get_step_cost(int source, int destination, double length)
{
    switch (variant.bug) {
    case UNIT_COST:
        return 1;
    case NO_TERRAIN_FACTOR:
        return length;
    case INTEGER_LENGTH:
        return (int)length * TERRAIN_COSTS[cells[source].terrain];
    case DESTINATION_COST:
        return length * TERRAIN_COSTS[cells[destination].terrain];
    default:
        return length * TERRAIN_COSTS[cells[source].terrain];
    }
}

static void expand_cell(int cell)
{
    cells[cell].state = CLOSED;
    expanded_count++;
    int move_count = variant.bug == FOUR_MOVES ? 4 : 8;
    for (int index = 0; index < move_count; index++) {
        int move = variant.diagonals_first ? move_count - 1 - index : index;
        if (!is_legal_move(cell, MOVE_X[move], MOVE_Y[move]))
            continue;
        int neighbour = cell + (MOVE_Y[move] * column_count) + MOVE_X[move];
        double step_cost = get_step_cost(cell, neighbour, move < 4 ? 1 : SQRT_2);
        relax_cell(neighbour, cell, cells[cell].g + step_cost);
    }
}

static bool find_path(int start)
{
    if (is_blocked(start) || is_blocked(target))
        return false;
    relax_cell(start, NO_CELL, 0);
    // Only the target test ends the loop if the bug is NO_EMPTY_CHECK or PEEK_WITHOUT_POP.
    while (true) {
        if (heap_size == 0 && variant.bug != NO_EMPTY_CHECK)
            return false;
        int cell = pop_minimum();
        if (cell == target)
            return true;
        expand_cell(cell);
        if (variant.bug == GOAL_TEST_ON_GENERATION && cells[target].state == QUEUED)
            return true;
    }
}

static void print_direction(int source, int destination)
{
    static const char *const NAMES[3][3] = {{"NW", "N", "NE"}, {"W", "", "E"}, {"SW", "S", "SE"}};
    int dx = (destination % column_count) - (source % column_count);
    int dy = (destination / column_count) - (source / column_count);
    fputs(NAMES[dy + 1][dx + 1], stdout);
}

static void print_cell(int cell)
{
    int x = cell % column_count;
    int y = cell / column_count;
    if (variant.bug == INDEX_OUTPUT)
        printf("%d", cell);
    else if (variant.bug == DIRECTION_OUTPUT)
        print_direction(cells[cell].parent == NO_CELL ? cell : cells[cell].parent, cell);
    else if (variant.bug == ROW_FIRST_OUTPUT)
        printf("%d,%d", y, x);
    else
        printf(variant.notation == BRACKETED ? "(%d,%d)" : "%d,%d", x, y);
}

static void print_path()
{
    static const char *const SEPARATORS[] = {" ", "\n", ", "};
    static int path[MAX_CELL_COUNT];
    int path_length = 0;
    for (int cell = target; cell != NO_CELL; cell = cells[cell].parent)
        path[path_length++] = cell;
    if (variant.notation == BRACKETED)
        putchar('[');
    for (int index = path_length - 1; index >= 0; index--) {
        print_cell(path[index]);
        if (index > 0)
            fputs(SEPARATORS[variant.notation], stdout);
    }
    puts(variant.notation == BRACKETED ? "]" : "");
}

static Variant find_variant(const char *name)
{
    for (size_t index = 0; index < sizeof VARIANTS / sizeof *VARIANTS; index++)
        if (strcmp(VARIANTS[index].name, name) == 0)
            return VARIANTS[index];
    exit_with_error("unknown VARIANT", name);
}

static int parse_coordinate(const char *text, int limit)
{
    char *end = nullptr;
    long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < 0 || value >= limit)
        exit_with_error("coordinate is not an integer within the map bounds", text);
    return (int)value;
}

static int parse_cell(const char *x_text, const char *y_text)
{
    int x = parse_coordinate(x_text, column_count);
    return (parse_coordinate(y_text, row_count) * column_count) + x;
}

int main(int argc, char **argv)
{
    if (argc != 8 || (strcmp(argv[2], "open") != 0 && strcmp(argv[2], "blocked") != 0))
        exit_with_error("expected arguments", "VARIANT open|blocked MAPFILE X1 Y1 X2 Y2");
    variant = find_variant(argv[1]);
    water_blocked = strcmp(argv[2], "blocked") == 0;
    read_map(argv[3]);
    int start = parse_cell(argv[4], argv[5]);
    target = parse_cell(argv[6], argv[7]);
    if (find_path(start) || variant.bug == UNCHECKED_RESULT)
        print_path();
    else
        puts("none");
    if (variant.prints_expanded_count)
        printf("expanded %lld\n", expanded_count);
    return 0;
}
