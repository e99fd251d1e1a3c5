#include "server/server.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "os/clock.h"
#include "os/directory.h"
#include "server/host_key.h"
#include "server/hub_process.h"
#include "server/listener.h"
#include "server/log.h"
#include "server/sandbox.h"
#include "server/session.h"
#include "server/signals.h"
#include "storage/scores.h"

/* Sending a rejection message takes a process and a handshake, so those are limited too. */
constexpr size_t MAX_REJECTED_SESSIONS = 64;
constexpr int SHUTDOWN_TIMEOUT_MS = 8000;
constexpr int ACCEPT_RETRY_DELAY_MS = 100;

typedef struct {
    pid_t pid;
    PeerAddress peer;
    bool is_rejected;
} SessionProcess;

typedef struct {
    ServerSettings settings;
    GameResources resources;
    HubProcess hub;
    int listener;
    ssh_bind bind;
    char fingerprint[FINGERPRINT_SIZE];
    SessionProcess *sessions;
    size_t session_count;
    size_t rejected_count; /* of those sessions */
} Server;

/* ---- Startup ---- */

static bool load_host_key(Server *server, Error *error)
{
    ssh_key key = host_key_load(server->settings.state_directory, error);
    if (!key)
        return false;
    server->bind = ssh_bind_new();
    if (server->bind && host_key_format_fingerprint(key, server->fingerprint) &&
        ssh_bind_options_set(server->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false}) == 0 &&
        ssh_bind_options_set(server->bind, SSH_BIND_OPTIONS_IMPORT_KEY, key) == 0)
        return true;
    ssh_key_free(key);
    return error_set(error, ERROR_SYSTEM, "libssh cannot use the host key");
}

/* Games inherit the working directory, which is the only one that their sandbox allows. */
static bool enter_scores_directory(const char *state_directory, Error *error)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/scores", state_directory);
    if (!directory_create_path(path, error))
        return false;
    int directory = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    bool is_entered = directory >= 0 && fchdir(directory) == 0;
    if (!is_entered)
        error_set_from_errno(error, "cannot enter directory %s", path);
    if (directory >= 0)
        close(directory);
    return is_entered;
}

/* If the process is root, makes it the user nobody. That user first gets `directory`, if any. */
static bool drop_root_privileges(const char *directory, Error *error)
{
    if (geteuid() != 0)
        return true;
    const struct passwd *user = getpwnam("nobody");
    if (!user)
        return error_set(error, ERROR_SYSTEM,
                         "user 'nobody' does not exist: start the server as an unprivileged user");
    return ((!directory || chown(directory, user->pw_uid, user->pw_gid) == 0) &&
            setgroups(0, nullptr) == 0 && setgid(user->pw_gid) == 0 && setuid(user->pw_uid) == 0) ||
           error_set_from_errno(error, "cannot drop root privileges");
}

static bool drop_hub_privileges(Error *error)
{
    return drop_root_privileges(nullptr, error);
}

/* The games work without scores, so a failure does not stop the server. */
static void check_score_storage(const char *state_directory)
{
    ScoreStore scores;
    Error error;
    scores_init(&scores, ".", "server", nullptr);
    if (!scores_check_writable(&scores, &error))
        log_write_line("error: scores will not be stored in %s/scores: %s", state_directory,
                       error.message);
}

static void print_banner(const Server *server)
{
    const char *address = server->settings.address;
    uint32_t port = server->settings.port;
    bool is_wildcard = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    bool is_loopback = strncmp(address, "127.", 4) == 0 || strcmp(address, "::1") == 0 ||
                       strcmp(address, "localhost") == 0;
    char host_name[256] = "localhost";
    gethostname(host_name, sizeof host_name - 1);
    printf("Bayou is listening on %s port %u. To play:\n\n    ssh -p %u yourname@%s\n\n"
           "The host key's fingerprint is %s\n",
           address, port, port, is_wildcard ? host_name : address, server->fingerprint);
    if (is_loopback)
        puts("Only this machine can connect. To open it to the network, add --listen 0.0.0.0\n"
             "for IPv4, or --listen :: for IPv6 and IPv4.");
    if (!sandbox_can_restrict_files())
        puts("This kernel has no Landlock, so the sandbox does not restrict file access.");
    fflush(stdout);
}

/* The hub is forked first, so that it holds neither the listener nor the host key. */
static bool create_game_resources(Server *server, Error *error)
{
    GameResources *resources = &server->resources;
    const ClassMapPaths *paths = &server->settings.class_maps;
    if (!hub_process_start(&server->hub, drop_hub_privileges, error))
        return false;
    resources->hub_control_socket = server->hub.control_socket;
    resources->class_maps = paths->count > 0 ? class_maps_create_file(paths, error) : -1;
    if (paths->count > 0 && resources->class_maps < 0)
        return error_add_prefix(error, "--map");
    resources->executable = open("/proc/self/exe", O_RDONLY | O_CLOEXEC);
    return resources->executable >= 0 || error_set_from_errno(error, "cannot open /proc/self/exe");
}

static bool start_server(Server *server, Error *error)
{
    ServerSettings *settings = &server->settings;
    if (!create_game_resources(server, error))
        return false;
    server->listener = listener_open(settings->address, &settings->port, error);
    if (server->listener < 0 || !directory_create_path(settings->state_directory, error) ||
        !load_host_key(server, error) ||
        !enter_scores_directory(settings->state_directory, error) ||
        !drop_root_privileges(".", error))
        return false;

    /* Other processes of the same user must not read the host key from this one's memory. */
    prctl(PR_SET_DUMPABLE, 0);
    check_score_storage(settings->state_directory);
    print_banner(server);
    return true;
}

/* ---- Sessions ---- */

/* Returns nullptr if a new session from `peer` is within the limits. */
static const char *get_rejection_message(const Server *server, const PeerAddress *peer)
{
    if (server->session_count - server->rejected_count >= server->settings.max_sessions)
        return "The server is full. Please try again later.";
    size_t same_network_count = 0;
    for (size_t i = 0; i < server->session_count; i++) {
        const SessionProcess *session = &server->sessions[i];
        same_network_count += !session->is_rejected && memcmp(session->peer.network, peer->network,
                                                              sizeof peer->network) == 0;
    }
    if (same_network_count >= server->settings.max_sessions_per_address)
        return "Too many visitors are here from your address. Please try again later.";
    return nullptr;
}

static void fork_session(Server *server, int socket, const PeerAddress *peer)
{
    const char *rejection = get_rejection_message(server, peer);
    bool is_rejected = rejection != nullptr;
    pid_t pid = is_rejected && server->rejected_count >= MAX_REJECTED_SESSIONS ? -1 : fork();
    if (pid == 0) {
        close(server->listener);
        session_run(&(AcceptedConnection){.settings = &server->settings,
                                          .bind = server->bind,
                                          .resources = server->resources,
                                          .socket = socket,
                                          .address = peer->text,
                                          .rejection_message = rejection});
        _exit(EXIT_STATUS_SUCCESS);
    }
    if (pid > 0) {
        server->sessions[server->session_count++] = (SessionProcess){pid, *peer, is_rejected};
        server->rejected_count += is_rejected;
    } else {
        /* The protocol allows lines of text before the server's version string. */
        const char *message =
            is_rejected ? rejection : "The server is out of processes. Please try again later.";
        dprintf(socket, "%s\r\n", message);
        log_write_line("refuse %s: %s", peer->text, message);
    }
    close(socket);
}

static void reap_children(Server *server)
{
    for (pid_t pid; (pid = waitpid(-1, nullptr, WNOHANG)) > 0;) {
        if (pid == server->hub.pid) {
            server->hub.pid = 0;
            if (!signals_is_shutdown_requested())
                log_write_line("error: the hub has exited: visitors play alone until a restart");
        }
        for (size_t i = 0; i < server->session_count; i++) {
            if (server->sessions[i].pid == pid) {
                server->rejected_count -= server->sessions[i].is_rejected;
                server->sessions[i] = server->sessions[--server->session_count];
            }
        }
    }
}

static void accept_connections(Server *server)
{
    while (!signals_is_shutdown_requested()) {
        struct pollfd listener = {server->listener, .events = POLLIN};
        signals_poll(&listener, 1, NO_DEADLINE);
        reap_children(server);
        if (!listener.revents)
            continue;
        PeerAddress peer;
        int socket = listener_accept(server->listener, &peer);
        if (socket >= 0)
            fork_session(server, socket, &peer);
        else if (errno != EAGAIN && errno != ECONNABORTED)
            signals_poll(nullptr, 0, clock_get_monotonic_ms() + ACCEPT_RETRY_DELAY_MS);
    }
}

static void signal_sessions(const Server *server, int signal_number)
{
    for (size_t i = 0; i < server->session_count; i++)
        kill(server->sessions[i].pid, signal_number);
}

static void stop_sessions(Server *server)
{
    signal_sessions(server, SIGTERM);
    int64_t deadline_ms = clock_get_monotonic_ms() + SHUTDOWN_TIMEOUT_MS;
    while (server->session_count > 0 && clock_get_monotonic_ms() < deadline_ms) {
        signals_poll(nullptr, 0, deadline_ms);
        reap_children(server);
    }
    signal_sessions(server, SIGKILL);
}

bool server_run(const ServerSettings *settings, Error *error)
{
    Server server = {.settings = *settings};
    signals_install_handlers();
    ssh_init();
    bool is_started = start_server(&server, error);
    if (is_started) {
        server.sessions = memory_allocate_array(settings->max_sessions + MAX_REJECTED_SESSIONS,
                                                sizeof *server.sessions);
        accept_connections(&server);
        close(server.listener);
        stop_sessions(&server);
        log_write_line("stop");
    }
    hub_process_stop(&server.hub);
    free(server.sessions);
    ssh_bind_free(server.bind);
    return is_started;
}
