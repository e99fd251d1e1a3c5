#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "os/clock.h"

constexpr size_t STREAM_CAPACITY = PROCESS_MAX_OUTPUT_SIZE + 1; /* a full stream is too long */

static const int TERMINATION_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM};

/* The pipes from a child. PIPE_EXEC carries errno if the program cannot be executed. */
enum : uint8_t { PIPE_OUTPUT, PIPE_ERROR, PIPE_EXEC, PIPE_COUNT };

bool process_pool_init(ProcessPool *pool, Error *error)
{
    *pool = (ProcessPool){};
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, the kernel discards exit statuses */
    for (int i = 0; i < ARRAY_LENGTH(TERMINATION_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(TERMINATION_SIGNALS[i], nullptr, &action) == 0 &&
            action.sa_handler != SIG_IGN)
            sigaddset(&signals, TERMINATION_SIGNALS[i]);
    }
    pool->signal_descriptor = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
    if (pool->signal_descriptor < 0)
        return error_set_from_errno(error, "signalfd");
    sigprocmask(SIG_BLOCK, &signals, &pool->old_signal_mask);
    return true;
}

/* ---- Streams ---- */

static void open_stream(ProcessStream *stream, int descriptor)
{
    fcntl(descriptor, F_SETFL, O_NONBLOCK);
    free(stream->bytes);
    *stream = (ProcessStream){descriptor, .bytes = memory_allocate_array(STREAM_CAPACITY + 1, 1)};
}

static void close_stream(ProcessStream *stream)
{
    if (stream->descriptor >= 0)
        close(stream->descriptor);
    stream->descriptor = -1;
}

/* Reads what is available, until the stream is full. */
static void read_stream(ProcessStream *stream)
{
    while (stream->descriptor >= 0 && stream->size < STREAM_CAPACITY) {
        ssize_t count =
            read(stream->descriptor, stream->bytes + stream->size, STREAM_CAPACITY - stream->size);
        if (count < 0 && errno == EAGAIN)
            break;
        if (count > 0)
            stream->size += (size_t)count;
        else
            close_stream(stream);
    }
    stream->bytes[stream->size] = '\0';
}

static void read_streams(Process *process)
{
    ProcessStream *errors = &process->error_output;
    if (errors->size > STREAM_CAPACITY / 2) {
        size_t kept_size = STREAM_CAPACITY / 16;
        memmove(errors->bytes, errors->bytes + errors->size - kept_size, kept_size);
        errors->size = kept_size;
    }
    read_stream(errors);
    read_stream(&process->output);
}

/* ---- Starting ---- */

[[noreturn]] static void exec_child(const ProcessPool *pool, char *const *arguments,
                                    const char *directory, int pipes[PIPE_COUNT][2])
{
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){});
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &pool->old_signal_mask, nullptr);
    if (freopen("/dev/null", "r", stdin) && dup2(pipes[PIPE_OUTPUT][1], STDOUT_FILENO) >= 0 &&
        dup2(pipes[PIPE_ERROR][1], STDERR_FILENO) >= 0 && (!directory || chdir(directory) == 0))
        execvp(arguments[0], arguments);
    int cause = errno;
    _exit(write(pipes[PIPE_EXEC][1], &cause, sizeof cause) < 0 ? 126 : 127);
}

/* The leader is reaped last, so that its ID cannot be reused before the group is killed. */
static int stop_process(Process *process)
{
    int status = 0;
    kill(-process->pid, SIGKILL);
    kill(process->pid, SIGKILL); /* it may have left its group */
    waitpid(process->pid, &status, 0);
    read_streams(process);
    close_stream(&process->output);
    close_stream(&process->error_output);
    process->pid = 0;
    return status;
}

bool process_pool_start(ProcessPool *pool, int index, char *const *arguments, const char *directory,
                        int64_t timeout_ms, Error *error)
{
    int pipes[PIPE_COUNT][2] = {};
    int pipe_count = 0;
    while (pipe_count < PIPE_COUNT && pipe2(pipes[pipe_count], O_CLOEXEC) == 0)
        pipe_count++;
    pid_t pid = pipe_count == PIPE_COUNT ? fork() : -1;
    if (pid == 0)
        exec_child(pool, arguments, directory, pipes);
    if (pid < 0)
        error_set_from_errno(error, "cannot start a process");
    for (int i = 0; i < pipe_count; i++) {
        close(pipes[i][1]);
        if (pid < 0)
            close(pipes[i][0]);
    }
    if (pid < 0)
        return false;

    Process *process = &pool->processes[index];
    process->pid = pid;
    open_stream(&process->output, pipes[PIPE_OUTPUT][0]);
    open_stream(&process->error_output, pipes[PIPE_ERROR][0]);
    int cause = 0;
    bool has_executed = read(pipes[PIPE_EXEC][0], &cause, sizeof cause) <= 0;
    close(pipes[PIPE_EXEC][0]);
    process->deadline_ms = clock_get_monotonic_ms() + timeout_ms;
    if (has_executed)
        return true;
    stop_process(process);
    return error_set(error, ERROR_INVALID_INPUT, "cannot run %.200s: %s", arguments[0],
                     strerror(cause));
}

/* ---- Waiting ---- */

/* Returns whether `process` has ended. */
static bool update_process(Process *process)
{
    read_streams(process);
    siginfo_t info = {};
    waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    bool has_exited = info.si_pid != 0;
    if (!has_exited && process->output.size < STREAM_CAPACITY &&
        clock_get_monotonic_ms() < process->deadline_ms)
        return false;

    int status = stop_process(process);
    process->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    if (process->output.size == STREAM_CAPACITY)
        process->outcome = PROCESS_OUTPUT_EXCEEDED;
    else if (!has_exited)
        process->outcome = PROCESS_TIMED_OUT;
    else
        process->outcome = WIFEXITED(status) ? PROCESS_EXITED : PROCESS_SIGNALED;
    return true;
}

/* Consumes SIGCHLD. Any other signal is raised again, so that it stays pending. */
static bool has_termination_signal(const ProcessPool *pool)
{
    struct signalfd_siginfo info;
    while (read(pool->signal_descriptor, &info, sizeof info) == sizeof info)
        if (info.ssi_signo != SIGCHLD)
            return raise((int)info.ssi_signo) == 0;
    return false;
}

int process_pool_wait(ProcessPool *pool)
{
    while (!has_termination_signal(pool)) {
        struct pollfd events[1 + 2 * PROCESS_POOL_MAX_SIZE] = {
            {pool->signal_descriptor, .events = POLLIN}};
        nfds_t event_count = 1;
        int64_t deadline_ms = INT64_MAX;
        for (int i = 0; i < PROCESS_POOL_MAX_SIZE; i++) {
            Process *process = &pool->processes[i];
            if (!process->pid)
                continue;
            if (update_process(process))
                return i;
            events[event_count++] = (struct pollfd){process->output.descriptor, .events = POLLIN};
            events[event_count++] =
                (struct pollfd){process->error_output.descriptor, .events = POLLIN};
            if (process->deadline_ms < deadline_ms)
                deadline_ms = process->deadline_ms;
        }
        if (event_count == 1)
            break;
        poll(events, event_count, max_int((int)(deadline_ms - clock_get_monotonic_ms()), 0));
    }
    return -1;
}

void process_pool_stop_all(ProcessPool *pool)
{
    for (int i = 0; i < PROCESS_POOL_MAX_SIZE; i++)
        if (pool->processes[i].pid)
            stop_process(&pool->processes[i]);
}

void process_pool_free(ProcessPool *pool)
{
    for (int i = 0; i < PROCESS_POOL_MAX_SIZE; i++) {
        free(pool->processes[i].output.bytes);
        free(pool->processes[i].error_output.bytes);
    }
    close(pool->signal_descriptor);
    sigprocmask(SIG_SETMASK, &pool->old_signal_mask, nullptr);
}
