/*
 * Runs other programs in parallel, each without a shell, in its own process group, and with bounded
 * time and output. This is not a sandbox: a program has all the rights of the user.
 */
#ifndef BAYOU_OS_PROCESS_H
#define BAYOU_OS_PROCESS_H

#include <signal.h>

#include "base/error.h"

constexpr size_t PROCESS_MAX_OUTPUT_SIZE = 1 << 20;
constexpr int PROCESS_POOL_MAX_SIZE = 64;

typedef enum : uint8_t {
    PROCESS_EXITED,   /* `code` is the exit status */
    PROCESS_SIGNALED, /* `code` is the signal */
    PROCESS_TIMED_OUT,
    PROCESS_OUTPUT_EXCEEDED,
} ProcessOutcome;

typedef struct {
    int descriptor; /* -1 after the end of the stream */
    char *bytes;    /* null-terminated */
    size_t size;
} ProcessStream;

typedef struct {
    pid_t pid; /* 0 unless it is running */
    int64_t deadline_ms;
    ProcessStream output;
    ProcessStream error_output; /* its oldest bytes are dropped at the size limit */
    ProcessOutcome outcome;
    int code;
} Process;

/* While a pool exists, signals that would terminate this process are deferred. */
typedef struct {
    Process processes[PROCESS_POOL_MAX_SIZE];
    int signal_descriptor;
    sigset_t old_signal_mask;
} ProcessPool;

[[nodiscard]] bool process_pool_init(ProcessPool *pool, Error *error);

void process_pool_stop_all(ProcessPool *pool);

/* No process may be running. A deferred signal now takes effect. */
void process_pool_free(ProcessPool *pool);

/*
 * Starts `arguments` in the idle slot `index`, with an empty standard input. `directory` may be
 * nullptr. The error's code is ERROR_INVALID_INPUT if the program itself cannot be executed.
 */
[[nodiscard]] bool process_pool_start(ProcessPool *pool, int index, char *const *arguments,
                                      const char *directory, int64_t timeout_ms, Error *error);

/*
 * Waits until a process ends, kills the rest of its group, and returns its index. Returns -1 if no
 * process is running, or if a termination signal has arrived.
 */
int process_pool_wait(ProcessPool *pool);

#endif
