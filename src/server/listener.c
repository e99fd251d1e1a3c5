#include "server/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

/* A small send buffer bounds both a slow client's lag and a frozen client's memory. */
constexpr int SEND_BUFFER_SIZE = 32 * 1024;
constexpr int UNACKNOWLEDGED_DATA_TIMEOUT_MS = 60'000;

typedef union {
    struct sockaddr generic;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} SocketAddress;

static void set_socket_option(int socket, int level, int name, int value)
{
    setsockopt(socket, level, name, &value, sizeof value);
}

/* Returns -1 with errno set on failure. */
static int create_listening_socket(const struct addrinfo *address)
{
    int listener = socket(address->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (listener < 0)
        return -1;
    set_socket_option(listener, SOL_SOCKET, SO_REUSEADDR, true);
    if (address->ai_family == AF_INET6)
        set_socket_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, false);
    if (bind(listener, address->ai_addr, address->ai_addrlen) == 0 &&
        listen(listener, SOMAXCONN) == 0)
        return listener;
    int saved_errno = errno;
    close(listener);
    errno = saved_errno;
    return -1;
}

int listener_open(const char *address, uint32_t *port, Error *error)
{
    struct addrinfo hints = {.ai_flags = AI_PASSIVE | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
    struct addrinfo *addresses = nullptr;
    int result = getaddrinfo(address, message_format("%u", *port).text, &hints, &addresses);
    if (result != 0) {
        error_set(error, ERROR_USAGE, "--listen: '%.60s' is not an address: %s", address,
                  gai_strerror(result));
        return -1;
    }
    int listener = create_listening_socket(addresses);
    if (listener < 0)
        error_set(error, ERROR_SYSTEM, "cannot listen on %s port %u: %s%s", address, *port,
                  strerror(errno),
                  errno == EADDRINUSE || errno == EACCES ? "; choose another with --port" : "");
    freeaddrinfo(addresses);

    SocketAddress bound = {};
    if (listener >= 0 && getsockname(listener, &bound.generic, &(socklen_t){sizeof bound}) == 0)
        *port =
            ntohs(bound.generic.sa_family == AF_INET ? bound.ipv4.sin_port : bound.ipv6.sin6_port);
    return listener;
}

static PeerAddress make_peer_address(const SocketAddress *address)
{
    PeerAddress peer = {};
    bool is_ipv6 = address->generic.sa_family == AF_INET6;
    const uint8_t *ipv6_bytes = address->ipv6.sin6_addr.s6_addr;
    if (is_ipv6 && !IN6_IS_ADDR_V4MAPPED(&address->ipv6.sin6_addr)) {
        memcpy(peer.network, ipv6_bytes, 8);
        inet_ntop(AF_INET6, ipv6_bytes, peer.text, sizeof peer.text);
    } else {
        /* An IPv4-mapped address holds the IPv4 address in its last four bytes. */
        const void *ipv4_bytes = is_ipv6 ? ipv6_bytes + 12 : (const void *)&address->ipv4.sin_addr;
        memcpy(peer.network + 12, ipv4_bytes, 4);
        inet_ntop(AF_INET, ipv4_bytes, peer.text, sizeof peer.text);
    }
    return peer;
}

int listener_accept(int listener, PeerAddress *peer)
{
    SocketAddress address = {};
    int socket = accept4(listener, &address.generic, &(socklen_t){sizeof address},
                         SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket < 0)
        return -1;
    *peer = make_peer_address(&address);
    set_socket_option(socket, IPPROTO_TCP, TCP_NODELAY, true);
    set_socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, UNACKNOWLEDGED_DATA_TIMEOUT_MS);
    set_socket_option(socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_SIZE);
    return socket;
}

void listener_request_quick_ack(int socket)
{
    set_socket_option(socket, IPPROTO_TCP, TCP_QUICKACK, true);
}
