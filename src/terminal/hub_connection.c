#include "terminal/hub_connection.h"

#include "os/supervisor.h"

/* Bounds one call, so that a fast presenter cannot keep a watcher from reading keys. */
constexpr int MAX_PACKETS_PER_CALL = 512;

static uint8_t packet[HUB_MAX_PACKET_SIZE];

HubConnection hub_connection_open(HubClient *client)
{
    int descriptor = supervisor_get_descriptor(SUPERVISOR_HUB_VARIABLE);
    client->is_connected = descriptor >= 0;
    return (HubConnection){client, {.descriptor = descriptor}};
}

bool hub_connection_receive(HubConnection *connection)
{
    HubClient *client = connection->client;
    if (!client->is_connected)
        return false;
    uint32_t frame_version = client->watched.frame.version;
    int count = 0;
    for (size_t size;
         count < MAX_PACKETS_PER_CALL &&
         (size = packet_socket_receive(&connection->socket, packet, sizeof packet)) > 0;
         count++)
        if (!hub_client_receive_packet(client, packet, size))
            packet_socket_close(&connection->socket);
    if (client->watched.frame.version != frame_version)
        supervisor_report_activity();
    if (connection->socket.descriptor < 0)
        hub_client_disconnect(client);
    return count > 0 || !client->is_connected;
}

void hub_connection_send(HubConnection *connection)
{
    for (size_t size; packet_socket_flush(&connection->socket) &&
                      (size = hub_client_take_packet(connection->client, packet)) > 0;)
        packet_socket_send(&connection->socket, packet, size);
}
