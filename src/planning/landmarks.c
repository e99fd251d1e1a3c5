#include "planning/landmarks.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "os/parallel.h"
#include "planning/regions.h"
#include "planning/sweep.h"
#include "search/huge_array.h"

/*
 * Copying a sweep straight into the table would rewrite every cache line once for each landmark.
 * So it fills one whole line for each group of cells, and each group is transposed at the end.
 */
constexpr size_t GROUP_SIZE = CACHE_LINE_SIZE / sizeof(double);

/* Of n workers, worker i sweeps from the landmarks i, i + n, and so on. */
struct LandmarkWorker {
    Sweep sweep;
    int landmark_index;
    size_t copied_group_count;
    char padding[CACHE_LINE_SIZE]; /* prevents false sharing */
};

static size_t count_groups(const Landmarks *landmarks)
{
    return map_get_index_count(landmarks->grid->map) / GROUP_SIZE + 1;
}

static double *get_group(const Landmarks *landmarks, size_t group)
{
    return &landmarks->distances[group * GROUP_SIZE * (size_t)landmarks->count];
}

/* A bound is tightest behind the start or beyond the target, so landmarks lie on the perimeter. */
static Point get_perimeter_cell(const Map *map, int index, int count)
{
    int side = index * 4 / count;
    int offset = index * 4 % count;
    int right = map->width - 1;
    int bottom = map->height - 1;
    const Point positions[] = {
        {right * offset / count, 0},
        {right, bottom * offset / count},
        {right - right * offset / count, bottom},
        {0, bottom - bottom * offset / count},
    };
    return positions[side];
}

static void start_preparation(Landmarks *landmarks)
{
    const Grid *grid = landmarks->grid;
    size_t cells = map_get_index_count(grid->map);
    size_t max_count = LANDMARKS_BUDGET_MB * (size_t)1000000 / (cells * sizeof(double));
    int count = max_count < LANDMARKS_MAX_COUNT ? (int)max_count : LANDMARKS_MAX_COUNT;
    landmarks->count = count = max_int(count / 2 * 2, LANDMARKS_MIN_COUNT);

    size_t values = count_groups(landmarks) * GROUP_SIZE * (size_t)count;
    landmarks->distances = huge_array_allocate(values * sizeof(double), &landmarks->allocation);

    Regions regions;
    regions_init(&regions, grid);
    bool has_steps = true;
    for (int i = 0; i < count; i++)
        has_steps &= regions_find_nearest_in_largest(
            &regions, get_perimeter_cell(grid->map, i, count), &landmarks->positions[i]);
    regions_free(&regions);
    if (!has_steps) {
        landmarks->transposed_group_count = count_groups(landmarks);
        return;
    }

    landmarks->worker_count = clamp_int(landmarks->thread_count, 1, count);
    landmarks->workers =
        memory_allocate_array((size_t)landmarks->worker_count, sizeof *landmarks->workers);
    for (int i = 0; i < landmarks->worker_count; i++) {
        landmarks->workers[i].landmark_index = i;
        sweep_init(&landmarks->workers[i].sweep, grid);
        sweep_start(&landmarks->workers[i].sweep, landmarks->positions[i]);
    }
}

/* Copies up to `budget` groups of a finished sweep to the table, and returns their number. */
static size_t copy_distances(const Landmarks *landmarks, LandmarkWorker *worker, size_t budget)
{
    size_t count = min_size(budget, count_groups(landmarks) - worker->copied_group_count);
    double limit = landmarks->grid->max_exact_cost;
    for (size_t group = worker->copied_group_count; group < worker->copied_group_count + count;
         group++) {
        double *line = get_group(landmarks, group) + (size_t)worker->landmark_index * GROUP_SIZE;
        for (size_t i = 0; i < GROUP_SIZE; i++) {
            double distance = sweep_get_distance(&worker->sweep, (State)(group * GROUP_SIZE + i));
            line[i] = isnan(distance) ? 0 : distance < limit ? distance : limit;
        }
    }
    worker->copied_group_count += count;
    return count;
}

static void run_worker(void *context, int index)
{
    const Landmarks *landmarks = context;
    LandmarkWorker *worker = &landmarks->workers[index];
    for (size_t budget = landmarks->slice_budget;
         budget > 0 && worker->landmark_index < landmarks->count;) {
        if (sweep_is_running(&worker->sweep)) {
            budget -= sweep_advance(&worker->sweep, budget);
        } else if (worker->copied_group_count < count_groups(landmarks)) {
            budget -= copy_distances(landmarks, worker, budget);
        } else {
            worker->copied_group_count = 0;
            worker->landmark_index += landmarks->worker_count;
            if (worker->landmark_index < landmarks->count)
                sweep_start(&worker->sweep, landmarks->positions[worker->landmark_index]);
        }
    }
}

static int count_finished_sweeps(const Landmarks *landmarks)
{
    int count = 0;
    for (int i = 0; i < landmarks->worker_count; i++)
        count += landmarks->workers[i].landmark_index / landmarks->worker_count;
    return count;
}

static void free_workers(Landmarks *landmarks)
{
    for (int i = 0; i < landmarks->worker_count; i++)
        sweep_free(&landmarks->workers[i].sweep);
    free(landmarks->workers);
    landmarks->workers = nullptr;
    landmarks->worker_count = 0;
}

static void transpose_groups(Landmarks *landmarks, size_t budget)
{
    size_t count = (size_t)landmarks->count;
    for (; budget > 0 && !landmarks_are_ready(landmarks); budget--) {
        double *group = get_group(landmarks, landmarks->transposed_group_count++);
        double lines[LANDMARKS_MAX_COUNT][GROUP_SIZE];
        memcpy(lines, group, count * sizeof *lines);
        for (size_t cell = 0; cell < GROUP_SIZE; cell++)
            for (size_t landmark = 0; landmark < count; landmark++)
                group[cell * count + landmark] = lines[landmark][cell];
    }
}

bool landmarks_prepare(Landmarks *landmarks, size_t budget)
{
    if (budget == 0)
        return landmarks_are_ready(landmarks);
    if (landmarks->count == 0)
        start_preparation(landmarks);
    if (landmarks->workers) {
        landmarks->slice_budget = budget;
        parallel_run_tasks(run_worker, landmarks, landmarks->worker_count);
        if (count_finished_sweeps(landmarks) < landmarks->count)
            return false;
        free_workers(landmarks);
    }
    transpose_groups(landmarks, budget);
    return landmarks_are_ready(landmarks);
}

bool landmarks_are_ready(const Landmarks *landmarks)
{
    return landmarks->count > 0 && landmarks->transposed_group_count == count_groups(landmarks);
}

int landmarks_get_percent(const Landmarks *landmarks)
{
    if (landmarks->workers)
        return 100 * count_finished_sweeps(landmarks) / landmarks->count;
    return landmarks->count > 0 ? 100 : 0;
}

void landmarks_init(Landmarks *landmarks, const Grid *grid)
{
    *landmarks = (Landmarks){.grid = grid, .thread_count = 1};
}

void landmarks_free(Landmarks *landmarks)
{
    free(landmarks->allocation);
    free_workers(landmarks);
}

void landmarks_invalidate(Landmarks *landmarks)
{
    landmarks_free(landmarks);
    *landmarks = (Landmarks){.grid = landmarks->grid, .thread_count = landmarks->thread_count};
}
