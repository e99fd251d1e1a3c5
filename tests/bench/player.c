#include "player.h"

#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "os/clock.h"

constexpr int RESPONSE_TIMEOUT_MS = 30'000;
constexpr int FRAME_GAP_MS = 5; /* a pause of this length ends a frame */
constexpr int START_COUNT = 31;

void player_require(bool condition, const char *message)
{
    if (condition)
        return;
    fprintf(stderr, "benchmark: %s\n", message);
    exit(EXIT_FAILURE);
}

double player_get_time_ms()
{
    return (double)clock_get_monotonic_ns() / 1e6;
}

/* Returns 0 on a timeout. */
static size_t read_output(const Player *player, int timeout_ms, char *buffer, size_t size)
{
    if (poll(&(struct pollfd){player->pty_master, .events = POLLIN}, 1, timeout_ms) <= 0)
        return 0;
    ssize_t length = read(player->pty_master, buffer, size);
    player_require(length > 0, "the program exited");
    return (size_t)length;
}

int player_open_terminal(Size size, int *pty_slave)
{
    int pty_master = -1;
    struct winsize window = {.ws_col = (unsigned short)size.width,
                             .ws_row = (unsigned short)size.height};
    player_require(openpty(&pty_master, pty_slave, nullptr, nullptr, &window) == 0,
                   "cannot open a pseudo-terminal");
    fcntl(pty_master, F_SETFD, FD_CLOEXEC);
    setenv("TERM", "xterm-256color", true);
    setenv("LC_ALL", "C.UTF-8", true);
    return pty_master;
}

double player_start(Player *player, Size size, char *const *command)
{
    int pty_slave = -1;
    player->pty_master = player_open_terminal(size, &pty_slave);
    double start_ms = player_get_time_ms();
    player->pid = fork();
    player_require(player->pid >= 0, "cannot fork");
    if (player->pid == 0) {
        login_tty(pty_slave);
        execvp(command[0], command);
        _exit(EXIT_FAILURE);
    }
    close(pty_slave);

    /* A frame is drawn from the top, and "quit" is the last word of its last row. */
    static char output[1 << 20];
    size_t length = 0;
    while (!memmem(output, length, "quit", strlen("quit"))) {
        size_t read_length =
            read_output(player, RESPONSE_TIMEOUT_MS, output + length, sizeof output - length);
        player_require(read_length > 0, "timeout waiting for the first frame");
        length += read_length;
    }
    return player_get_time_ms() - start_ms;
}

void player_stop(Player *player)
{
    kill(player->pid, SIGTERM);
    close(player->pty_master);
    waitpid(player->pid, nullptr, 0);
}

void player_send_keys(const Player *player, const char *keys)
{
    player_require(write(player->pty_master, keys, strlen(keys)) >= 0, "the program exited");
}

size_t player_drain_output(const Player *player, int idle_ms, int timeout_ms)
{
    char buffer[1 << 16];
    size_t total_length = 0;
    double deadline_ms = player_get_time_ms() + timeout_ms;
    for (int remaining_ms = timeout_ms; remaining_ms >= 0;
         remaining_ms = (int)(deadline_ms - player_get_time_ms())) {
        size_t length = read_output(player, min_int(idle_ms, remaining_ms), buffer, sizeof buffer);
        if (length == 0)
            break;
        total_length += length;
    }
    return total_length;
}

double player_time_keys(const Player *player, const char *keys)
{
    char buffer[1 << 16];
    double start_ms = player_get_time_ms();
    player_send_keys(player, keys);
    player_require(read_output(player, RESPONSE_TIMEOUT_MS, buffer, sizeof buffer) > 0,
                   "timeout waiting for the response to a key");
    double end_ms = player_get_time_ms();
    while (read_output(player, FRAME_GAP_MS, buffer, sizeof buffer) > 0)
        end_ms = player_get_time_ms();
    return end_ms - start_ms;
}

double player_time_start(Size size, char *const *command)
{
    double times_ms[START_COUNT];
    for (int i = 0; i < START_COUNT; i++) {
        Player player;
        times_ms[i] = player_start(&player, size, command);
        player_stop(&player);
    }
    return player_compute_percentile(times_ms, START_COUNT, 50);
}

static int compare_doubles(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

double player_compute_percentile(double *values, size_t count, size_t percent)
{
    player_require(count > 0, "no samples were collected");
    qsort(values, count, sizeof *values, compare_doubles);
    return values[(count - 1) * percent / 100];
}
