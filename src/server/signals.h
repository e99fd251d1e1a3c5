/*
 * Signal handling for the server's processes. Signals are blocked except inside signals_poll(), so
 * none can be missed between the test of a condition and the wait for it.
 */
#ifndef BAYOU_SERVER_SIGNALS_H
#define BAYOU_SERVER_SIGNALS_H

#include <poll.h>

#include "base/common.h"

constexpr int64_t NO_DEADLINE = INT64_MAX;

/* SIGTERM, SIGINT and SIGHUP request a shutdown. SIGCHLD only interrupts signals_poll(). */
void signals_install_handlers();

/* Restores the default dispositions and the empty mask that a new program expects. */
void signals_restore_defaults();

bool signals_is_shutdown_requested();

/* Like poll(), until an event, a signal or `deadline_ms` on the monotonic clock. */
void signals_poll(struct pollfd *descriptors, int count, int64_t deadline_ms);

#endif
