/* The address, state directory and limits of the server. */
#ifndef BAYOU_SERVER_SETTINGS_H
#define BAYOU_SERVER_SETTINGS_H

#include "storage/class_maps.h"

typedef struct {
    const char *program; /* argv[0] of each game */
    const char *address;
    uint32_t port; /* 0 selects any free port */
    const char *state_directory;
    ClassMapPaths class_maps;

    uint32_t max_sessions, max_sessions_per_address;
    uint32_t login_timeout_s; /* includes the time at the client's host key prompt */
    uint32_t idle_timeout_s;
    int max_columns, max_rows;
    int max_map_width, max_map_height;
} ServerSettings;

#define SERVER_DEFAULTS                                                                            \
    ((ServerSettings){.address = "127.0.0.1",                                                      \
                      .port = 2222,                                                                \
                      .max_sessions = 512,                                                         \
                      .max_sessions_per_address = 128,                                             \
                      .login_timeout_s = 120,                                                      \
                      .idle_timeout_s = 900,                                                       \
                      .max_columns = 300,                                                          \
                      .max_rows = 100,                                                             \
                      .max_map_width = 150,                                                        \
                      .max_map_height = 100})

#endif
