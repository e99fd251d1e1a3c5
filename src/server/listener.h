/* The listening socket, and the options and peer addresses of the connections that it accepts. */
#ifndef BAYOU_SERVER_LISTENER_H
#define BAYOU_SERVER_LISTENER_H

#include <netinet/in.h>

#include "base/error.h"

typedef struct {
    char text[INET6_ADDRSTRLEN];
    uint8_t network[16]; /* the key of the per-address limit: an IPv4 address, or an IPv6 /64 */
} PeerAddress;

/* Returns a non-blocking socket, or -1. Replaces a `*port` of 0 by the port that was bound. */
[[nodiscard]] int listener_open(const char *address, uint32_t *port, Error *error);

/* Returns a non-blocking socket tuned for low latency, or -1 with errno set. */
[[nodiscard]] int listener_accept(int listener, PeerAddress *peer);

/* Disables the delay of the next ACK, which would otherwise add 40 ms to a key exchange. */
void listener_request_quick_ack(int socket);

#endif
