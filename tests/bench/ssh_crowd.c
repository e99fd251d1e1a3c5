#include "ssh_crowd.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "app/app.h"
#include "player.h"

constexpr int MAX_CLIENTS = 500;
constexpr int KEYS_PER_CLIENT = 40;
constexpr int KEY_INTERVAL_MS = 500; /* for each client */
constexpr int SETTLE_MS = 3000;

typedef struct {
    Player players[MAX_CLIENTS];
    struct pollfd terminals[MAX_CLIENTS];
    int count;

    double request_times_ms[MAX_CLIENTS]; /* of the oldest key without a response, or 0 */
    double latencies_ms[MAX_CLIENTS * KEYS_PER_CLIENT];
    size_t response_count;

    const char *expected_text; /* may be nullptr */
    bool has_shown_text[MAX_CLIENTS];
    int shown_count;
} Crowd;

static Crowd crowd;

static void read_response(int index)
{
    char output[1 << 16];
    ssize_t length = read(crowd.terminals[index].fd, output, sizeof output);
    player_require(length > 0, "a client was disconnected");
    if (crowd.request_times_ms[index] > 0)
        crowd.latencies_ms[crowd.response_count++] =
            player_get_time_ms() - crowd.request_times_ms[index];
    crowd.request_times_ms[index] = 0;
    if (crowd.expected_text && !crowd.has_shown_text[index] &&
        memmem(output, (size_t)length, crowd.expected_text, strlen(crowd.expected_text))) {
        crowd.has_shown_text[index] = true;
        crowd.shown_count++;
    }
}

static void collect_responses(double duration_ms)
{
    for (double deadline_ms = player_get_time_ms() + duration_ms;
         player_get_time_ms() < deadline_ms;) {
        poll(crowd.terminals, (nfds_t)crowd.count,
             max_int(0, (int)(deadline_ms - player_get_time_ms())) + 1);
        for (int i = 0; i < crowd.count; i++)
            if (crowd.terminals[i].revents)
                read_response(i);
    }
}

static void start_clients(int count, char *const *command)
{
    for (; crowd.count < count; crowd.count++) {
        player_start(&crowd.players[crowd.count], PLAYER_WINDOW_SIZE, command);
        crowd.terminals[crowd.count] =
            (struct pollfd){crowd.players[crowd.count].pty_master, .events = POLLIN};
    }

    /* The opening scenery would be mistaken for responses. */
    collect_responses(APP_SCENERY_DURATION_MS + SETTLE_MS);
}

static void stop_clients()
{
    puts("connected");
    fflush(stdout);
    collect_responses(2 * SETTLE_MS);
    for (int i = 0; i < crowd.count; i++)
        player_stop(&crowd.players[i]);
}

static void start_timer(int index)
{
    if (crowd.request_times_ms[index] == 0)
        crowd.request_times_ms[index] = player_get_time_ms();
}

static void print_latencies(int expected_count)
{
    printf("%zu of %d keys answered before the next; key to screen median %.1f ms, 99th percentile "
           "%.1f ms\n",
           crowd.response_count, expected_count,
           player_compute_percentile(crowd.latencies_ms, crowd.response_count, 50),
           player_compute_percentile(crowd.latencies_ms, crowd.response_count, 99));
    crowd.response_count = 0;
}

void crowd_measure_key_load(char *const *command)
{
    constexpr int KEY_COUNT = KEYS_PER_CLIENT * MAX_CLIENTS;
    start_clients(MAX_CLIENTS, command);
    double start_ms = player_get_time_ms();
    for (int key = 0; key < KEY_COUNT; key++) {
        collect_responses(start_ms + (double)key * KEY_INTERVAL_MS / MAX_CLIENTS -
                          player_get_time_ms());
        start_timer(key % MAX_CLIENTS);
        player_send_keys(&crowd.players[key % MAX_CLIENTS],
                         key / MAX_CLIENTS % 2 ? KEY_RIGHT : KEY_LEFT);
    }
    stop_clients();
    printf("%d visitors, none dropped: ", MAX_CLIENTS);
    print_latencies(KEY_COUNT);
}

void crowd_play_rush(char *const *command)
{
    constexpr int PLAYER_COUNT = 300;
    constexpr int TURN_MS = 5000; /* long enough to watch most of each run */
    constexpr int MAX_TURNS = 60;
    start_clients(PLAYER_COUNT, command);
    crowd.expected_text = "The rush is over";
    double start_ms = player_get_time_ms();
    for (int turn = 0; crowd.shown_count < PLAYER_COUNT; turn++) {
        player_require(turn < MAX_TURNS, "timeout waiting for the podium");

        /* In each phase, these keys make a player ready. The routes differ between players. */
        const char *const KEYS[] = {"xkk\rg\r", "xl\rg\r", "xjj\rg\r"};
        for (int i = 0; i < PLAYER_COUNT; i++)
            if (!crowd.has_shown_text[i])
                player_send_keys(&crowd.players[i], turn == 0 ? "3" : KEYS[i % ARRAY_LENGTH(KEYS)]);
        collect_responses(TURN_MS);
    }
    printf("Rush: %d visitors reached the podium in %.0f s\n", PLAYER_COUNT,
           (player_get_time_ms() - start_ms) / 1000);
    stop_clients();
}

/* Client 0 presents, and the clients up to `watcher_count` are timed. */
static void time_presenter_keys(int watcher_count)
{
    for (int key = 0; key < KEYS_PER_CLIENT; key++) {
        for (int i = 1; i <= watcher_count; i++)
            start_timer(i);
        player_send_keys(&crowd.players[0], key % 2 ? KEY_RIGHT : KEY_LEFT);
        collect_responses(KEY_INTERVAL_MS);
    }
    print_latencies(KEYS_PER_CLIENT * watcher_count);
}

void crowd_measure_watchers(char *const *command)
{
    constexpr int WATCHER_COUNT = 200;

    /* Fills every buffer before the frozen client. The server drops it a minute after that. */
    constexpr int FLOOD_MS = 20'000;
    start_clients(1 + WATCHER_COUNT + 1, command);
    player_send_keys(&crowd.players[0], "P");
    collect_responses(SETTLE_MS);
    for (int i = 1; i < crowd.count; i++)
        player_send_keys(&crowd.players[i], "v");
    collect_responses(SETTLE_MS);
    printf("%d watchers: ", WATCHER_COUNT);
    time_presenter_keys(WATCHER_COUNT);

    pid_t frozen_pid = crowd.players[crowd.count - 1].pid;
    kill(frozen_pid, SIGSTOP);
    for (double end_ms = player_get_time_ms() + FLOOD_MS; player_get_time_ms() < end_ms;) {
        player_send_keys(&crowd.players[0], "r");
        collect_responses(50);
    }
    collect_responses(SETTLE_MS);
    printf("The same, beside a frozen watcher: ");
    time_presenter_keys(WATCHER_COUNT);
    kill(frozen_pid, SIGCONT);
    stop_clients();
}
