#include "server/signals.h"

#include <signal.h>

#include "os/clock.h"

static const int HANDLED_SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGCHLD};

static volatile sig_atomic_t is_shutdown_requested;

static void handle_signal(int number)
{
    if (number != SIGCHLD)
        is_shutdown_requested = true;
}

void signals_install_handlers()
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < ARRAY_LENGTH(HANDLED_SIGNALS); i++) {
        int number = HANDLED_SIGNALS[i];
        struct sigaction previous;
        sigaction(number, nullptr, &previous);
        if (number == SIGHUP && previous.sa_handler == SIG_IGN)
            continue; /* started by nohup */
        sigaddset(&blocked, number);
        sigaction(number, &(struct sigaction){.sa_handler = handle_signal}, nullptr);
    }
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
    signal(SIGPIPE, SIG_IGN);
}

void signals_restore_defaults()
{
    sigset_t empty_mask;
    sigemptyset(&empty_mask);
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigprocmask(SIG_SETMASK, &empty_mask, nullptr);
}

bool signals_is_shutdown_requested()
{
    /* ppoll() delivers no signal when a descriptor is already ready, so one may be pending. */
    sigset_t pending;
    sigpending(&pending);
    for (int i = 0; i < ARRAY_LENGTH(HANDLED_SIGNALS); i++)
        if (sigismember(&pending, HANDLED_SIGNALS[i]))
            handle_signal(HANDLED_SIGNALS[i]);
    return is_shutdown_requested;
}

void signals_poll(struct pollfd *descriptors, int count, int64_t deadline_ms)
{
    int64_t now_ms = clock_get_monotonic_ms();
    int64_t timeout_ms = deadline_ms > now_ms ? deadline_ms - now_ms : 0;
    struct timespec timeout = {.tv_sec = timeout_ms / 1000,
                               .tv_nsec = timeout_ms % 1000 * 1'000'000};
    sigset_t empty_mask;
    sigemptyset(&empty_mask);
    ppoll(descriptors, (nfds_t)count, deadline_ms == NO_DEADLINE ? nullptr : &timeout, &empty_mask);
}
