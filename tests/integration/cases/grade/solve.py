"""The program of docs/teaching.md: A* with the default rules, except that it has no decrease-key."""
import heapq
import math
import sys

COSTS = [1, 3, 2, 8]

with open(sys.argv[1]) as file:
    grid = [[COSTS[int(digit)] for digit in line.split()] for line in file]
x1, y1, x2, y2 = map(int, sys.argv[2:])
target = (x2, y2)
paths = {(x1, y1): [(x1, y1)]}
frontier = [(0, 0, (x1, y1))]
while frontier[0][2] != target:
    _, g, (x, y) = heapq.heappop(frontier)
    for cell in [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]:
        if 0 <= cell[0] < len(grid[0]) and 0 <= cell[1] < len(grid) and cell not in paths:
            paths[cell] = paths[x, y] + [cell]
            new_g = g + grid[y][x] * math.dist((x, y), cell)
            heapq.heappush(frontier, (new_g + math.dist(cell, target), new_g, cell))
print(paths[target])
