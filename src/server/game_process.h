/*
 * A visitor's game: `bayou visit` on a pseudo-terminal. It is started with exec, so it shares no
 * memory with the server and never holds the host key.
 */
#ifndef BAYOU_SERVER_GAME_PROCESS_H
#define BAYOU_SERVER_GAME_PROCESS_H

#include <sys/types.h>

#include "server/client.h"

/* The server's descriptors that are needed to start a game. */
typedef struct {
    int executable; /* kept open, so that games start after the file is replaced or unreachable */
    int hub_control_socket;
    int class_maps; /* -1 if there are none */
} GameResources;

typedef struct {
    pid_t pid;      /* 0 unless the game is running */
    int pty_master; /* non-blocking */
    int socket;     /* carries the messages of os/supervisor.h; -1 once the game has closed it */
    int64_t last_activity_ms; /* of the last key, or of the last frame that the visitor watched */
} GameProcess;

[[nodiscard]] bool game_process_start(GameProcess *game, const Client *client,
                                      const GameResources *resources, Error *error);

void game_process_set_window_size(const GameProcess *game, int columns, int rows);

/* Reads one message without blocking. Returns true if it reports an error, and fills `error`. */
[[nodiscard]] bool game_process_receive_error(GameProcess *game, Error *error);

/*
 * Hangs up the terminal, and waits for the game to store its score and exit. Returns whether its
 * exit status was 0. Its last messages can still be received.
 */
[[nodiscard]] bool game_process_stop(GameProcess *game);

#endif
