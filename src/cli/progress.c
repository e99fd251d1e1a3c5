#include "cli/progress.h"

#include <string.h>
#include <unistd.h>

#include "os/clock.h"
#include "os/parallel.h"

constexpr int BAR_WIDTH = 30;
constexpr int UPDATE_INTERVAL_MS = 100;
constexpr size_t EXPANSIONS_PER_UPDATE = 1 << 21;
constexpr int MAX_LANDMARK_THREAD_COUNT = 4; /* each takes 14 bytes a cell */

Progress progress_create(const char *label)
{
    return (Progress){.label = label,
                      .is_enabled = isatty(STDERR_FILENO),
                      .next_update_ms = clock_get_monotonic_ms() + UPDATE_INTERVAL_MS};
}

void progress_update(Progress *progress, size_t done_count, size_t total_count)
{
    if (!progress->is_enabled || clock_get_monotonic_ms() < progress->next_update_ms)
        return;
    char bar[BAR_WIDTH + 1] = "";
    memset(bar, '#', BAR_WIDTH * done_count / total_count);
    fprintf(stderr, "\r%s [%-*s] %3zu%%", progress->label, BAR_WIDTH, bar,
            100 * done_count / total_count);
    progress->is_visible = true;
    progress->next_update_ms = clock_get_monotonic_ms() + UPDATE_INTERVAL_MS;
}

void progress_hide(Progress *progress)
{
    if (progress->is_visible)
        fputs("\r\033[K", stderr);
    progress->is_visible = false;
}

void progress_prepare_landmarks(Landmarks *landmarks)
{
    Progress progress = progress_create("landmarks");
    landmarks->thread_count = min_int(parallel_count_processors(), MAX_LANDMARK_THREAD_COUNT);
    while (!landmarks_prepare(landmarks, EXPANSIONS_PER_UPDATE))
        progress_update(&progress, (size_t)landmarks_get_percent(landmarks), 100);
    progress_hide(&progress);
}
