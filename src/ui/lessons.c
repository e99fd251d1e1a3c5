#include "ui/lessons.h"

#include "render/label.h"

/* clang-format off */
const Lesson LESSONS[] = {
    {"The straight line", "ford", "explore", {ALGORITHM_ASTAR, HEURISTIC_EUCLID, 1},
     "Shortest is not cheapest. Press " KEY("s") " to walk straight through the river, and note "
     "the cost. Then press " KEY("a") ": the way round by the ford is longer, but cheaper."},
    {"Breadth-first search", "ford", "explore", {ALGORITHM_BFS, HEURISTIC_EUCLID, 1},
     "Press " KEY("b") ". BFS spreads in squares, one step at a time, blind to terrain. It finds "
     "the fewest steps, so it wades the river and misses the cheapest route."},
    {"Uniform-cost search", "ford", "explore", {ALGORITHM_UCS, HEURISTIC_EUCLID, 1},
     "Press " KEY("u") ". UCS always expands the cell with the lowest cost so far, g, so it "
     "crawls in water and finds the ford. Press " KEY("o") " to see g as a heat map."},
    {"Decrease-key", "second-thoughts", "stepping", {ALGORITHM_UCS, HEURISTIC_EUCLID, 1},
     "The first way found to a cell may not be the best. Press " KEY(".") " to step. At step 6, "
     "a way over open ground beats the one out of the water, and a key is lowered."},
    {"A*", "meadow", "explore", {ALGORITHM_ASTAR, HEURISTIC_EUCLID, 1},
     "Press " KEY("u") ", then " KEY("a") ". A* adds h, a guess at the cost left that is never too "
     "high. It finds the same cost as UCS with under half the work. " KEY("c") " shows both at once."},
    {"An overestimate", "mirage", "explore", {ALGORITHM_ASTAR, HEURISTIC_MANHATTAN, 1},
     "Manhattan distance counts a diagonal step as 2, not 1.41: too high. Press " KEY("a") ": A* "
     "misses the cheapest route. Press " KEY("y") " for a safe heuristic, and " KEY("a") " again."},
    {"Greedy in a trap", "trap", "explore", {ALGORITHM_GREEDY, HEURISTIC_EUCLID, 1},
     "Press " KEY("g") ". Greedy search looks only at h, so it runs into the cove and wades out "
     "through the swamp. Press " KEY("a") ": A* works harder, and goes round for far less."},
    {"Robot and alligator", "marsh", "explore", {ALGORITHM_ASTAR, HEURISTIC_EUCLID, 1},
     "The costs decide the route. Press " KEY("a") ": the robot keeps to dry land. Press " KEY("w")
     " for the alligator, then " KEY("a") ": the same search on the same map takes the water."},
    {"Jump point search", "trap", "explore", {ALGORITHM_ASTAR, HEURISTIC_OCTILE, 1},
     "Press " KEY("a") ", then " KEY("i") ". Jump point search skips along straight lines, and stops "
     "only where the ground changes. It finds the same cost with far fewer expansions."},
};
/* clang-format on */

const int LESSON_COUNT = ARRAY_LENGTH(LESSONS);
