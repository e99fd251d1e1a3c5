/* The search does not depend on grids: here it solves the 8-puzzle. */
#include <stdlib.h>

#include "search/search_loop.h"
#include "support/testing.h"

constexpr int TILE_COUNT = 9;
constexpr size_t PERMUTATION_COUNT = 362880;

typedef struct {
    int tiles[TILE_COUNT]; /* 0 is the blank */
} Puzzle;

constexpr Puzzle SOLVED = {{1, 2, 3, 4, 5, 6, 7, 8, 0}};

/* A state is the rank of a permutation in lexicographic order. */
static State encode_puzzle(Puzzle puzzle)
{
    State state = 0;
    for (int i = 0; i < TILE_COUNT; i++) {
        state *= (State)(TILE_COUNT - i);
        for (int j = i + 1; j < TILE_COUNT; j++)
            state += puzzle.tiles[j] < puzzle.tiles[i];
    }
    return state;
}

static Puzzle decode_puzzle(State state)
{
    Puzzle puzzle;
    for (int i = TILE_COUNT - 1; i >= 0; i--) {
        puzzle.tiles[i] = (int)(state % (State)(TILE_COUNT - i));
        state /= (State)(TILE_COUNT - i);
        for (int j = i + 1; j < TILE_COUNT; j++)
            puzzle.tiles[j] += puzzle.tiles[j] >= puzzle.tiles[i];
    }
    return puzzle;
}

static int get_slot_distance(int a, int b)
{
    return abs(a % 3 - b % 3) + abs(a / 3 - b / 3);
}

static uint32_t get_successors([[maybe_unused]] void *context, Node node, Successors *successors)
{
    Puzzle puzzle = decode_puzzle(node.state);
    int blank = 0;
    while (puzzle.tiles[blank] != 0)
        blank++;
    int count = 0;
    for (int slot = 0; slot < TILE_COUNT; slot++) {
        if (get_slot_distance(slot, blank) != 1)
            continue;
        Puzzle next = puzzle;
        next.tiles[blank] = puzzle.tiles[slot];
        next.tiles[slot] = 0;
        successors->states[count] = encode_puzzle(next);
        successors->g[count] = node.g + 1;
        count += successors->states[count] != node.parent; /* omits the inverse of the last move */
    }
    return (1U << count) - 1;
}

/* `context` points to a bool that enables the heuristic. */
static double estimate_manhattan(const void *context, State state)
{
    Puzzle puzzle = decode_puzzle(state);
    int sum = 0;
    for (int slot = 0; slot < TILE_COUNT && *(const bool *)context; slot++)
        sum += puzzle.tiles[slot] ? get_slot_distance(slot, puzzle.tiles[slot] - 1) : 0;
    return sum;
}

static bool is_solved([[maybe_unused]] const void *context, State state)
{
    return state == encode_puzzle(SOLVED);
}

static SearchOutcome solve_puzzle(Search *search, Puzzle puzzle, bool is_informed)
{
    static const SearchProblem PROBLEM = {.get_successors = get_successors,
                                          .estimate_cost = estimate_manhattan,
                                          .is_goal = is_solved};
    State start = encode_puzzle(puzzle);
    search_init(search, PERMUTATION_COUNT, 1000);
    search_start(search, start, estimate_manhattan(&is_informed, start), 3);
    return search_advance(search, &PROBLEM, &is_informed, SIZE_MAX);
}

/* This is one of the two permutations that need 31 moves, the maximum. */
TEST(test_search_solves_hardest_puzzle_in_31_moves)
{
    const Puzzle hardest = {{8, 6, 7, 2, 5, 4, 3, 0, 1}};
    Search search;
    assert_int_equal(solve_puzzle(&search, hardest, true), SEARCH_FOUND);
    assert_in_range(search.expanded_count, 31, PERMUTATION_COUNT / 10);

    Node node = search_get_node(&search, search.last_expanded);
    assert_close(node.g, 31);
    int move_count = 0;
    for (; node.state != encode_puzzle(hardest); node = search_get_node(&search, node.parent))
        move_count++;
    assert_int_equal(move_count, 31);
    search_free(&search);
}

TEST(test_unsolvable_puzzle_exhausts_half_of_permutations)
{
    Search search;
    assert_int_equal(solve_puzzle(&search, (Puzzle){{2, 1, 3, 4, 5, 6, 7, 8, 0}}, false),
                     SEARCH_EXHAUSTED);
    assert_int_equal(search.expanded_count, PERMUTATION_COUNT / 2);
    search_free(&search);
}
