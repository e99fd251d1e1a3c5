/* A nonblocking SOCK_SEQPACKET socket. It holds at most one packet that the kernel refused. */
#ifndef BAYOU_OS_PACKET_SOCKET_H
#define BAYOU_OS_PACKET_SOCKET_H

#include <poll.h>

#include "base/common.h"

typedef struct {
    int descriptor; /* -1 once the socket is closed */
    uint8_t *unsent_packet;
    size_t unsent_size;
} PacketSocket;

void packet_socket_close(PacketSocket *socket);

/* Returns the packet's size, or 0 if none waits. An error or an oversized packet closes it. */
size_t packet_socket_receive(PacketSocket *socket, uint8_t *buffer, size_t capacity);

/* Retries the refused packet, and returns whether the socket can take another. */
[[nodiscard]] bool packet_socket_flush(PacketSocket *socket);

/* Requires that packet_socket_flush() returned true. */
void packet_socket_send(PacketSocket *socket, const uint8_t *packet, size_t size);

/* Waits for input, and also for buffer space if a packet was refused. */
struct pollfd packet_socket_get_pollfd(const PacketSocket *socket);

#endif
