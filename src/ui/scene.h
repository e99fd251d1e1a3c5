/*
 * A scene is one screen of the game. It exports one SceneOps, keeps its state private, and reaches
 * the rest of the game only through its SceneContext. app/scene_registry.c lists the scenes.
 */
#ifndef BAYOU_UI_SCENE_H
#define BAYOU_UI_SCENE_H

#include "base/codec.h"
#include "base/rng.h"
#include "ui/dialog.h"
#include "ui/hub_client.h"
#include "ui/platform.h"
#include "ui/workspace.h"

typedef struct {
    int variant; /* defined by the scene */
    bool is_daily;
    bool has_seed;
    uint32_t seed;
    uint32_t presenter_id; /* to watch */

    /* The game to replay, or the result to select on a board. A scene may take its inputs. */
    GameRecord record;
    bool is_replay;
    char player_name[48];
} SceneArguments;

typedef enum : uint8_t {
    TRANSITION_NONE,
    TRANSITION_REPLACE,
    TRANSITION_PUSH,
    TRANSITION_POP
} TransitionKind;

typedef struct {
    TransitionKind kind;
    const char *scene_name;
    SceneArguments arguments;
} Transition;

typedef struct {
    PlatformOps platform;
    Workspace workspace;
    HubClient hub;
    DialogStack dialogs;
    Transition transition; /* requested by a scene, and applied after its call returns */

    Size screen_size;
    TerminalCapabilities capabilities;
    bool is_remote; /* the output crosses a network */
    uint32_t animation_time_ms;

    Rng seed_rng;
    Message status_message; /* replaces the scene's message until the next command */
    Message notice;         /* the latest message from scene_set_notice() */
    Error store_error;      /* from the latest attempt to save a score */
} SceneContext;

typedef enum : uint8_t {
    MENU_PLAY,
    MENU_LEARN,
    MENU_MAP,
    MENU_DISPLAY,
    MENU_GROUP_COUNT
} MenuGroup;

/* A menu item that opens a scene. Its key works in every scene that uses the workspace. */
typedef struct {
    MenuGroup group;
    const char *label; /* nullptr for an unused entry */
    int code;          /* or CODE_NONE */
    const char *hint;  /* for the first screen's key bar */
    int variant;
    bool is_daily;
} SceneEntry;

typedef struct {
    const char *name;
    SceneEntry entries[2];
    bool uses_workspace;

    /* Returns nullptr, with a status message, if the scene cannot open. */
    void *(*create)(SceneContext *context, SceneArguments *arguments);
    void (*destroy)(void *state);
    void (*add_bindings)(const void *state, KeyMap *keymap);

    /* Returns false to pass the command to the application, for which ACTION_BACK closes it. */
    bool (*handle_command)(void *state, const Command *command);
    void (*render)(void *state, Canvas *canvas);

    /* ---- Optional ---- */

    /*
     * Transfers all that `render` reads from the state, in under HUB_MAX_FRAME_SIZE bytes. The
     * workspace is already transferred. A reader trusts no value. Its state comes from `create`
     * with no arguments, gets no commands or time, and after a failure is only destroyed.
     */
    void (*transfer_view)(Codec *codec, void *state);

    /* For a scene with its own map: returns the world for a watcher to copy, or nullptr. */
    World *(*get_world)(void *state);

    /* Returns 0 if nothing moves. Otherwise `update` is called about this often. */
    int (*get_frame_interval_ms)(const void *state);
    void (*update)(void *state, int elapsed_ms);

    /* Whether other people share it. It then runs while covered, and on each change of the hub. */
    bool (*is_shared)(const void *state);

    /* Spends about `budget` expansions on searches, and returns whether work remains. */
    bool (*run_tasks)(void *state, size_t budget);

    /* Returns the question to ask before the scene is closed, or nullptr if nothing is lost. */
    const char *(*get_leave_warning)(const void *state);
} SceneOps;

PRINTF_FORMAT(2) void scene_set_status(SceneContext *context, const char *format, ...);

/* Sets a status message that the player's watchers do not see. */
PRINTF_FORMAT(2) void scene_set_notice(SceneContext *context, const char *format, ...);

/* Returns a seed that has at most five digits, so that players can share it. */
uint32_t scene_generate_seed(SceneContext *context);

/* Returns the frame interval for walkers. It is longer over a network, to limit the bandwidth. */
int scene_get_animation_interval_ms(const SceneContext *context);

#endif
