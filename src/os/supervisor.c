#include "os/supervisor.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "base/text.h"
#include "os/clock.h"

constexpr int ACTIVITY_INTERVAL_MS = 500;

int supervisor_get_descriptor(const char *variable)
{
    const char *value = getenv(variable);
    uint32_t descriptor = 0;
    return value && text_parse_integer(value, INT32_MAX, &descriptor) ? (int)descriptor : -1;
}

static void send_message(SupervisorMessageType type, const char *payload)
{
    int socket = supervisor_get_descriptor(SUPERVISOR_SOCKET_VARIABLE);
    char packet[1 + sizeof(Error){}.message];
    text_format(packet, sizeof packet, "%c%s", type, payload);
    if (socket >= 0)
        send(socket, packet, strlen(packet), MSG_DONTWAIT | MSG_NOSIGNAL);
}

void supervisor_report_error(const Error *error)
{
    send_message(SUPERVISOR_MESSAGE_ERROR, error->message);
}

void supervisor_report_activity()
{
    static int64_t next_report_ms;
    int64_t now_ms = clock_get_monotonic_ms();
    if (now_ms >= next_report_ms) {
        next_report_ms = now_ms + ACTIVITY_INTERVAL_MS;
        send_message(SUPERVISOR_MESSAGE_ACTIVITY, "");
    }
}
