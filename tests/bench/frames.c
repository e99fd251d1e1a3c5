/*
 * Times the game's frames, in 256 colors and in 24-bit color. Usage: frames PROGRAM
 *
 * Starts and single keys are timed from outside the program. Scripts are timed from inside, each
 * frame as the event loop makes it: update, command, tasks, rendering, and output to a terminal.
 */
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "cli/platform.h"
#include "map/generator.h"
#include "player.h"
#include "terminal/event_loop.h"
#include "ui/frame.h"

constexpr Size WINDOW_SIZE = {200, 55};
constexpr Size LARGE_MAP_SIZE = {2048, 2048};
constexpr size_t KEY_PRESS_COUNT = 201;
constexpr size_t MAX_FRAME_COUNT = 20'000;
constexpr int FRAME_INTERVAL_MS = 16;
constexpr int TRAILING_FRAME_COUNT = 60;
constexpr double FRAME_BUDGET_MS = 8;
constexpr double FIRST_FRAME_BUDGET_MS = 20;

/* The frames of `setup_keys` are not timed. Each key's frames continue until its tasks are done. */
typedef struct {
    const char *name, *setup_keys, *keys;
} Script;

static const Script WINDOW_MAP_SCRIPTS[] = {
    {"UCS, then the walk", "", "u"},        {"A*, with overlays", "", "aoooo"},
    {"the close-up, playing", "p+++", " "}, {"comparing", "", "c"},
    {"painting", "ebbb", "pHJH5HJuu"},      {"a new map", "", "rRR"},
    {"the run of a race", "1g", "\r"},      {"a chase", "2", "l"},
    {"the run of a rush", "3g", "\r"},      {},
};

/* The scripts of release 1.0.0, with the same maps. */
static const Script LARGE_MAP_SCRIPTS[] = {
    {"UCS, then the walk", "", "u "},
    {"A*, in the overview", "z", "a "},
    {"landmarks", "yy", "a "},
    {"scrolling", "u ", "HHHHHHHHHHHHHHHHJJJJJJJJJJJJ"},
    {"overlays", "zu ", "oooo"},
    {"stepping back", "pu", ">,,,,,,,,,,<"},
    {"comparing", "c", ">,,<"},
    {"painting", "ebbb", "pHJH5HJuu"},
    {"changing the rules", "", "wdWwdW"},
    {"a new map", "", "rRR"},
    {"starting a race and a chase", "", "1\0332"},
    {},
};

typedef struct {
    Terminal terminal;
    Canvas canvas;
    App app;
    double times_ms[MAX_FRAME_COUNT];
    size_t frame_count;
} Trial;

/* Returns whether tasks remain. */
static bool time_frame(Trial *trial, int code)
{
    double start_ms = player_get_time_ms();
    app_update(&trial->app, FRAME_INTERVAL_MS);
    if (code != CODE_NONE)
        app_handle_key(&trial->app, (Key){.code = code});
    bool has_tasks =
        event_loop_draw_frame(&trial->app, &trial->canvas, &trial->terminal, (int64_t)start_ms);
    if (trial->frame_count < MAX_FRAME_COUNT)
        trial->times_ms[trial->frame_count++] = player_get_time_ms() - start_ms;
    return has_tasks;
}

static void time_key_frames(Trial *trial, const char *keys)
{
    for (; *keys; keys++) {
        bool has_tasks = time_frame(trial, *keys);
        for (int i = 0; has_tasks || (!keys[1] && i < TRAILING_FRAME_COUNT); i++)
            has_tasks = time_frame(trial, CODE_NONE);
    }
}

static void run_scripts(Trial *trial, FILE *report, const Script *scripts, Size map_size,
                        ColorDepth depth)
{
    Platform platform = {};
    scores_init(&platform.scores, "", "nobody", nullptr);
    AppOptions options = {.platform = platform_get_ops(&platform, false),
                          .config = SEARCH_CONFIG_DEFAULT,
                          .seed = 1,
                          .screen_size = WINDOW_SIZE,
                          .capabilities = {depth, true},
                          .fixed_map_size = map_size,
                          .max_map_size = map_size};
    Message title = message_format("Frames on a %dx%d map, in ms", map_size.width, map_size.height);
    fprintf(report, "%-33s %6s %8s %8s %8s\n", title.text, "frames", "median", "95th", "longest");
    for (uint32_t i = 0; scripts[i].name; i++) {
        World world;
        world_init(&world);
        generator_create_world(&world, STYLE_LANDSCAPE, i, map_size);
        app_init(&trial->app, &options, &world);
        time_frame(trial, CODE_NONE);
        time_key_frames(trial, scripts[i].setup_keys);
        trial->frame_count = 0;
        time_key_frames(trial, scripts[i].keys);
        double max_ms = player_compute_percentile(trial->times_ms, trial->frame_count, 100);
        fprintf(report, "  %-31s %6zu %8.2f %8.2f %8.2f%s\n", scripts[i].name, trial->frame_count,
                player_compute_percentile(trial->times_ms, trial->frame_count, 50),
                player_compute_percentile(trial->times_ms, trial->frame_count, 95), max_ms,
                max_ms < FRAME_BUDGET_MS ? "" : " *");
        fflush(report);
        app_free(&trial->app);
    }
}

[[noreturn]] static void run_scripts_on_terminal(int pty_slave, ColorDepth depth)
{
    static Trial trial;
    int descriptor = dup(STDOUT_FILENO);
    FILE *report = descriptor >= 0 ? fdopen(descriptor, "w") : nullptr;
    if (!report)
        exit(EXIT_FAILURE);
    dup2(pty_slave, STDIN_FILENO);
    dup2(pty_slave, STDOUT_FILENO);
    setlocale(LC_CTYPE, "");
    Error error = {};
    player_require(terminal_open(&trial.terminal, depth, &error), error.message);
    run_scripts(&trial, report, WINDOW_MAP_SCRIPTS, frame_get_default_map_size(WINDOW_SIZE), depth);
    run_scripts(&trial, report, LARGE_MAP_SCRIPTS, LARGE_MAP_SIZE, depth);
    canvas_free(&trial.canvas);
    terminal_close(&trial.terminal);
    exit(EXIT_SUCCESS);
}

/* A child process plays, and this process reads its terminal's output. */
static void time_scripts(ColorDepth depth)
{
    fflush(stdout);
    int pty_slave = -1;
    int pty_master = player_open_terminal(WINDOW_SIZE, &pty_slave);
    pid_t child = fork();
    player_require(child >= 0, "cannot fork");
    if (child == 0)
        run_scripts_on_terminal(pty_slave, depth);
    close(pty_slave);
    char output[1 << 16];
    while (read(pty_master, output, sizeof output) > 0)
        continue;
    close(pty_master);
    int status = 0;
    player_require(waitpid(child, &status, 0) == child && status == 0, "a script failed");
}

static void time_first_frame(const char *name, Size size, char *const *command)
{
    double time_ms = player_time_start(size, command);
    printf("First frame %-21s median %.1f ms%s\n", name, time_ms,
           time_ms < FIRST_FRAME_BUDGET_MS ? "" : " *");
}

/* Alternates between `first_key` and `second_key`. */
static void time_key(const char *name, char *const *command, const char *first_key,
                     const char *second_key)
{
    Player player;
    double times_ms[KEY_PRESS_COUNT];
    player_start(&player, WINDOW_SIZE, command);
    for (size_t i = 0; i < KEY_PRESS_COUNT; i++) {
        player_drain_output(&player, 1, 100);
        times_ms[i] = player_time_keys(&player, i % 2 ? second_key : first_key);
    }
    player_stop(&player);
    double median_ms = player_compute_percentile(times_ms, KEY_PRESS_COUNT, 50);
    printf("Key to frame, %-19s median %.2f ms, 95th percentile %.2f ms%s\n", name, median_ms,
           player_compute_percentile(times_ms, KEY_PRESS_COUNT, 95),
           median_ms < FRAME_BUDGET_MS ? "" : " *");
}

static void time_color_depth(char *program, ColorDepth depth)
{
    Message color_option = message_format("--color=%s", COLOR_DEPTH_NAMES[depth]);
    char *play[] = {program, color_option.text, nullptr};
    char *large[] = {program, color_option.text, (char[]){"--size=2048x2048"}, nullptr};
    char *race[] = {program, (char[]){"race"}, color_option.text, nullptr};
    printf("\n%s\n", color_option.text);
    time_first_frame("at 80x24:", PLAYER_WINDOW_SIZE, play);
    time_first_frame("at 200x55:", WINDOW_SIZE, play);
    time_first_frame("of a race:", WINDOW_SIZE, race);
    time_first_frame("on a 2048x2048 map:", WINDOW_SIZE, large);
    time_key("an arrow:", play, KEY_LEFT, KEY_RIGHT);
    time_key("the help:", play, "?", "?");
    time_key("a new map:", play, "r", "r");
    time_scripts(depth);
}

int main(int argc, char **argv)
{
    player_require(argc == 2, "usage: frames PROGRAM");
    printf(
        "At 200x55 unless stated. * exceeds the budget: %g ms for a frame, %g ms for the first.\n",
        FRAME_BUDGET_MS, FIRST_FRAME_BUDGET_MS);
    time_color_depth(argv[1], COLORS_256);
    time_color_depth(argv[1], COLORS_24_BIT);
    return EXIT_SUCCESS;
}
