#!/usr/bin/env python3
"""Sample student solutions to the path-finding assignment, correct and buggy.

Usage: solver.py VARIANT open|blocked MAPFILE X1 Y1 X2 Y2

The programs and their labels in manifest.tsv are model-written and model-labelled;
they are not submissions by real students.

Each variant overrides methods of AStar. With water blocked, a start or target
on a water cell is unreachable.
"""

import heapq
import itertools
import json
import math
import sys
from collections import deque

WATER = 3
COMPASS_MOVES = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)]


class AStar:
    """A* with the octile heuristic, lazy deletion and FIFO tie-breaking."""

    terrain_costs = {0: 1, 1: 3, 2: 2, WATER: 8}
    moves = COMPASS_MOVES
    prints_expanded_count = True

    def __init__(self, grid, water_blocked, start, target):
        self.grid = grid
        self.water_blocked = water_blocked
        self.start = start
        self.target = target
        self.costs = {start: 0}
        self.parents = {start: None}
        self.closed = set()
        self.frontier = []
        self.counter = itertools.count()

    def get_terrain(self, cell):
        return self.grid[cell[1]][cell[0]]

    def is_in_bounds(self, cell):
        return 0 <= cell[0] < len(self.grid[0]) and 0 <= cell[1] < len(self.grid)

    def is_passable(self, cell):
        if not self.is_in_bounds(cell):
            return False
        return not (self.water_blocked and self.get_terrain(cell) == WATER)

    def allows_diagonal(self, first_side, second_side):
        return self.is_passable(first_side) and self.is_passable(second_side)

    def generate_neighbours(self, cell):
        x, y = cell
        for dx, dy in self.moves:
            if not self.is_passable((x + dx, y + dy)):
                continue
            if dx and dy and not self.allows_diagonal((x + dx, y), (x, y + dy)):
                continue
            yield x + dx, y + dy

    def get_step_cost(self, cell, neighbour):
        return math.dist(cell, neighbour) * self.terrain_costs[self.get_terrain(cell)]

    def get_target_offsets(self, cell):
        return abs(cell[0] - self.target[0]), abs(cell[1] - self.target[1])

    def estimate_cost(self, cell):
        dx, dy = self.get_target_offsets(cell)
        return max(dx, dy) + (math.sqrt(2) - 1) * min(dx, dy)

    def get_priority(self, cell):
        return self.costs[cell] + self.estimate_cost(cell), next(self.counter)

    def push_cell(self, cell):
        heapq.heappush(self.frontier, (self.get_priority(cell), cell))

    def should_update(self, cell, cost):
        return cell not in self.closed and cost < self.costs.get(cell, math.inf)

    def expand_cell(self, cell):
        self.closed.add(cell)
        for neighbour in self.generate_neighbours(cell):
            cost = self.costs[cell] + self.get_step_cost(cell, neighbour)
            if self.should_update(neighbour, cost):
                self.costs[neighbour] = cost
                self.parents[neighbour] = cell
                self.push_cell(neighbour)

    def is_search_complete(self):
        return self.target in self.closed

    def build_path(self, cell):
        path = []
        while cell is not None:
            path.append(cell)
            cell = self.parents[cell]
        return path[::-1]

    def handle_empty_frontier(self):
        return None

    def find_path(self):
        self.push_cell(self.start)
        while self.frontier:
            _, cell = heapq.heappop(self.frontier)
            if cell in self.closed:
                continue
            self.expand_cell(cell)
            if self.is_search_complete():
                return self.build_path(self.target)
        return self.handle_empty_frontier()

    def format_path(self, path):
        return str(path)

    def print_solution(self):
        endpoints_passable = self.is_passable(self.start) and self.is_passable(self.target)
        path = self.find_path() if endpoints_passable else None
        print("none" if path is None else self.format_path(path))
        if self.prints_expanded_count:
            print("expanded", len(self.closed))


class Euclidean(AStar):
    """Correct: Euclidean heuristic, ties broken by larger g, JSON output."""

    moves = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
    prints_expanded_count = False

    def estimate_cost(self, cell):
        return math.dist(cell, self.target)

    def get_priority(self, cell):
        return self.costs[cell] + self.estimate_cost(cell), -self.costs[cell]

    def format_path(self, path):
        return json.dumps(path)


class Chebyshev(AStar):
    """Correct: Chebyshev heuristic, decrease-key, LIFO tie-breaking."""

    moves = COMPASS_MOVES[::-1]

    def estimate_cost(self, cell):
        return max(self.get_target_offsets(cell))

    def get_priority(self, cell):
        return self.costs[cell] + self.estimate_cost(cell), -next(self.counter)

    def push_cell(self, cell):
        for index, (_, queued_cell) in enumerate(self.frontier):
            if queued_cell == cell:
                self.frontier[index] = (self.get_priority(cell), cell)
                heapq.heapify(self.frontier)
                return
        super().push_cell(cell)

    def format_path(self, path):
        return " -> ".join(f"({x},{y})" for x, y in path)


class Reopening(AStar):
    """Correct: reopens closed cells and breaks ties by coordinates."""

    prints_expanded_count = False

    def get_priority(self, cell):
        return self.costs[cell] + self.estimate_cost(cell)

    def should_update(self, cell, cost):
        return cost < self.costs.get(cell, math.inf)

    def push_cell(self, cell):
        self.closed.discard(cell)
        super().push_cell(cell)


class BreadthFirst(AStar):
    """Uses a FIFO queue, which minimizes the step count."""

    def find_path(self):
        queue = deque([self.start])
        while queue:
            cell = queue.popleft()
            self.closed.add(cell)
            if cell == self.target:
                return self.build_path(cell)
            for neighbour in self.generate_neighbours(cell):
                if neighbour not in self.parents:
                    self.parents[neighbour] = cell
                    queue.append(neighbour)
        return None


class HeuristicPriority(Euclidean):
    """Omits g from the priority."""

    def get_priority(self, cell):
        return self.estimate_cost(cell)


class GoalTestOnGeneration(AStar):
    """Returns as soon as the target has a parent."""

    def is_search_complete(self):
        return self.target in self.parents


class SkipDiscovered(AStar):
    """Never updates a cell that is already in the frontier."""

    def should_update(self, cell, cost):
        return cell not in self.parents


class Manhattan(AStar):
    """Overestimates the cost of a diagonal step."""

    def estimate_cost(self, cell):
        return sum(self.get_target_offsets(cell))


class MeanCostScale(Euclidean):
    """Scales h by the mean terrain cost instead of the minimum."""

    def estimate_cost(self, cell):
        mean_cost = sum(self.terrain_costs.values()) / len(self.terrain_costs)
        return mean_cost * super().estimate_cost(cell)


class ZeroHeuristic(AStar):
    """Keeps the stub heuristic of the starter code."""

    def estimate_cost(self, cell):
        return 0


class UnitDiagonal(Chebyshev):
    """Omits the step length from the step cost."""

    def get_step_cost(self, cell, neighbour):
        return self.terrain_costs[self.get_terrain(cell)]


class DestinationCost(AStar):
    """Uses the terrain cost of neighbour instead of cell."""

    def get_step_cost(self, cell, neighbour):
        return super().get_step_cost(neighbour, cell)


class FourMoves(Manhattan):
    """Generates only orthogonal moves."""

    moves = [(1, 0), (-1, 0), (0, 1), (0, -1)]


class NoCornerCheck(AStar):
    """Checks only the destination of a diagonal step."""

    def allows_diagonal(self, first_side, second_side):
        return True


class EitherSideCheck(Euclidean):
    """Combines the two side checks with `or` instead of `and`."""

    def allows_diagonal(self, first_side, second_side):
        return self.is_passable(first_side) or self.is_passable(second_side)


class RowFirstOutput(AStar):
    """Prints (row, column) pairs."""

    def format_path(self, path):
        return str([(y, x) for x, y in path])


class UncheckedParent(AStar):
    """Raises KeyError if the target is unreachable."""

    def handle_empty_frontier(self):
        return self.build_path(self.target)


class PartialPath(Euclidean):
    """Returns the path to the nearest expanded cell if the target is unreachable."""

    def handle_empty_frontier(self):
        return self.build_path(min(self.closed, key=self.estimate_cost))


class ExhaustiveSearch(Euclidean):
    """Enumerates all simple paths by depth-first search, in exponential time."""

    def generate_paths(self):
        stack = [[self.start]]
        while stack:
            path = stack.pop()
            if path[-1] == self.target:
                yield path
                continue
            for neighbour in self.generate_neighbours(path[-1]):
                if neighbour not in path:
                    stack.append(path + [neighbour])

    def get_path_cost(self, path):
        return sum(itertools.starmap(self.get_step_cost, itertools.pairwise(path)))

    def find_path(self):
        return min(self.generate_paths(), key=self.get_path_cost, default=None)


class InclusiveBounds(AStar):
    """Raises IndexError after reaching the last row or column."""

    def is_in_bounds(self, cell):
        return 0 <= cell[0] <= len(self.grid[0]) and 0 <= cell[1] <= len(self.grid)


class UnorderedNodes(AStar):
    """Raises TypeError when two priorities are equal and heapq compares the dicts."""

    def get_priority(self, cell):
        return self.costs[cell] + self.estimate_cost(cell), {"cell": cell}


class IteratorOutput(AStar):
    """Prints the repr of an iterator instead of its elements."""

    def format_path(self, path):
        return str(map(tuple, path))


class CostOutput(AStar):
    """Prints the cost of the path instead of its cells."""

    def format_path(self, path):
        return f"Path found! Total cost: {self.costs[self.target]:.2f}"


class SwappedTerrainCosts(AStar):
    """Exchanges the costs of forest and desert."""

    terrain_costs = {0: 1, 1: 2, 2: 3, WATER: 8}


class OmittedStart(AStar):
    """Ends path reconstruction one cell before the start."""

    def build_path(self, cell):
        path = []
        while cell != self.start:
            path.insert(0, cell)
            cell = self.parents[cell]
        return path


VARIANTS = {
    "octile": AStar,
    "euclidean": Euclidean,
    "chebyshev": Chebyshev,
    "reopening": Reopening,
    "breadth-first": BreadthFirst,
    "heuristic-priority": HeuristicPriority,
    "goal-test-on-generation": GoalTestOnGeneration,
    "skip-discovered": SkipDiscovered,
    "manhattan": Manhattan,
    "mean-cost-scale": MeanCostScale,
    "zero-heuristic": ZeroHeuristic,
    "unit-diagonal": UnitDiagonal,
    "destination-cost": DestinationCost,
    "four-moves": FourMoves,
    "no-corner-check": NoCornerCheck,
    "either-side-check": EitherSideCheck,
    "row-first-output": RowFirstOutput,
    "unchecked-parent": UncheckedParent,
    "partial-path": PartialPath,
    "exhaustive-search": ExhaustiveSearch,
    "inclusive-bounds": InclusiveBounds,
    "unordered-nodes": UnorderedNodes,
    "iterator-output": IteratorOutput,
    "cost-output": CostOutput,
    "swapped-terrain-costs": SwappedTerrainCosts,
    "omitted-start": OmittedStart,
}


def read_grid(map_path):
    with open(map_path, encoding="ascii") as map_file:
        return [[int(digit) for digit in line.split()] for line in map_file if line.strip()]


def main():
    if len(sys.argv) != 8 or sys.argv[1] not in VARIANTS or sys.argv[2] not in ("open", "blocked"):
        sys.exit("usage: solver.py VARIANT open|blocked MAPFILE X1 Y1 X2 Y2")
    variant, water, map_path = sys.argv[1:4]
    x1, y1, x2, y2 = map(int, sys.argv[4:])
    solver = VARIANTS[variant](read_grid(map_path), water == "blocked", (x1, y1), (x2, y2))
    solver.print_solution()


if __name__ == "__main__":
    main()
