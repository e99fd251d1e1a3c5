/* Runs a program on a pseudo-terminal, sends it keys, and times its output. Failures exit. */
#ifndef BAYOU_TESTS_PLAYER_H
#define BAYOU_TESTS_PLAYER_H

#include <sys/types.h>

#include "map/point.h"

#define KEY_DOWN "\033[B"
#define KEY_RIGHT "\033[C"
#define KEY_LEFT "\033[D"

constexpr Size PLAYER_WINDOW_SIZE = {80, 24};

typedef struct {
    pid_t pid;
    int pty_master;
} Player;

/* Returns the master of a new pseudo-terminal, and sets TERM and LC_ALL for its user. */
int player_open_terminal(Size size, int *pty_slave);

/* Waits for the first frame, and returns the elapsed milliseconds. */
double player_start(Player *player, Size size, char *const *command);
void player_stop(Player *player);

void player_send_keys(const Player *player, const char *keys);

/* Reads until no output arrives for `idle_ms`, or `timeout_ms` elapse. Returns the byte count. */
size_t player_drain_output(const Player *player, int idle_ms, int timeout_ms);

/* Returns the milliseconds from sending `keys` to the last byte of the next frame. */
double player_time_keys(const Player *player, const char *keys);

/* Returns the median of the milliseconds to the first frame, over several starts. */
double player_time_start(Size size, char *const *command);

double player_get_time_ms();

/* Sorts `values`. */
double player_compute_percentile(double *values, size_t count, size_t percent);

/* Prints `message` and exits unless `condition` holds. */
void player_require(bool condition, const char *message);

#endif
