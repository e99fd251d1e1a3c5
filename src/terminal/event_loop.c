/*
 * Signals are blocked except during the wait, so none is missed and none interrupts ncurses. All
 * keys that have arrived are handled before one frame is drawn, so a held key builds no backlog.
 */
#include "terminal/event_loop.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "app/presenting.h"
#include "os/clock.h"
#include "terminal/hub_connection.h"
#include "terminal/input.h"

constexpr int MAX_INPUT_TIME_MS = 30;
constexpr int FRAME_TIME_MS = 6; /* for tasks and drawing together */
constexpr int MIN_TASK_TIME_MS = 2;
constexpr int TASK_INTERVAL_MS = 2;
constexpr size_t TASK_BUDGET = 4096;

static const int HANDLED_SIGNALS[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP, SIGCONT};

static volatile sig_atomic_t termination_signal;
static volatile sig_atomic_t needs_reset;
static volatile sig_atomic_t needs_suspension;

typedef struct {
    App *app;
    HubConnection hub;
    InputDecoder decoder;
    int64_t last_input_time_ms; /* of the last byte, or of the decoder's last timeout */
    unsigned char input[4096];
    ssize_t input_offset, input_size;
} EventLoop;

static void record_signal(int signal_number)
{
    if (signal_number == SIGWINCH || signal_number == SIGCONT)
        needs_reset = true;
    else if (signal_number == SIGTSTP)
        needs_suspension = true;
    else
        termination_signal = signal_number;
}

void event_loop_catch_signals()
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (int i = 0; i < ARRAY_LENGTH(HANDLED_SIGNALS); i++) {
        sigaddset(&blocked, HANDLED_SIGNALS[i]);
        sigaction(HANDLED_SIGNALS[i], &(struct sigaction){.sa_handler = record_signal}, nullptr);
    }
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
}

static void send_unhandled_signal(pid_t process, int signal_number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, signal_number);
    signal(signal_number, SIG_DFL);
    kill(process, signal_number);
    sigprocmask(SIG_UNBLOCK, &set, nullptr);
}

void event_loop_raise_signal(int signal_number)
{
    send_unhandled_signal(getpid(), signal_number);
}

/* Stops the whole job, as Ctrl-Z would if the terminal were not in raw mode. */
static void suspend_job()
{
    terminal_restore();
    send_unhandled_signal(0, SIGTSTP);
    event_loop_catch_signals();
    needs_reset = true;
}

static void handle_key(App *app, Key key)
{
    if (key.code == CODE_SUSPEND && !key.is_pasted)
        needs_suspension = true;
    else if (key.code == CODE_REDRAW)
        needs_reset = true;
    else if (key.code != CODE_NONE && !app->has_quit)
        app_handle_key(app, key);
}

static int get_timeout_ms(const EventLoop *loop, bool has_tasks)
{
    if (loop->input_offset < loop->input_size)
        return 0;
    int timeout_ms = has_tasks ? TASK_INTERVAL_MS : app_get_timeout_ms(loop->app);
    int decoder_timeout_ms = input_get_timeout_ms(&loop->decoder);
    if (decoder_timeout_ms < 0)
        return timeout_ms;
    decoder_timeout_ms =
        max_int(decoder_timeout_ms - (int)(clock_get_monotonic_ms() - loop->last_input_time_ms), 0);
    return timeout_ms < 0 ? decoder_timeout_ms : min_int(timeout_ms, decoder_timeout_ms);
}

/* Returns whether the terminal is readable. */
static bool wait_for_events(const EventLoop *loop, int timeout_ms)
{
    struct pollfd descriptors[] = {{STDIN_FILENO, .events = POLLIN},
                                   packet_socket_get_pollfd(&loop->hub.socket)};
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1'000'000L};
    sigset_t none;
    sigemptyset(&none);

    /* A ready descriptor keeps signals blocked, and a flood of input must not starve them. */
    if (ppoll(descriptors, ARRAY_LENGTH(descriptors), timeout_ms < 0 ? nullptr : &timeout, &none) >
        0)
        ppoll(nullptr, 0, &(struct timespec){}, &none);
    return descriptors[0].revents != 0;
}

static void handle_input(EventLoop *loop, bool is_readable)
{
    int64_t start_time_ms = clock_get_monotonic_ms();
    if (is_readable && loop->input_offset == loop->input_size) {
        ssize_t count = read(STDIN_FILENO, loop->input, sizeof loop->input);
        if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
            termination_signal = SIGHUP; /* the terminal is gone, with or without the signal */
        loop->input_offset = 0;
        loop->input_size = count > 0 ? count : 0;
    }

    /* Slow commands, such as generating a huge map, must not delay frames and signals. */
    while (loop->input_offset < loop->input_size &&
           clock_get_monotonic_ms() - start_time_ms < MAX_INPUT_TIME_MS) {
        Key keys[2];
        int count = input_decode_byte(&loop->decoder, loop->input[loop->input_offset++], keys);
        for (int i = 0; i < count; i++)
            handle_key(loop->app, keys[i]);
        loop->last_input_time_ms = clock_get_monotonic_ms();
    }
    int timeout_ms = input_get_timeout_ms(&loop->decoder);
    if (timeout_ms >= 0 && start_time_ms - loop->last_input_time_ms >= timeout_ms) {
        handle_key(loop->app, input_handle_timeout(&loop->decoder));
        loop->last_input_time_ms = start_time_ms;
    }
}

bool event_loop_draw_frame(App *app, Canvas *canvas, Terminal *terminal, int64_t start_time_ms)
{
    static int last_draw_time_ms;
    int task_time_ms = max_int(FRAME_TIME_MS - last_draw_time_ms, MIN_TASK_TIME_MS);
    app->context.screen_size = terminal->size;
    bool has_tasks = app_run_tasks(app, TASK_BUDGET);
    while (has_tasks && clock_get_monotonic_ms() - start_time_ms < task_time_ms)
        has_tasks = app_run_tasks(app, TASK_BUDGET);
    presenting_publish_view(app);

    int64_t draw_start_ms = clock_get_monotonic_ms();
    app_render(app, canvas);
    terminal_display(terminal, canvas);
    last_draw_time_ms = (int)(clock_get_monotonic_ms() - draw_start_ms);
    return has_tasks;
}

int event_loop_run(App *app, Terminal *terminal)
{
    EventLoop loop = {.app = app, .hub = hub_connection_open(&app->context.hub)};
    Canvas canvas = {};
    for (int64_t frame_time_ms = clock_get_monotonic_ms(); !app->has_quit && !termination_signal;) {
        if (needs_reset) {
            needs_reset = false;
            terminal_reset(terminal);
        }
        bool has_tasks = event_loop_draw_frame(app, &canvas, terminal, frame_time_ms);
        hub_connection_send(&loop.hub);
        bool is_readable = wait_for_events(&loop, get_timeout_ms(&loop, has_tasks));

        int64_t elapsed_ms = clock_get_monotonic_ms() - frame_time_ms;
        frame_time_ms += elapsed_ms;
        app_update(app, elapsed_ms < INT32_MAX ? (int)elapsed_ms : INT32_MAX);
        HubStatus previous_status = app->context.hub.status;
        if (hub_connection_receive(&loop.hub))
            app_handle_hub_change(app, &previous_status);
        handle_input(&loop, is_readable);
        if (needs_suspension && !app->context.is_remote)
            suspend_job();
        needs_suspension = false;
    }
    canvas_free(&canvas);
    return termination_signal;
}
