/* Plays the game through its keys and reads its screen, with no terminal, files or database. */
#ifndef BAYOU_TESTS_SESSION_H
#define BAYOU_TESTS_SESSION_H

#include "app/dispatch.h"
#include "support/testing.h"

constexpr uint32_t SESSION_DATE = 20270104;

/* On the fake platform, the first file exists and the second cannot be written. */
#define SESSION_EXISTING_PATH "existing"
#define SESSION_UNWRITABLE_PATH "unwritable"

typedef struct {
    App app;
    SceneContext *context; /* the app's */
    Workspace *workspace;  /* the context's */
    Canvas canvas;
    char *screen_text;

    /* The fake platform stores one record. */
    GameRecord stored_record;
    bool is_record_foreign; /* the boards show it as another player's */
    bool is_store_broken;
    int record_save_count, map_save_count;
} Session;

/*
 * `map` is a bundled map's name, a text map, or nullptr for seed 1. The screen is 80x24, with 256
 * colors and Unicode.
 */
Session *session_create(const char *map);
void session_destroy(Session *session);

/* Runs one frame's tasks, and renders. */
void session_draw_frame(Session *session);
void session_resize_screen(Session *session, Size size);

/* Handles `key`, and draws one frame. */
void session_press_key(Session *session, Key key);

/* Presses each byte of `keys`, and completes the tasks that it starts. */
void session_type_keys(Session *session, const char *keys);

/* Sends `text` as a bracketed paste. */
void session_paste_text(Session *session, const char *text);

/* Sends the mouse key `code` at the screen position of `cell`. */
void session_click_cell(Session *session, int code, const Viewport *viewport, Point cell);

/* Clicks the first occurrence of `label` on the screen, such as a menu item. */
void session_click_text(Session *session, const char *label);

void session_open_scene(Session *session, const char *name, SceneArguments arguments);
const char *session_get_scene_name(const Session *session);

/* Fails the test unless the top scene is called `name`. */
void *session_get_scene_state(const Session *session, const char *name);

void session_advance_time(Session *session, int duration_ms);

/* Advances the time until the scene has no animation and no tasks. */
void session_wait_until_idle(Session *session);

/* Draws a frame, and returns it as UTF-8 lines. The text is valid until the next call. */
const char *session_read_screen(Session *session);

#define assert_screen_contains(session, text) assert_contains(session_read_screen(session), text)
#define assert_screen_not_contains(session, text)                                                  \
    assert_not_contains(session_read_screen(session), text)
#define assert_scene(session, name) assert_string_equal(session_get_scene_name(session), name)

#endif
