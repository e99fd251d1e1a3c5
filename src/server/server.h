/*
 * The ssh server. The listening process (server.c) forks one process for each connection
 * (session.c). That process speaks ssh, and runs the confined game as a third process on a
 * pseudo-terminal (game_process.c).
 */
#ifndef BAYOU_SERVER_SERVER_H
#define BAYOU_SERVER_SERVER_H

#include "base/error.h"
#include "server/settings.h"

/* Serves until SIGTERM, SIGINT or SIGHUP. Fails only during startup. */
[[nodiscard]] bool server_run(const ServerSettings *settings, Error *error);

#endif
