/* One ssh connection, in its own process, from the key exchange to the disconnect. */
#ifndef BAYOU_SERVER_SESSION_H
#define BAYOU_SERVER_SESSION_H

#include <libssh/server.h>

#include "server/game_process.h"

typedef struct {
    const ServerSettings *settings;
    ssh_bind bind; /* holds the host key */
    GameResources resources;
    int socket;
    const char *address;
    const char *rejection_message; /* why no game can be started, or nullptr */
} AcceptedConnection;

/* Returns when the connection has ended. The caller must then exit, to release its resources. */
void session_run(const AcceptedConnection *connection);

#endif
