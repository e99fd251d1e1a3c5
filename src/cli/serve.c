/* bayou serve: hosts the game over ssh. */
#include <limits.h>

#include "cli/subcommand.h"
#include "os/directory.h"
#include "server/server.h"

constexpr uint32_t MAX_LIMIT = 1000000; /* of each count and timeout */

typedef struct {
    ServerSettings server;
    Size max_window_size, max_map_size; /* zero selects the server's default */
} ServeOptions;

static bool run_serve(const Invocation *invocation, Error *error)
{
    const ServeOptions *options = invocation->options;
    ServerSettings settings = options->server;
    settings.program = invocation->program;
    if (options->max_window_size.width) {
        settings.max_columns = options->max_window_size.width;
        settings.max_rows = options->max_window_size.height;
    }
    if (options->max_map_size.width) {
        settings.max_map_width = options->max_map_size.width;
        settings.max_map_height = options->max_map_size.height;
    }
    char default_directory[PATH_MAX];
    directory_get_state_path(default_directory, sizeof default_directory, "/server");
    if (!settings.state_directory)
        settings.state_directory = default_directory;
    return server_run(&settings, error);
}

static bool parse_map_path(const Option *, const char *text, void *field, Error *error)
{
    ClassMapPaths *maps = field;
    if (maps->count == CLASS_MAPS_MAX_COUNT)
        return error_set(error, ERROR_USAGE, "a server takes at most %d maps",
                         CLASS_MAPS_MAX_COUNT);
    maps->paths[maps->count++] = text;
    return true;
}

static bool parse_map_legend(const Option *, const char *text, void *field, Error *error)
{
    ClassMapPaths *maps = field;
    if (maps->count == 0 || maps->legends[maps->count - 1])
        return error_set(error, ERROR_USAGE, "each --legend must follow its own --map");
    maps->legends[maps->count - 1] = text;
    return true;
}

static const Option OPTIONS[] = {
    {"listen", "ADDRESS", "the address to listen on (127.0.0.1)", option_parse_text,
     OPTION_FIELD(ServeOptions, server.address)},
    {"port", "N", "the port (2222); 0 picks a free one", option_parse_integer,
     OPTION_FIELD(ServeOptions, server.port), .max = UINT16_MAX},
    {"state", "DIR", "the directory for the host key and the scores", option_parse_text,
     OPTION_FIELD(ServeOptions, server.state_directory)},
    {"map", "FILE", "a map for every visitor; repeat it for more", parse_map_path,
     OPTION_FIELD(ServeOptions, server.class_maps), .completes_files = true},
    {"legend", "LIST", "what the tokens of the preceding --map mean", parse_map_legend,
     OPTION_FIELD(ServeOptions, server.class_maps)},
    {"max-visitors", "N", "concurrent sessions (512)", option_parse_integer,
     OPTION_FIELD(ServeOptions, server.max_sessions), .min = 1, .max = MAX_LIMIT},
    {"max-per-address", "N", "concurrent sessions from one address (128)", option_parse_integer,
     OPTION_FIELD(ServeOptions, server.max_sessions_per_address), .min = 1, .max = MAX_LIMIT},
    {"login-timeout", "S", "seconds allowed to start a game (120)", option_parse_integer,
     OPTION_FIELD(ServeOptions, server.login_timeout_s), .min = 1, .max = MAX_LIMIT},
    {"idle-timeout", "S", "seconds allowed without input (900)", option_parse_integer,
     OPTION_FIELD(ServeOptions, server.idle_timeout_s), .min = 1, .max = MAX_LIMIT},
    {"max-window", "WxH", "the most columns and rows drawn (300x100)", option_parse_size,
     OPTION_FIELD(ServeOptions, max_window_size), .min = 8},
    {"max-map", "WxH", "the largest generated map (150x100)", option_parse_size,
     OPTION_FIELD(ServeOptions, max_map_size), .min = 4},
    {},
};

static const ServeOptions DEFAULT_OPTIONS = {.server = SERVER_DEFAULTS};

const Subcommand SERVE_SUBCOMMAND = {
    .name = "serve",
    .usage = "[OPTIONS]",
    .summary = "Let anyone play over ssh",
    .examples = "  bayou serve\n"
                "  bayou serve --map week1.txt --map week2.png\n"
                "  bayou serve --listen :: --port 2222 --state /var/lib/bayou\n",
    .groups = {{.options = OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_serve,
};
