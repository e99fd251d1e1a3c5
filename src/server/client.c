#include "server/client.h"

#include <libssh/server.h>
#include <string.h>

#include "base/text.h"

static const char *const VARIABLE_NAMES[CLIENT_VARIABLE_COUNT] = {"TERM", "COLORTERM", "NO_COLOR"};

/* ---- Authentication ---- */

static void accept_user(Client *client, const char *user)
{
    const char *name = user && *user ? user : "visitor";
    text_format(client->name, sizeof client->name, "%s", name);
    client->is_name_too_long = strlen(name) >= sizeof client->name;
    client->is_authenticated = true;
}

/* A client first probes with an unsigned key. Only a valid signature establishes its identity. */
static int handle_public_key(ssh_session, const char *user, ssh_key key, char signature_state,
                             void *context)
{
    Client *client = context;
    if (client->is_authenticated)
        return SSH_AUTH_DENIED;
    if (signature_state == SSH_PUBLICKEY_STATE_NONE)
        return SSH_AUTH_SUCCESS;
    if (signature_state != SSH_PUBLICKEY_STATE_VALID ||
        !host_key_format_fingerprint(key, client->fingerprint))
        return SSH_AUTH_DENIED;
    accept_user(client, user);
    return SSH_AUTH_SUCCESS;
}

/* A client without a key falls back to keyboard-interactive, which succeeds with no prompt. */
static int handle_other_message(ssh_session, ssh_message message, void *context)
{
    enum { MESSAGE_HANDLED = 0, MESSAGE_DENIED = 1 };
    Client *client = context;
    if (client->is_authenticated || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return MESSAGE_DENIED;
    accept_user(client, ssh_message_auth_user(message));
    ssh_message_auth_reply_success(message, 0);
    return MESSAGE_HANDLED;
}

/* ---- The session channel ---- */

/* Accepts only values that are safe as a file name, because TERM becomes part of a path. */
static bool set_variable(Client *client, ClientVariable variable, const char *value)
{
    static const char SAFE_CHARACTERS[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+-._";
    if (!value || value[0] == '.' || strlen(value) > CLIENT_MAX_VALUE_LENGTH ||
        value[strspn(value, SAFE_CHARACTERS)] != '\0')
        return false;
    text_format(client->environment[variable], sizeof client->environment[variable], "%s=%s",
                VARIABLE_NAMES[variable], value);
    return true;
}

/* TERM comes only from the pty request. */
static int handle_env_request(ssh_session, ssh_channel, const char *name, const char *value,
                              void *context)
{
    for (ClientVariable variable = CLIENT_VARIABLE_COLORTERM; variable < CLIENT_VARIABLE_COUNT;
         variable++)
        if (name && strcmp(name, VARIABLE_NAMES[variable]) == 0)
            return set_variable(context, variable, value) ? SSH_OK : SSH_ERROR;
    return SSH_ERROR;
}

static int handle_window_change(ssh_session, ssh_channel, int columns, int rows, int, int,
                                void *context)
{
    Client *client = context;
    client->columns = min_int(columns > 0 ? columns : 80, client->settings->max_columns);
    client->rows = min_int(rows > 0 ? rows : 24, client->settings->max_rows);
    client->is_resize_pending = true;
    return SSH_OK;
}

static int handle_pty_request(ssh_session ssh, ssh_channel channel, const char *term, int columns,
                              int rows, int pixel_width, int pixel_height, void *context)
{
    Client *client = context;
    if (!set_variable(client, CLIENT_VARIABLE_TERM, term))
        set_variable(client, CLIENT_VARIABLE_TERM, "");
    client->has_terminal = true;
    return handle_window_change(ssh, channel, columns, rows, pixel_width, pixel_height, context);
}

static int record_request(Client *client, ChannelRequest request)
{
    if (client->request != CHANNEL_REQUEST_NONE)
        return SSH_ERROR;
    client->request = request;
    return SSH_OK;
}

static int handle_shell_request(ssh_session, ssh_channel, void *context)
{
    return record_request(context, CHANNEL_REQUEST_SHELL);
}

/* The command is never run. Accepting the request lets the session send an explanation. */
static int handle_exec_request(ssh_session, ssh_channel, const char *, void *context)
{
    return record_request(context, CHANNEL_REQUEST_EXEC);
}

static int handle_channel_data(ssh_session, ssh_channel, void *data, uint32_t size, int,
                               void *context)
{
    Client *client = context;
    size_t copy_length = min_size(size, sizeof client->input - client->input_length);
    memcpy(client->input + client->input_length, data, copy_length);
    client->input_length += copy_length;
    return (int)size;
}

static void handle_channel_close(ssh_session, ssh_channel, void *context)
{
    Client *client = context;
    client->is_channel_closed = true;
}

static ssh_channel open_session_channel(ssh_session ssh, void *context)
{
    Client *client = context;
    if (!client->is_authenticated || client->channel)
        return nullptr;
    client->channel = ssh_channel_new(ssh);
    if (client->channel)
        ssh_set_channel_callbacks(client->channel, &client->channel_callbacks);
    return client->channel;
}

void client_init(Client *client, ssh_session ssh, const ServerSettings *settings)
{
    *client = (Client){
        .settings = settings,
        .server_callbacks = {.userdata = client,
                             .auth_pubkey_function = handle_public_key,
                             .channel_open_request_session_function = open_session_channel},
        .channel_callbacks = {.userdata = client,
                              .channel_pty_request_function = handle_pty_request,
                              .channel_pty_window_change_function = handle_window_change,
                              .channel_env_request_function = handle_env_request,
                              .channel_shell_request_function = handle_shell_request,
                              .channel_exec_request_function = handle_exec_request,
                              .channel_data_function = handle_channel_data,
                              .channel_close_function = handle_channel_close},
    };
    ssh_callbacks_init(&client->server_callbacks);
    ssh_callbacks_init(&client->channel_callbacks);
    ssh_set_server_callbacks(ssh, &client->server_callbacks);
    ssh_set_message_callback(ssh, handle_other_message, client);

    /* If the method "none" succeeded, clients would never offer their keys. */
    ssh_set_auth_methods(ssh, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
}
