#include "os/packet_socket.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"

void packet_socket_close(PacketSocket *socket)
{
    if (socket->descriptor >= 0)
        close(socket->descriptor);
    free(socket->unsent_packet);
    *socket = (PacketSocket){.descriptor = -1};
}

size_t packet_socket_receive(PacketSocket *socket, uint8_t *buffer, size_t capacity)
{
    /* With no control buffer, the kernel discards any descriptor that the peer attaches. */
    struct iovec vector = {buffer, capacity};
    ssize_t size =
        recvmsg(socket->descriptor, &(struct msghdr){.msg_iov = &vector, .msg_iovlen = 1},
                MSG_DONTWAIT | MSG_TRUNC);
    if (size > 0 && (size_t)size <= capacity)
        return (size_t)size;
    if (size >= 0 || errno != EAGAIN)
        packet_socket_close(socket);
    return 0;
}

/* Returns false if the buffer is full. After another error, the next receive closes `socket`. */
static bool try_send(const PacketSocket *socket, const uint8_t *packet, size_t size)
{
    return send(socket->descriptor, packet, size, MSG_DONTWAIT | MSG_NOSIGNAL) >= 0 ||
           errno != EAGAIN;
}

bool packet_socket_flush(PacketSocket *socket)
{
    if (socket->unsent_packet && try_send(socket, socket->unsent_packet, socket->unsent_size)) {
        free(socket->unsent_packet);
        socket->unsent_packet = nullptr;
    }
    return socket->descriptor >= 0 && !socket->unsent_packet;
}

void packet_socket_send(PacketSocket *socket, const uint8_t *packet, size_t size)
{
    if (try_send(socket, packet, size))
        return;
    socket->unsent_packet = memcpy(memory_allocate_array(size, 1), packet, size);
    socket->unsent_size = size;
}

struct pollfd packet_socket_get_pollfd(const PacketSocket *socket)
{
    return (struct pollfd){socket->descriptor,
                           .events = socket->unsent_packet ? POLLIN | POLLOUT : POLLIN};
}
