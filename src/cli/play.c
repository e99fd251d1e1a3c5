/* bayou play, race, chase, rush and visit: the commands that take over the terminal. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "app/dispatch.h"
#include "cli/platform.h"
#include "cli/setup.h"
#include "cli/subcommand.h"
#include "os/clock.h"
#include "os/directory.h"
#include "os/supervisor.h"
#include "server/sandbox.h"
#include "server/settings.h"
#include "terminal/capabilities.h"
#include "terminal/event_loop.h"
#include "ui/frame.h"
#include "ui/question.h"

typedef struct {
    WorldOptions world;
    SearchConfig search;
    bool is_daily;
    ColorDepth color_depth; /* COLOR_DEPTH_COUNT to detect it */
    bool is_ascii;
    const char *scores_directory, *name, *key;
    Size max_map_size;
} PlayOptions;

typedef struct {
    Platform platform;
    Terminal terminal;
    App app;
} Game;

static bool require_terminal(const PlayOptions *options, Error *error)
{
    /* If the map was piped in, the keys come from the controlling terminal. */
    bool is_map_piped = options->world.map_name && strcmp(options->world.map_name, "-") == 0;
    if (isatty(STDOUT_FILENO) && (!is_map_piped || freopen("/dev/tty", "r", stdin)) &&
        isatty(STDIN_FILENO))
        return true;
    return error_set(error, ERROR_USAGE,
                     "the game needs a terminal; to find a route without one, use 'bayou plan'");
}

static bool start_game(Game *game, const PlayOptions *options, Size max_map_size, bool is_visitor,
                       Error *error)
{
    AppOptions app_options = {
        .platform = platform_get_ops(&game->platform, !is_visitor),
        .config = options->search,
        .seed = options->world.seed.is_set ? options->world.seed.value : setup_get_random_seed(),
        .screen_size = capabilities_get_window_size(),
        .capabilities = capabilities_detect(),
        .fixed_map_size = world_options_get_size(&options->world),
        .assignment = rule_options_resolve(&options->world.rules, &RULES_DEFAULT),
        .max_map_size = max_map_size,
        .is_remote = is_visitor,
    };
    if (options->color_depth != COLOR_DEPTH_COUNT)
        app_options.capabilities.depth = options->color_depth;
    app_options.capabilities.is_unicode &= !options->is_ascii;

    World world;
    Size map_size = size_clamp(frame_get_default_map_size(app_options.screen_size), max_map_size);
    if (!search_options_validate(&options->search, error) ||
        !setup_load_world(&world, &options->world, app_options.seed, map_size, error))
        return false;
    event_loop_catch_signals();
    if (!require_terminal(options, error) ||
        !terminal_open(&game->terminal, app_options.capabilities.depth, error)) {
        world_free(&world);
        return false;
    }
    world.has_target &= !world.is_generated || options->world.target.is_set;
    app_init(&game->app, &app_options, &world);
    return true;
}

static void end_game(Game *game)
{
    app_free(&game->app); /* a scene may store its score now */
    terminal_close(&game->terminal);
    if (game->app.context.store_error.code != ERROR_NONE)
        fprintf(stderr, "bayou: cannot store the score: %s\n",
                game->app.context.store_error.message);
    map_library_free(&game->platform.library);
    clearerr(stdout); /* a terminal that has gone away is not a failure to write a result */
    fflush(stderr);
}

/* A restored copy is deleted only now, so that a crash does not lose it. */
static void update_unsaved_maps(const Game *game, bool was_terminated)
{
    const Workspace *workspace = &game->app.context.workspace;
    char path[PATH_MAX];
    Error error;
    if (was_terminated && edit_history_has_unsaved_changes(&workspace->history) &&
        !map_library_write_unsaved(&workspace->world, path, &error))
        fprintf(stderr, "bayou: cannot keep the unsaved map: %s\n", error.message);
    else if (game->platform.is_unsaved_map_restored)
        unlink(game->platform.unsaved_path);
}

/* `scene_name` is nullptr for the first screen. */
static bool play_locally(const PlayOptions *options, const char *scene_name, Error *error)
{
    if (options->is_daily && options->world.seed.is_set)
        return error_set(error, ERROR_USAGE,
                         "--daily chooses the seed, so it cannot go with --seed");
    Game game = {};
    if (!start_game(&game, options, (Size){MAP_MAX_SIDE, MAP_MAX_SIDE}, false, error))
        return false;
    setup_init_local_scores(&game.platform.scores);
    map_library_load(&game.platform.library);

    SceneContext *context = &game.app.context;
    if (scene_name)
        scene_stack_replace(&game.app.scenes, context, scene_name,
                            (SceneArguments){.is_daily = options->is_daily,
                                             .has_seed = true,
                                             .seed = context->workspace.world.seed});
    else if (map_library_find_unsaved(game.platform.unsaved_path))
        question_ask_yes_or_no(&context->dialogs, "Unsaved map",
                               "Bayou was closed while a map had unsaved changes. Open that map? "
                               "No deletes it, and Esc keeps it for later.",
                               ACTION_RESTORE_UNSAVED_MAP, ACTION_DELETE_UNSAVED_MAP);

    int signal_number = event_loop_run(&game.app, &game.terminal);
    update_unsaved_maps(&game, signal_number != 0);
    end_game(&game);
    if (signal_number)
        event_loop_raise_signal(signal_number);
    return true;
}

static bool run_play(const Invocation *invocation, Error *error)
{
    return play_locally(invocation->options, nullptr, error);
}

static bool run_race(const Invocation *invocation, Error *error)
{
    return play_locally(invocation->options, "race", error);
}

static bool run_chase(const Invocation *invocation, Error *error)
{
    return play_locally(invocation->options, "chase", error);
}

static bool run_rush(const Invocation *invocation, Error *error)
{
    return play_locally(invocation->options, "rush", error);
}

static bool enter_scores_directory(const PlayOptions *options, Error *error)
{
    char default_path[PATH_MAX];
    directory_get_state_path(default_path, sizeof default_path, "/server/scores");
    const char *path = options->scores_directory ? options->scores_directory : default_path;
    return directory_create_path(path, error) &&
           (chdir(path) == 0 || error_set_from_errno(error, "cannot enter %s", path));
}

static bool run_visit(const Invocation *invocation, Error *error)
{
    const PlayOptions *options = invocation->options;
    if (!isatty(STDIN_FILENO))
        return error_set(error, ERROR_USAGE, "Bayou needs a terminal. Connect with ssh -t.");
    Game game = {.platform.class_maps =
                     class_maps_open_file(supervisor_get_descriptor(SUPERVISOR_MAPS_VARIABLE))};
    scores_init(&game.platform.scores, ".", options->name ? options->name : "visitor",
                options->key);
    Size max_map_size = options->max_map_size.width
                            ? options->max_map_size
                            : (Size){SERVER_DEFAULTS.max_map_width, SERVER_DEFAULTS.max_map_height};
    clock_get_utc_date(); /* its first call may open files */
    if (!enter_scores_directory(options, error) ||
        !start_game(&game, options, max_map_size, true, error))
        return false;
    if (!sandbox_confine_process(".", error)) {
        end_game(&game);
        return false;
    }
    if (game.platform.class_maps.count > 0)
        app_execute_command(&game.app, (Command){ACTION_OPEN_MAP, .value = 0});
    event_loop_run(&game.app, &game.terminal);
    end_game(&game);
    _exit(EXIT_STATUS_SUCCESS); /* libraries' exit handlers may need calls that are now refused */
}

static const PlayOptions DEFAULT_OPTIONS = {.search = SEARCH_CONFIG_DEFAULT,
                                            .color_depth = COLOR_DEPTH_COUNT};

static const char *get_color_depth_name(int index)
{
    return index < COLOR_DEPTH_COUNT ? COLOR_DEPTH_NAMES[index] : nullptr;
}

static const Option DISPLAY_OPTIONS[] = {
    {"color", "DEPTH", "24bit, 256, 16, 8 or none (detected)", option_parse_choice,
     OPTION_FIELD(PlayOptions, color_depth), .get_choice = get_color_depth_name},
    {"ascii", nullptr, "draw with ASCII characters only", option_parse_flag,
     OPTION_FIELD(PlayOptions, is_ascii)},
    {},
};

const Subcommand PLAY_SUBCOMMAND = {
    .name = "play",
    .usage = "[OPTIONS]",
    .summary = "Watch a search find the cheapest route (the default)",
    .examples = "  bayou\n"
                "  bayou --seed 4821 --walker alligator\n"
                "  bayou --map terrain.png --mirror --from 10,10\n",
    .groups = {{MAP_OPTIONS, offsetof(PlayOptions, world)},
               {RULE_OPTIONS, offsetof(PlayOptions, world.rules)},
               {SEARCH_OPTIONS, offsetof(PlayOptions, search)},
               {ENDPOINT_OPTIONS, offsetof(PlayOptions, world)},
               {.options = DISPLAY_OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_play,
};

static const Option SEED_OPTIONS[] = {
    {"seed", "N", "the seed of the map", option_parse_seed, OPTION_FIELD(PlayOptions, world.seed)},
    {},
};

static const Option DAILY_OPTIONS[] = {
    {"daily", nullptr, "today's seed (UTC), the same for everyone", option_parse_flag,
     OPTION_FIELD(PlayOptions, is_daily)},
    {},
};

const Subcommand RACE_SUBCOMMAND = {
    .name = "race",
    .usage = "[--seed N | --daily]",
    .summary = "Lay a route and race A* along it",
    .examples = "  bayou race --daily\n",
    .groups = {{.options = SEED_OPTIONS}, {.options = DAILY_OPTIONS}, {.options = DISPLAY_OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_race,
};

const Subcommand CHASE_SUBCOMMAND = {
    .name = "chase",
    .usage = "[--seed N | --daily]",
    .summary = "Gather gems while alligators hunt you",
    .examples = "  bayou chase --seed 12\n",
    .groups = {{.options = SEED_OPTIONS}, {.options = DAILY_OPTIONS}, {.options = DISPLAY_OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_chase,
};

const Subcommand RUSH_SUBCOMMAND = {
    .name = "rush",
    .usage = "[--seed N]",
    .summary = "Lay a route over crowded bridges, against bots",
    .examples = "  bayou rush --seed 7\n",
    .groups = {{.options = SEED_OPTIONS}, {.options = DISPLAY_OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_rush,
};

static const Option VISIT_OPTIONS[] = {
    {"max-map", "WxH", "the largest generated map (150x100)", option_parse_size,
     OPTION_FIELD(PlayOptions, max_map_size), .min = 4},
    {"scores", "DIR", "the only directory that the game may access", option_parse_text,
     OPTION_FIELD(PlayOptions, scores_directory)},
    {"name", "NAME", "the player's name", option_parse_text, OPTION_FIELD(PlayOptions, name)},
    {"key", "ID", "the player's authenticated identity; otherwise a guest", option_parse_text,
     OPTION_FIELD(PlayOptions, key)},
    {},
};

const Subcommand VISIT_SUBCOMMAND = {
    .name = "visit",
    .usage = "[OPTIONS]",
    .summary = "Play in the sandbox, as over ssh (for OpenSSH's ForceCommand)",
    .examples = "  bayou visit --scores /var/lib/bayou/scores --name ann --key ann\n",
    .groups = {{.options = VISIT_OPTIONS}, {.options = DISPLAY_OPTIONS}},
    SUBCOMMAND_DEFAULTS(DEFAULT_OPTIONS),
    .run = run_visit,
};
