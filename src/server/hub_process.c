#include "server/hub_process.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/clock.h"
#include "os/packet_socket.h"
#include "server/hub.h"
#include "server/log.h"
#include "server/sandbox.h"
#include "server/signals.h"

/* In one turn of the loop, so that a game that floods its socket delays no other. */
constexpr int MAX_PACKETS_PER_TURN = 8;

typedef struct {
    PacketSocket socket;
    HubMember *member;
} Connection;

typedef struct {
    Hub hub;
    int control_socket;
    Connection *connections;
    size_t connection_count, connection_capacity;
    struct pollfd *pollfds; /* one for each connection, and then the control socket */
    size_t pollfd_capacity;
    uint8_t packet[HUB_MAX_PACKET_SIZE];
} HubLoop;

/* ---- The control socket ---- */

/* A name, with one attached descriptor. */
typedef struct {
    struct msghdr header;
    struct iovec vector;
    char name[RUSH_NAME_SIZE];
    alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int))];
} ControlMessage;

static void init_control_message(ControlMessage *message)
{
    *message = (ControlMessage){.vector = {message->name, sizeof message->name},
                                .header = {.msg_iov = &message->vector,
                                           .msg_iovlen = 1,
                                           .msg_control = message->control,
                                           .msg_controllen = sizeof message->control}};
}

int hub_process_connect(int control_socket, const char *name)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets) != 0)
        return -1;
    ControlMessage message;
    init_control_message(&message);
    text_sanitize(message.name, sizeof message.name, name);
    struct cmsghdr *attachment = CMSG_FIRSTHDR(&message.header);
    *attachment = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof(int)), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(attachment), &sockets[0], sizeof(int));
    bool is_sent = sendmsg(control_socket, &message.header, MSG_DONTWAIT | MSG_NOSIGNAL) > 0;
    close(sockets[0]);
    if (!is_sent)
        close(sockets[1]);
    return is_sent ? sockets[1] : -1;
}

/* Returns false once the control socket is closed. */
static bool accept_connections(HubLoop *loop)
{
    for (;;) {
        ControlMessage message;
        init_control_message(&message);
        ssize_t size = recvmsg(loop->control_socket, &message.header, MSG_DONTWAIT);
        if (size <= 0)
            return size < 0 && errno == EAGAIN;
        const struct cmsghdr *attachment = CMSG_FIRSTHDR(&message.header);
        if (!attachment)
            continue; /* the hub is out of descriptors, so this game plays alone */
        message.name[sizeof message.name - 1] = '\0';
        Connection connection = {.member = hub_add_member(&loop->hub, message.name)};
        memcpy(&connection.socket.descriptor, CMSG_DATA(attachment), sizeof(int));
        loop->connections = memory_reserve_array(loop->connections, &loop->connection_capacity,
                                                 loop->connection_count + 1, sizeof connection);
        loop->connections[loop->connection_count++] = connection;
    }
}

/* ---- The loop ---- */

static void wait_for_events(HubLoop *loop, int64_t now_ms)
{
    size_t count = loop->connection_count;
    loop->pollfds = memory_reserve_array(loop->pollfds, &loop->pollfd_capacity, count + 1,
                                         sizeof *loop->pollfds);
    for (size_t i = 0; i < count; i++)
        loop->pollfds[i] = packet_socket_get_pollfd(&loop->connections[i].socket);
    loop->pollfds[count] = (struct pollfd){loop->control_socket, .events = POLLIN};
    int timeout_ms = hub_get_timeout_ms(&loop->hub);
    signals_poll(loop->pollfds, (int)count + 1, timeout_ms < 0 ? NO_DEADLINE : now_ms + timeout_ms);
}

static void receive_packets(HubLoop *loop, Connection *connection)
{
    for (int i = 0; i < MAX_PACKETS_PER_TURN; i++) {
        size_t size = packet_socket_receive(&connection->socket, loop->packet, sizeof loop->packet);
        if (size == 0)
            return;
        if (!hub_receive_packet(&loop->hub, connection->member, loop->packet, size)) {
            log_write_line("error: the hub disconnected a game that sent an invalid packet");
            packet_socket_close(&connection->socket);
        }
    }
}

/* Also removes the connections that have closed. */
static void receive_from_all(HubLoop *loop)
{
    size_t open_count = 0;
    for (size_t i = 0; i < loop->connection_count; i++) {
        Connection *connection = &loop->connections[i];
        if (loop->pollfds[i].revents)
            receive_packets(loop, connection);
        if (connection->socket.descriptor >= 0)
            loop->connections[open_count++] = *connection;
        else
            hub_remove_member(&loop->hub, connection->member);
    }
    loop->connection_count = open_count;
}

static void send_to_all(HubLoop *loop)
{
    for (size_t i = 0; i < loop->connection_count; i++) {
        Connection *connection = &loop->connections[i];
        for (size_t size;
             packet_socket_flush(&connection->socket) &&
             (size = hub_take_packet(&loop->hub, connection->member, loop->packet)) > 0;)
            packet_socket_send(&connection->socket, loop->packet, size);
    }
}

static void run_loop(int control_socket)
{
    static HubLoop loop;
    loop.control_socket = control_socket;
    loop.hub.seed_rng = rng_create((uint32_t)clock_get_monotonic_ns(), (uint32_t)getpid());
    for (int64_t previous_ms = clock_get_monotonic_ms(); !signals_is_shutdown_requested();) {
        wait_for_events(&loop, previous_ms);
        int64_t now_ms = clock_get_monotonic_ms();

        /* The time elapsed before the packets arrived, so it is applied before they are. */
        hub_step(&loop.hub, (int)fmin((double)(now_ms - previous_ms), INT32_MAX / 2.0));
        previous_ms = now_ms;
        receive_from_all(&loop);
        if (!accept_connections(&loop))
            return;
        hub_step(&loop.hub, 0);
        send_to_all(&loop);
    }
}

/* The hub holds one descriptor for each visitor. */
static void raise_descriptor_limit()
{
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max});
}

bool hub_process_start(HubProcess *process, bool (*drop_privileges)(Error *error), Error *error)
{
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET, 0, sockets) != 0)
        return error_set_from_errno(error, "cannot create the hub's socket");
    pid_t pid = fork();
    if (pid == 0) {
        close(sockets[0]);
        prctl(PR_SET_NAME, "bayou-hub");
        raise_descriptor_limit();
        clock_get_utc_date(); /* its first call opens time zone files, as the log's would */
        if (drop_privileges(error) && sandbox_confine_process(nullptr, error))
            run_loop(sockets[1]);
        else
            log_write_line("error: cannot start the hub: %s", error->message);
        _exit(EXIT_STATUS_SUCCESS);
    }
    close(sockets[1]);
    *process = (HubProcess){pid > 0 ? pid : 0, sockets[0]};
    return pid > 0 || error_set_from_errno(error, "cannot fork the hub");
}

void hub_process_stop(HubProcess *process)
{
    if (process->pid && kill(process->pid, SIGKILL) == 0)
        waitpid(process->pid, nullptr, 0);
    process->pid = 0;
}
