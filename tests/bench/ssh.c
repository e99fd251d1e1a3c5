/*
 * Measures a server through ssh clients.
 * Usage: ssh start|keys|bytes|load|rush|watch CLIENT_COMMAND...
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "app/app.h"
#include "player.h"
#include "scenes/explore/state.h"
#include "ssh_crowd.h"

constexpr int DRAIN_TIMEOUT_MS = 3000;

static void measure_key_latency(char *const *command)
{
    constexpr int SAMPLE_COUNT = 11;
    static const struct {
        const char *name, *setup_keys, *timed_keys;
    } CASES[] = {
        {"arrow", KEY_RIGHT, KEY_LEFT},
        {"new map", "", "r"},
        {"step", "p", "."},
        {"compare", "", "c"},
        {"paint", "e5" KEY_RIGHT, " "},
        {"tour", "", "t"},
        {"race", "", "1"},
        {"chase", "", "2"},
        {"rush", "", "3"},
        {"scores", "mjjjjj", "\r"},
    };
    printf("Key to screen, median ms:");
    for (int i = 0; i < ARRAY_LENGTH(CASES); i++) {
        double times_ms[SAMPLE_COUNT];
        for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
            Player player;
            player_start(&player, PLAYER_WINDOW_SIZE, command);
            player_send_keys(&player, CASES[i].setup_keys);
            player_drain_output(&player, 50, DRAIN_TIMEOUT_MS);
            times_ms[sample] = player_time_keys(&player, CASES[i].timed_keys);
            player_stop(&player);
        }
        printf("%s %s %.1f", i ? "," : "", CASES[i].name,
               player_compute_percentile(times_ms, SAMPLE_COUNT, 50));
    }
    printf("\n");
}

static void measure_bandwidth(char *const *command)
{
    constexpr int MOVE_COUNT = 20;
    constexpr int WALK_COUNT = 10;
    constexpr int IDLE_MS = 100;
    constexpr int SEARCH_MS = 800;
    constexpr int WALK_MS = 1500;
    constexpr int SCENERY_GAP_MS = 4000; /* longer than any pause in the opening scenery */
    Player player;
    player_start(&player, PLAYER_WINDOW_SIZE, command);
    player_drain_output(&player, SCENERY_GAP_MS, 2 * APP_SCENERY_DURATION_MS);
    size_t move_bytes = 0;
    for (int i = 0; i < MOVE_COUNT; i++) {
        player_drain_output(&player, IDLE_MS, DRAIN_TIMEOUT_MS);
        player_send_keys(&player, i % 8 < 6 ? KEY_LEFT : KEY_DOWN);
        move_bytes += player_drain_output(&player, IDLE_MS, DRAIN_TIMEOUT_MS);
    }
    size_t walk_bytes = 0;
    for (int i = 0; i < WALK_COUNT; i++) {
        player_send_keys(&player, "rwa");
        player_drain_output(&player, SEARCH_MS, SEARCH_MS);
        walk_bytes += player_drain_output(&player, WALK_MS, WALK_MS);
    }
    player_send_keys(&player, " ");
    player_drain_output(&player, EXPLORE_ARRIVAL_MS, DRAIN_TIMEOUT_MS);
    size_t idle_bytes = player_drain_output(&player, DRAIN_TIMEOUT_MS, DRAIN_TIMEOUT_MS);

    /* Joins a room, ends its lobby, and submits a straight route. */
    static const char *const RUSH_KEYS[] = {"3", "\r", "g\r"};
    for (int i = 0; i < ARRAY_LENGTH(RUSH_KEYS); i++) {
        player_send_keys(&player, RUSH_KEYS[i]);
        player_drain_output(&player, IDLE_MS, IDLE_MS);
    }
    size_t rush_bytes = player_drain_output(&player, DRAIN_TIMEOUT_MS, DRAIN_TIMEOUT_MS);
    player_stop(&player);
    printf("Bytes: %zu for a cursor move, %zu a second while walking, %zu a second in a run of "
           "Rush, %zu when idle\n",
           move_bytes / MOVE_COUNT, walk_bytes * 1000 / WALK_COUNT / WALK_MS,
           rush_bytes * 1000 / DRAIN_TIMEOUT_MS, idle_bytes);
}

int main(int argc, char **argv)
{
    const char *task = argc > 2 ? argv[1] : "";
    if (strcmp(task, "start") == 0)
        printf("%.1f\n", player_time_start(PLAYER_WINDOW_SIZE, argv + 2));
    else if (strcmp(task, "keys") == 0)
        measure_key_latency(argv + 2);
    else if (strcmp(task, "bytes") == 0)
        measure_bandwidth(argv + 2);
    else if (strcmp(task, "load") == 0)
        crowd_measure_key_load(argv + 2);
    else if (strcmp(task, "rush") == 0)
        crowd_play_rush(argv + 2);
    else if (strcmp(task, "watch") == 0)
        crowd_measure_watchers(argv + 2);
    else
        player_require(false, "usage: ssh start|keys|bytes|load|rush|watch CLIENT_COMMAND...");
    return EXIT_SUCCESS;
}
