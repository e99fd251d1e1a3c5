/* Moves packets between a HubClient and the socket that the game inherited from its server. */
#ifndef BAYOU_TERMINAL_HUB_CONNECTION_H
#define BAYOU_TERMINAL_HUB_CONNECTION_H

#include "os/packet_socket.h"
#include "ui/hub_client.h"

typedef struct {
    HubClient *client;
    PacketSocket socket; /* closed in a game that has no hub */
} HubConnection;

HubConnection hub_connection_open(HubClient *client);

/* Each of these never blocks. The first returns whether the client changed. */
bool hub_connection_receive(HubConnection *connection);
void hub_connection_send(HubConnection *connection);

#endif
