/*
 * The identity and requests of an ssh client. libssh runs callbacks from inside its own reads and
 * writes, so they only record state here, and session.c acts on it. A request that has no callback
 * (port forwarding, X11, agent, subsystems) is denied.
 */
#ifndef BAYOU_SERVER_CLIENT_H
#define BAYOU_SERVER_CLIENT_H

#include <libssh/callbacks.h>

#include "server/host_key.h"
#include "server/settings.h"
#include "storage/scores.h"

typedef enum : uint8_t {
    CHANNEL_REQUEST_NONE,
    CHANNEL_REQUEST_SHELL,
    CHANNEL_REQUEST_EXEC
} ChannelRequest;

/* The environment variables that a client controls. */
typedef enum : uint8_t {
    CLIENT_VARIABLE_TERM,
    CLIENT_VARIABLE_COLORTERM,
    CLIENT_VARIABLE_NO_COLOR,
    CLIENT_VARIABLE_COUNT
} ClientVariable;

constexpr size_t CLIENT_MAX_VALUE_LENGTH = 39;

typedef struct {
    const ServerSettings *settings;
    struct ssh_server_callbacks_struct server_callbacks;
    struct ssh_channel_callbacks_struct channel_callbacks;

    bool is_authenticated;
    char name[PLAYER_MAX_IDENTITY_LENGTH + 1]; /* the user name as sent, not sanitized */
    bool is_name_too_long;
    char fingerprint[FINGERPRINT_SIZE]; /* of a verified key; empty for a guest */

    ssh_channel channel;
    bool is_channel_closed;
    ChannelRequest request;

    /* Each is "NAME=value", or empty if the variable is not set. */
    char environment[CLIENT_VARIABLE_COUNT][sizeof "COLORTERM=" + CLIENT_MAX_VALUE_LENGTH];
    bool has_terminal, is_resize_pending;
    int columns, rows;

    char input[4096]; /* not yet forwarded to the game; overflow is discarded */
    size_t input_length;
} Client;

/* Registers the callbacks. `client` must not move while `ssh` exists. */
void client_init(Client *client, ssh_session ssh, const ServerSettings *settings);

#endif
