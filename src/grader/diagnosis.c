#include "grader/diagnosis.h"

const DiagnosisInfo DIAGNOSES[DIAGNOSIS_COUNT] = {
    [DIAGNOSIS_NONE] = {"none", "Every answer is right.", nullptr},
    [DIAGNOSIS_SWAPPED_COORDINATES] =
        {"swapped-coordinates",
         "Your program prints the two numbers of each cell in the wrong order. Its paths are legal "
         "with row and column swapped.",
         "Check the line that prints a cell: x is the column and y the row, and a grid is indexed "
         "grid[y][x]. Pairs are read as x,y, and as row,column with --yx or --preset alligator."},
    [DIAGNOSIS_CUTS_CORNERS] =
        {"cuts-corners", "Your search takes a diagonal step past the corner of a blocked cell.",
         "A step from (x, y) to (x+dx, y+dy) needs both (x+dx, y) and (x, y+dy) unblocked."},
    [DIAGNOSIS_MISSING_MOVES] =
        {"missing-moves", "Your search uses 4 moves where there are 8: it never steps diagonally.",
         "Add the four diagonal neighbours. A diagonal step is sqrt(2) long, and Manhattan "
         "distance then overestimates."},
    [DIAGNOSIS_WRONG_CELL_CHARGED] =
        {"wrong-cell-charged", "Your search pays for the wrong one of the two cells of a step.",
         "Check which cell's terrain the step cost reads. A step pays for the cell that it leaves, "
         "and with --charge enter for the cell that it enters."},
    [DIAGNOSIS_DIAGONAL_COST] =
        {"diagonal-cost",
         "Your search gives a diagonal step a length of 1, so it takes too many diagonals.",
         "A diagonal step costs sqrt(2) times the terrain's cost. Check that no integer type "
         "truncates it."},
    [DIAGNOSIS_IGNORES_COSTS] =
        {"ignores-costs",
         "Your search takes the fewest steps whatever the terrain costs, as breadth-first search "
         "does.",
         "Check that g grows by the step's cost and not by 1, and that the frontier is a priority "
         "queue and not first-in first-out."},
    [DIAGNOSIS_GREEDY] =
        {"greedy",
         "Your search orders its frontier by h alone, so it heads for the target and ignores the "
         "cost so far.",
         "Check the priority that you push: it must be g + h, where g is the cost from the start."},
    [DIAGNOSIS_EARLY_GOAL_TEST] =
        {"early-goal-test",
         "Your search stops when it first generates the target. A cheaper way to it may still be "
         "in the frontier.",
         "Move the goal test out of the loop over neighbours: test a cell when you pop it."},
    [DIAGNOSIS_NO_DECREASE_KEY] =
        {"no-decrease-key",
         "Your search keeps the first way that it finds to a frontier cell, even if it finds a "
         "cheaper one later.",
         "Look for a cell that is marked visited when it is pushed. If a new g is lower, replace "
         "the cell's g, parent and priority, or push it again."},
    [DIAGNOSIS_INADMISSIBLE_HEURISTIC] =
        {"inadmissible-heuristic",
         "Your heuristic overestimates the remaining cost, so A* reaches the target before it has "
         "tried a cheaper route.",
         "Look for Manhattan distance with diagonal moves, a weight on h, a missing square root, "
         "or the wrong scale: multiply the distance by the lowest terrain cost."},
    [DIAGNOSIS_NO_HEURISTIC] =
        {"no-heuristic",
         "Your paths are right, but your search expands as many cells as uniform-cost search.",
         "Check that the priority is g + h, and that h is not always 0. If the assignment is "
         "uniform-cost search, add --algo ucs."},
    [DIAGNOSIS_UNREACHABLE_TARGET] =
        {"unreachable-target", "Your program gives a wrong answer only where there is no path.",
         "When the frontier is empty, stop and print 'none'. Do not pop again, or trace the "
         "parents of a target that was never reached."},
    [DIAGNOSIS_TIMEOUT] =
        {"timeout", "Your program did not finish in time.",
         "On a small map, look for a cell that is expanded again and again, or a cycle of parents. "
         "On the large map alone, look for a list that is scanned or sorted at every step: use a "
         "heap, and an array or a hash set."},
    [DIAGNOSIS_CRASH] =
        {"crash", "Your program crashed, or exited with a status other than 0.",
         "Read the end of its output. Its arguments are MAPFILE X1 Y1 X2 Y2, where X is the "
         "column, and the maps are not square."},
    [DIAGNOSIS_UNREADABLE_OUTPUT] =
        {"unreadable-output", "Your program's output cannot be read as a path.",
         "Print only the path's cells, as in (0,0) (1,1), or 'none', and if you like 'cost C' and "
         "'expanded N'. Print anything else to standard error."},
    [DIAGNOSIS_UNKNOWN] =
        {"unknown", "Some answers are wrong, but they fit no single bug that Bayou knows.",
         "Trace your search on the map below, and compare it with a correct one step by step."},
};
