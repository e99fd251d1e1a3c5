/* A progress bar on standard error, shown only on a terminal and only for slow work. */
#ifndef BAYOU_CLI_PROGRESS_H
#define BAYOU_CLI_PROGRESS_H

#include "planning/landmarks.h"

typedef struct {
    const char *label;
    bool is_enabled, is_visible;
    int64_t next_update_ms;
} Progress;

Progress progress_create(const char *label);
void progress_update(Progress *progress, size_t done_count, size_t total_count);
void progress_hide(Progress *progress);

/* Prepares `landmarks` completely, on threads and with a progress bar. */
void progress_prepare_landmarks(Landmarks *landmarks);

#endif
