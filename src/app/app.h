/* The game as a whole: its scenes and dialogs over time. It reads no clock and does no I/O. */
#ifndef BAYOU_APP_APP_H
#define BAYOU_APP_APP_H

#include "app/map_loader.h"

constexpr int APP_NO_TIMEOUT = -1;

/* The scenery stops this long after the last key, or, for a visitor, after the start. */
constexpr int APP_SCENERY_DURATION_MS = 30'000;

typedef struct {
    PlatformOps platform;
    SearchConfig config;
    uint32_t seed; /* determines the seeds of later maps and games */
    Size screen_size;
    TerminalCapabilities capabilities;
    Size fixed_map_size, max_map_size; /* see MapLoader */
    Assignment assignment;
    bool is_remote;
} AppOptions;

/* Holds pointers into itself, so it must not be moved. */
typedef struct {
    SceneContext context;
    SceneStack scenes;
    MapLoader map_loader;
    int scenery_remaining_ms;
    uint64_t published_revision; /* while presenting: of the grid that the watchers have */
    bool has_quit;
} App;

/* Takes ownership of `world`, and opens the default scene. */
void app_init(App *app, const AppOptions *options, World *world);
void app_free(App *app);

void app_update(App *app, int elapsed_ms);

/* Call after `context.hub` has changed. `previous` is its status before that. */
void app_handle_hub_change(App *app, const HubStatus *previous);

/* Spends about `budget` expansions on searches or on a new map. Returns whether work remains. */
bool app_run_tasks(App *app, size_t budget);

/* Returns the time until the screen next changes by itself, or APP_NO_TIMEOUT. */
int app_get_timeout_ms(const App *app);

/* Resizes `canvas` to the context's screen size, and draws one frame. */
void app_render(App *app, Canvas *canvas);

#endif
