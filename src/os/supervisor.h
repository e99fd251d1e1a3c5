/*
 * Messages from a game to the server process that started it. The game's standard error is the
 * visitor's terminal, so anything meant for the operator travels over one inherited SOCK_SEQPACKET
 * socket. Each packet is a SupervisorMessageType byte followed by its payload.
 */
#ifndef BAYOU_OS_SUPERVISOR_H
#define BAYOU_OS_SUPERVISOR_H

#include "base/error.h"

/* The environment variables that hold the numbers of a game's inherited descriptors. */
#define SUPERVISOR_SOCKET_VARIABLE "BAYOU_SUPERVISOR_FD"
#define SUPERVISOR_HUB_VARIABLE "BAYOU_HUB_FD"
#define SUPERVISOR_MAPS_VARIABLE "BAYOU_MAPS_FD"

typedef enum : uint8_t {
    SUPERVISOR_MESSAGE_ERROR = 1, /* the payload is an error message, without a terminator */
    SUPERVISOR_MESSAGE_ACTIVITY,  /* no payload */
} SupervisorMessageType;

/* Returns the descriptor that `variable` names, or -1. */
int supervisor_get_descriptor(const char *variable);

/* These never block, and do nothing in a process that has no supervisor. */
void supervisor_report_error(const Error *error);

/* Restarts the idle timeout of a visitor who watches and so presses no key. */
void supervisor_report_activity();

#endif
