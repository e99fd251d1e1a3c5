#include "server/game_process.h"

#include <errno.h>
#include <fcntl.h>
#include <pty.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>

#include "base/text.h"
#include "os/clock.h"
#include "os/supervisor.h"
#include "server/hub_process.h"
#include "server/signals.h"

/* Longer than the longest wait for a lock while a score is stored. */
constexpr int EXIT_TIMEOUT_MS = 35'000;

/* Games yield the processor to the sessions that relay their input and output. */
constexpr int GAME_NICE_VALUE = 5;

enum : int { INHERITED_SUPERVISOR, INHERITED_HUB, INHERITED_MAPS, INHERITED_COUNT };

static const char *const INHERITED_VARIABLES[INHERITED_COUNT] = {
    SUPERVISOR_SOCKET_VARIABLE, SUPERVISOR_HUB_VARIABLE, SUPERVISOR_MAPS_VARIABLE};

/* Builds the arguments and the environment from nothing. Returns only on failure. */
static void exec_visit_command(const Client *client, int executable,
                               const int inherited[static INHERITED_COUNT])
{
    const ServerSettings *settings = client->settings;
    Message max_map =
        message_format("--max-map=%dx%d", settings->max_map_width, settings->max_map_height);
    Message name = message_format("--name=%s", client->name);
    Message key = message_format("--key=%s", client->fingerprint);
    const char *arguments[] = {settings->program,
                               "visit",
                               "--scores=.",
                               max_map.text,
                               name.text,
                               client->fingerprint[0] ? key.text : nullptr,
                               nullptr};

    const char *environment[INHERITED_COUNT + CLIENT_VARIABLE_COUNT + 2] = {"LC_ALL=C.UTF-8"};
    int variable_count = 1;
    Message descriptor_variables[INHERITED_COUNT];
    for (int i = 0; i < INHERITED_COUNT; i++) {
        descriptor_variables[i] = message_format("%s=%d", INHERITED_VARIABLES[i], inherited[i]);
        if (inherited[i] >= 0 && fcntl(inherited[i], F_SETFD, 0) == 0)
            environment[variable_count++] = descriptor_variables[i].text;
    }
    for (int i = 0; i < CLIENT_VARIABLE_COUNT; i++)
        if (client->environment[i][0])
            environment[variable_count++] = client->environment[i];
    fexecve(executable, (char *const *)arguments, (char *const *)environment);
}

/* Runs in the child. The exec keeps only the terminal and the three inherited descriptors. */
[[noreturn]] static void exec_game_process(const Client *client, const GameResources *resources,
                                           int pty_slave, int socket)
{
    signals_restore_defaults();
    setpriority(PRIO_PROCESS, 0, GAME_NICE_VALUE);
    setrlimit(RLIMIT_CORE, &(struct rlimit){});
    int inherited[INHERITED_COUNT] = {
        socket, hub_process_connect(resources->hub_control_socket, client->name),
        resources->class_maps};
    if (login_tty(pty_slave) == 0 && close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC) == 0)
        exec_visit_command(client, resources->executable, inherited);

    Error error;
    error_set_from_errno(&error, "cannot execute the game");
    setenv(SUPERVISOR_SOCKET_VARIABLE, message_format("%d", socket).text, true);
    supervisor_report_error(&error);
    _exit(EXIT_STATUS_ERROR);
}

/* Input that arrives before the game is ready must not be echoed, edited or turned into signals. */
static void disable_line_discipline(int pty_slave)
{
    struct termios attributes;
    tcgetattr(pty_slave, &attributes);
    attributes.c_lflag &= ~(tcflag_t)(ECHO | ICANON | ISIG);
    attributes.c_iflag &= ~(tcflag_t)IXON;
    tcsetattr(pty_slave, TCSANOW, &attributes);
}

/* A failure ends the session's process, which releases any descriptor opened here. */
bool game_process_start(GameProcess *game, const Client *client, const GameResources *resources,
                        Error *error)
{
    int pty_slave = -1;
    int sockets[2];
    if (openpty(&game->pty_master, &pty_slave, nullptr, nullptr, nullptr) != 0)
        return error_set_from_errno(error, "cannot open a pseudo-terminal");
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, sockets) != 0)
        return error_set_from_errno(error, "cannot create a socket pair");
    disable_line_discipline(pty_slave);
    fcntl(game->pty_master, F_SETFL, O_NONBLOCK);
    game_process_set_window_size(game, client->columns, client->rows);

    pid_t pid = fork();
    if (pid < 0)
        return error_set_from_errno(error, "cannot fork");
    if (pid == 0)
        exec_game_process(client, resources, pty_slave, sockets[1]);
    close(pty_slave);
    close(sockets[1]);
    game->pid = pid;
    game->socket = sockets[0];
    game->last_activity_ms = clock_get_monotonic_ms();
    return true;
}

void game_process_set_window_size(const GameProcess *game, int columns, int rows)
{
    struct winsize size = {.ws_col = (unsigned short)columns, .ws_row = (unsigned short)rows};
    ioctl(game->pty_master, TIOCSWINSZ, &size);
}

bool game_process_receive_error(GameProcess *game, Error *error)
{
    if (game->socket < 0)
        return false;
    char packet[1 + sizeof error->message];
    ssize_t length = read(game->socket, packet, sizeof packet);
    if (length == 0 || (length < 0 && errno != EAGAIN)) {
        close(game->socket);
        game->socket = -1;
    }
    if (length > 0 && packet[0] == SUPERVISOR_MESSAGE_ACTIVITY)
        game->last_activity_ms = clock_get_monotonic_ms();
    if (length <= 0 || packet[0] != SUPERVISOR_MESSAGE_ERROR)
        return false;
    error_set(error, ERROR_SYSTEM, "%.*s", (int)length - 1, packet + 1);
    return true;
}

bool game_process_stop(GameProcess *game)
{
    close(game->pty_master);
    int status = 0;
    int64_t deadline_ms = clock_get_monotonic_ms() + EXIT_TIMEOUT_MS;
    while (waitpid(game->pid, &status, WNOHANG) == 0) {
        if (clock_get_monotonic_ms() >= deadline_ms) {
            kill(game->pid, SIGKILL);
            deadline_ms = NO_DEADLINE;
        }
        signals_poll(nullptr, 0, deadline_ms);
    }
    game->pid = 0;
    return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_STATUS_SUCCESS;
}
