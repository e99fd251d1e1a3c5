#include "planning/regions.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

constexpr uint32_t NO_REGION = UINT32_MAX;

static uint32_t find_root(CellRun *runs, uint32_t run)
{
    while (runs[run].region != run)
        run = runs[run].region = runs[runs[run].region].region;
    return run;
}

/* The earlier run becomes the root, so a run's link never points forward. */
static void merge_regions(CellRun *runs, uint32_t a, uint32_t b)
{
    a = find_root(runs, a);
    b = find_root(runs, b);
    runs[a > b ? a : b].region = a > b ? b : a;
}

/* Merges the runs of row `y` with those above. `margin` is 1 if corners may be cut, or else 0. */
static void merge_rows(Regions *regions, int y, int margin)
{
    CellRun *runs = regions->runs;
    uint32_t above = regions->row_starts[y - 1];
    for (uint32_t run = regions->row_starts[y]; run < regions->row_starts[y + 1]; run++) {
        while (above < regions->row_starts[y] && runs[above].last + margin < runs[run].first)
            above++;
        for (uint32_t other = above;
             other < regions->row_starts[y] && runs[other].first <= runs[run].last + margin;
             other++)
            merge_regions(runs, run, other);
    }
}

/* Links each run directly to its root, and finds the largest region. */
static void flatten_regions(Regions *regions, uint32_t count)
{
    CellRun *runs = regions->runs;
    uint32_t *sizes = memory_allocate_array(count, sizeof *sizes);
    for (uint32_t run = 0; run < count; run++) {
        uint32_t region = runs[run].region = runs[runs[run].region].region;
        sizes[region] += (uint32_t)(runs[run].last - runs[run].first + 1);
        if (sizes[region] > sizes[regions->largest])
            regions->largest = region;
    }
    free(sizes);
}

void regions_init(Regions *regions, const Grid *grid)
{
    const Map *map = grid->map;
    *regions = (Regions){
        .row_starts = memory_allocate_array((size_t)map->height + 1, sizeof *regions->row_starts),
        .height = map->height,
    };
    size_t capacity = 0;
    uint32_t count = 0;
    for (int y = 0; y < map->height; y++) {
        /* A cell with an empty move mask is in no run, so the border terminates each row. */
        const uint8_t *masks = &grid->move_masks[map_get_index(map, (Point){0, y})];
        regions->runs = memory_reserve_array(regions->runs, &capacity, count + (size_t)map->width,
                                             sizeof(CellRun));
        for (int x = 0; x < map->width; x++) {
            if (!masks[x])
                continue;
            int length = (int)strlen((const char *)&masks[x]);
            regions->runs[count] = (CellRun){(uint16_t)x, (uint16_t)(x + length - 1), count};
            count++;
            x += length;
        }
        regions->row_starts[y + 1] = count;
        if (y > 0)
            merge_rows(regions, y, grid->rules.cut_corners && grid->rules.moves == 8);
    }
    flatten_regions(regions, count);
}

void regions_free(Regions *regions)
{
    free(regions->runs);
    free(regions->row_starts);
    *regions = (Regions){};
}

static uint32_t find_region(const Regions *regions, Point cell)
{
    uint32_t low = regions->row_starts[cell.y];
    uint32_t high = regions->row_starts[cell.y + 1];
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (cell.x < regions->runs[middle].first)
            high = middle;
        else if (cell.x > regions->runs[middle].last)
            low = middle + 1;
        else
            return regions->runs[middle].region;
    }
    return NO_REGION;
}

bool regions_are_connected(const Regions *regions, Point a, Point b)
{
    uint32_t region = find_region(regions, a);
    return point_equals(a, b) || (region != NO_REGION && region == find_region(regions, b));
}

bool regions_find_nearest_in_largest(const Regions *regions, Point origin, Point *nearest)
{
    int min_distance = INT32_MAX;
    for (int y = 0; y < regions->height; y++) {
        if (abs(y - origin.y) >= min_distance)
            continue;
        for (uint32_t i = regions->row_starts[y]; i < regions->row_starts[y + 1]; i++) {
            const CellRun *run = &regions->runs[i];
            Point cell = {clamp_int(origin.x, run->first, run->last), y};
            if (run->region == regions->largest &&
                point_count_steps(cell, origin, 4) < min_distance) {
                min_distance = point_count_steps(cell, origin, 4);
                *nearest = cell;
            }
        }
    }
    return min_distance != INT32_MAX;
}
