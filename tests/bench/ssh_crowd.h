/* Benchmarks with hundreds of ssh clients. Each takes the command that starts one. */
#ifndef BAYOU_TESTS_SSH_CROWD_H
#define BAYOU_TESTS_SSH_CROWD_H

/* Each prints the line "connected" at its peak, so that the caller can measure memory. */
void crowd_measure_key_load(char *const *command);
void crowd_play_rush(char *const *command);
void crowd_measure_watchers(char *const *command);

#endif
