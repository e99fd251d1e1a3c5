/*
 * The process that runs the hub. Each session passes it one end of a socket pair and the visitor's
 * name over a control socket, and gives the other end to the game. No game holds the control
 * socket, so none can choose its name or connect twice.
 */
#ifndef BAYOU_SERVER_HUB_PROCESS_H
#define BAYOU_SERVER_HUB_PROCESS_H

#include <sys/types.h>

#include "base/error.h"

typedef struct {
    pid_t pid; /* 0 unless the hub is running */
    int control_socket;
} HubProcess;

/*
 * Forks the hub, so call it before any secret is in memory. The hub calls `drop_privileges`, and
 * then confines itself. It exits on SIGTERM, or when every copy of the control socket is closed.
 */
[[nodiscard]] bool hub_process_start(HubProcess *process, bool (*drop_privileges)(Error *error),
                                     Error *error);

/* Kills the hub, which holds nothing that needs saving, and waits for it. */
void hub_process_stop(HubProcess *process);

/* Returns the socket for a new game, or -1 if the hub cannot be reached. Never blocks. */
int hub_process_connect(int control_socket, const char *name);

#endif
