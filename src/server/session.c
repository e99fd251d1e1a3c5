/*
 * Client I/O blocks only in relay_session_io(), and always with a deadline. The game's output is
 * read only as fast as the client accepts it, so a frozen client stalls its own game and no other.
 */
#include "server/session.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "os/clock.h"
#include "server/game_process.h"
#include "server/listener.h"
#include "server/log.h"
#include "server/signals.h"

constexpr int CLOSE_TIMEOUT_MS = 2000;
constexpr int REJECTED_LOGIN_TIMEOUT_S = 10;
constexpr int MAX_LOGGED_GAME_ERRORS = 20;
constexpr size_t OUTPUT_CHUNK_SIZE = 16'384;

/* Excess input is discarded. A fast mouse drag sends about half of this. */
constexpr size_t MAX_INPUT_BYTES_PER_SECOND = 2048;

/* Excess traffic of any kind ends the connection. */
constexpr uint64_t MAX_RECEIVED_BYTES_PER_SECOND = 65'536;

/* Disables bracketed paste and the mouse, and restores the colors, cursor and main screen. */
static const char TERMINAL_RESET_SEQUENCE[] =
    "\033[?2004l\033[?1006l\033[?1002l\033[?1000l\033[m\033[?25h\033[?1049l";

typedef struct {
    const AcceptedConnection *connection;
    ssh_session ssh;
    ssh_event event; /* nullptr until the first key exchange is complete */
    bool has_io_error;
    Client client;

    GameProcess game;
    bool is_game_output_closed;
    int game_error_count;

    /* Bytes that libssh has not accepted yet: at most one chunk, and the disconnect message. */
    char output[OUTPUT_CHUNK_SIZE + sizeof(Message)];
    size_t output_length;

    /* The rate limits count over intervals of one second. */
    int64_t interval_start_ms;
    struct ssh_counter_struct interval_traffic;
    size_t interval_input_bytes;

    Message log_label;          /* the address and, after login, the quoted name */
    Message disconnect_message; /* for the client and the log; empty if the client chose to leave */
} Session;

/* ---- Relaying ---- */

static bool is_connected(const Session *session)
{
    return !session->has_io_error && !session->client.is_channel_closed &&
           !(ssh_get_status(session->ssh) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

static bool is_socket_write_pending(const Session *session)
{
    return ssh_get_poll_flags(session->ssh) & SSH_WRITE_PENDING;
}

static void read_game_output(Session *session)
{
    ssize_t length = read(session->game.pty_master, session->output, OUTPUT_CHUNK_SIZE);
    if (length > 0)
        session->output_length = (size_t)length;
    else if (length == 0 || errno != EAGAIN)
        session->is_game_output_closed = true;
}

/*
 * A write is short while keys are being exchanged or the channel's window is full. Both end with a
 * packet from the client, so the remainder is retried after the next poll.
 */
static void flush_output(Session *session)
{
    if (session->output_length == 0 || is_socket_write_pending(session))
        return;
    ssh_channel channel = session->client.channel;
    uint32_t length = (uint32_t)min_size(session->output_length, ssh_channel_window_size(channel));
    int result = session->client.has_terminal
                     ? ssh_channel_write(channel, session->output, length)
                     : ssh_channel_write_stderr(channel, session->output, length);
    session->has_io_error |= result == SSH_ERROR;
    size_t written_length = (size_t)max_int(result, 0);
    session->output_length -= written_length;
    memmove(session->output, session->output + written_length, session->output_length);
}

static void log_game_errors(Session *session)
{
    Error error;
    for (int i = 0; i < MAX_LOGGED_GAME_ERRORS; i++) {
        if (!game_process_receive_error(&session->game, &error))
            return;
        if (session->game_error_count < MAX_LOGGED_GAME_ERRORS) {
            session->game_error_count++;
            log_write_line("error %s: %s", session->log_label.text, error.message);
        }
    }
}

/* Waits for the client, the game, a signal or `deadline_ms`, and transfers what is ready. */
static void relay_session_io(Session *session, int64_t deadline_ms)
{
    enum { CLIENT_SOCKET, GAME_TERMINAL, GAME_SOCKET, DESCRIPTOR_COUNT };
    const GameProcess *game = &session->game;
    int socket = session->connection->socket;
    bool should_read_game =
        game->pid && !session->is_game_output_closed && session->output_length == 0;
    struct pollfd descriptors[DESCRIPTOR_COUNT] = {
        [CLIENT_SOCKET] = {socket,
                           .events = is_socket_write_pending(session) ? POLLIN | POLLOUT : POLLIN},
        [GAME_TERMINAL] = {should_read_game ? game->pty_master : -1, .events = POLLIN},
        [GAME_SOCKET] = {game->socket, .events = POLLIN},
    };
    if (!game->pid)
        listener_request_quick_ack(socket);
    signals_poll(descriptors, DESCRIPTOR_COUNT, deadline_ms);

    if (descriptors[GAME_TERMINAL].revents)
        read_game_output(session);
    if (descriptors[GAME_SOCKET].revents)
        log_game_errors(session);
    if (session->event && ssh_event_dopoll(session->event, 0) == SSH_ERROR)
        session->has_io_error = true;

    /* A write also processes incoming packets, which can allow a further write. */
    for (size_t previous_length = 0;
         session->output_length != previous_length && is_connected(session);) {
        previous_length = session->output_length;
        flush_output(session);
    }
}

/* Relays while `is_waiting` holds and the client is connected, for CLOSE_TIMEOUT_MS at most. */
static void relay_while(Session *session, bool (*is_waiting)(const Session *))
{
    int64_t deadline_ms = clock_get_monotonic_ms() + CLOSE_TIMEOUT_MS;
    while (is_waiting(session) && is_connected(session) && clock_get_monotonic_ms() < deadline_ms)
        relay_session_io(session, deadline_ms);
}

static void forward_input(Session *session)
{
    Client *client = &session->client;
    if (client->is_resize_pending)
        game_process_set_window_size(&session->game, client->columns, client->rows);
    if (client->input_length > 0) {
        size_t max_length = MAX_INPUT_BYTES_PER_SECOND - session->interval_input_bytes;
        ssize_t length = write(session->game.pty_master, client->input,
                               min_size(client->input_length, max_length));
        session->interval_input_bytes += length > 0 ? (size_t)length : 0;
        session->game.last_activity_ms = clock_get_monotonic_ms();
    }
    client->is_resize_pending = false;
    client->input_length = 0;
}

/* Returns whether the session can continue. Sets the disconnect message if the server ends it. */
static bool check_session(Session *session)
{
    /* Window adjustments and key exchanges make a client's traffic grow with the output. */
    const struct ssh_counter_struct *traffic = &session->interval_traffic;
    if (traffic->in_bytes > MAX_RECEIVED_BYTES_PER_SECOND + traffic->out_bytes / 4)
        session->disconnect_message = (Message){"Your client sent far more than anyone can type."};
    if (signals_is_shutdown_requested())
        session->disconnect_message = (Message){"The server is shutting down. Goodbye!"};

    int64_t now_ms = clock_get_monotonic_ms();
    if (now_ms - session->interval_start_ms >= 1000) {
        session->interval_start_ms = now_ms;
        session->interval_traffic = (struct ssh_counter_struct){};
        session->interval_input_bytes = 0;
    }
    return !session->disconnect_message.text[0] && is_connected(session);
}

/* ---- Login ---- */

/* One deadline covers the key exchange, authentication and the request for a shell. */
static bool wait_for_channel_request(Session *session)
{
    int timeout_s = (int)session->connection->settings->login_timeout_s;
    if (session->connection->rejection_message)
        timeout_s = min_int(timeout_s, REJECTED_LOGIN_TIMEOUT_S);
    int64_t deadline_ms = clock_get_monotonic_ms() + 1000 * (int64_t)timeout_s;

    while (session->client.request == CHANNEL_REQUEST_NONE) {
        int result = session->event ? SSH_OK : ssh_handle_key_exchange(session->ssh);
        if (result == SSH_ERROR || !check_session(session))
            return false;
        if (result == SSH_OK && !session->event) {
            session->event = ssh_event_new();
            if (ssh_event_add_session(session->event, session->ssh) != SSH_OK)
                return false;
        } else if (clock_get_monotonic_ms() < deadline_ms) {
            relay_session_io(session, deadline_ms);
        } else {
            session->disconnect_message =
                message_format("No game was started within %d seconds.", timeout_s);
            return false;
        }
    }
    return true;
}

/* Sets the disconnect message on failure. */
static bool start_game(Session *session)
{
    const AcceptedConnection *connection = session->connection;
    const Client *client = &session->client;
    Message *message = &session->disconnect_message;
    Error error;
    if (connection->rejection_message)
        *message = message_format("%s", connection->rejection_message);
    else if (client->request == CHANNEL_REQUEST_EXEC)
        *message =
            (Message){"This server only plays Bayou, and runs no commands. Connect without one."};
    else if (!client->has_terminal)
        *message = (Message){"Bayou needs a terminal. Connect with ssh -t."};
    else if (client->is_name_too_long)
        *message =
            message_format("Your user name is longer than %zu bytes.", PLAYER_MAX_IDENTITY_LENGTH);
    else if (!game_process_start(&session->game, client, &connection->resources, &error))
        *message = message_format("The server cannot start a game (%s). Please try again later.",
                                  error.message);
    return !message->text[0];
}

static void log_failed_login(const Session *session)
{
    const char *cause = session->disconnect_message.text;
    if (!*cause)
        cause =
            session->event ? "disconnected before starting a game" : ssh_get_error(session->ssh);
    log_write_line("refuse %s: %s%s", session->log_label.text,
                   session->event ? "" : "handshake failed: ", cause);
}

/* ---- The game ---- */

static bool is_game_output_open(const Session *session)
{
    return !session->is_game_output_closed;
}

static void relay_until_game_ends(Session *session)
{
    uint32_t timeout_s = session->connection->settings->idle_timeout_s;
    while (is_game_output_open(session) && check_session(session)) {
        forward_input(session);
        int64_t deadline_ms = session->game.last_activity_ms + 1000 * (int64_t)timeout_s;
        if (clock_get_monotonic_ms() < deadline_ms)
            relay_session_io(session, deadline_ms);
        else
            session->disconnect_message = message_format(
                "You were idle for %u seconds, so you were disconnected.", timeout_s);
    }

    /* On SIGTERM the game restores the client's terminal itself. */
    if (is_game_output_open(session) && is_connected(session)) {
        kill(session->game.pid, SIGTERM);
        relay_while(session, is_game_output_open);
    }
}

/* Returns whether the game exited cleanly, and so restored the client's terminal. */
static bool run_game(Session *session)
{
    const Client *client = &session->client;
    Message name = message_format("%s", client->name);
    for (char *quote = strchr(name.text, '"'); quote; quote = strchr(quote, '"'))
        *quote = '\'';
    message_append(&session->log_label, " \"%s\"", name.text);
    log_write_line("arrive %s %s", session->log_label.text,
                   client->fingerprint[0] ? client->fingerprint : "guest");

    int64_t start_ms = clock_get_monotonic_ms();
    relay_until_game_ends(session);
    bool is_clean_exit = game_process_stop(&session->game) && session->is_game_output_closed;
    log_game_errors(session);

    Message *message = &session->disconnect_message;
    if (is_connected(session) && !is_clean_exit && !message->text[0])
        *message = (Message){"The game failed. Sorry!"};
    const char *default_cause = is_connected(session) ? "quit" : "connection lost";
    log_write_line("depart %s after %lld s: %s", session->log_label.text,
                   (long long)(clock_get_monotonic_ms() - start_ms) / 1000,
                   message->text[0] ? message->text : default_cause);
    return is_clean_exit;
}

/* ---- Disconnecting ---- */

static bool has_unsent_output(const Session *session)
{
    return session->output_length > 0;
}

/* Closing a socket that has unread data discards the output in transit, so input is drained. */
static bool is_within_drain_limit(const Session *session)
{
    return session->interval_traffic.in_bytes < 100 * MAX_RECEIVED_BYTES_PER_SECOND;
}

static void close_session(Session *session, bool should_reset_terminal)
{
    const char *message = session->disconnect_message.text;
    ssh_channel channel = session->client.channel;
    if (!channel || !is_connected(session)) {
        if (*message)
            ssh_session_set_disconnect_message(session->ssh, message);
        ssh_disconnect(session->ssh);
        return;
    }
    Message text = message_format("%s%s%s", should_reset_terminal ? TERMINAL_RESET_SEQUENCE : "",
                                  message, *message ? "\r\n" : "");
    memcpy(session->output + session->output_length, text.text, strlen(text.text));
    session->output_length += strlen(text.text);
    flush_output(session);
    relay_while(session, has_unsent_output);
    session->output_length = 0;

    ssh_channel_request_send_exit_status(channel, *message != '\0');
    ssh_channel_close(channel);
    relay_while(session, is_within_drain_limit);
}

void session_run(const AcceptedConnection *connection)
{
    Session session = {.connection = connection,
                       .ssh = ssh_new(),
                       .game = {.socket = -1},
                       .log_label = message_format("%s", connection->address)};
    if (ssh_bind_accept_fd(connection->bind, session.ssh, connection->socket) != SSH_OK) {
        log_write_line("refuse %s: %s", connection->address, ssh_get_error(connection->bind));
        return;
    }
    client_init(&session.client, session.ssh, connection->settings);
    ssh_set_counters(session.ssh, &session.interval_traffic, nullptr);
    ssh_set_blocking(session.ssh, false);

    bool should_reset_terminal = false;
    if (wait_for_channel_request(&session) && start_game(&session))
        should_reset_terminal = !run_game(&session);
    else
        log_failed_login(&session);
    close_session(&session, should_reset_terminal);
}
