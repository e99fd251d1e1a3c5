/*
 * Random keys, pastes, clicks, delays and resizes in every scene. The environment variable
 * MONKEY_EVENTS sets the number of events, which is also the seed.
 */
#include <stdlib.h>

#include "app/bindings.h"
#include "app/scene_registry.h"
#include "scenes/explore/state.h"
#include "support/session.h"

constexpr int MAX_REGISTRY_ENTRIES = 32;

static int count_registry_entries()
{
    int count = 0;
    while (scene_registry_get_entry(count).scene)
        count++;
    assert_in_range(count, 1, MAX_REGISTRY_ENTRIES);
    return count;
}

/* Returns mostly keys that are bound, and seldom one that leaves the scene. */
static Key generate_key(const Session *session, Rng *rng)
{
    const SceneContext *context = session->context;
    Key key = {.code = rng_get_in_range(rng, 1, CODE_DRAG)};
    key.position.x = rng_get_in_range(rng, -2, context->screen_size.width + 2);
    key.position.y = rng_get_in_range(rng, -2, context->screen_size.height + 2);
    if (rng_get_in_range(rng, 0, 9) == 0)
        return key;

    const Dialog *dialog = dialog_stack_get_top(&context->dialogs);
    KeyMap keymap =
        dialog ? bindings_get_dialog_keymap(dialog)
               : bindings_get_scene_keymap(scene_stack_get_top(&session->app.scenes), context);
    const Binding *binding = &keymap.bindings[rng_get_in_range(rng, 0, keymap.count - 1)];
    bool leaves_scene = binding->action == ACTION_QUIT || binding->action == ACTION_OPEN_MENU ||
                        binding->action == ACTION_OPEN_SCENE ||
                        (binding->action == ACTION_BACK && !dialog);
    if (!leaves_scene)
        key.code = binding->codes[0];
    return key;
}

static void paste_random_text(Session *session, Rng *rng)
{
    for (int length = rng_get_in_range(rng, 1, 250); length > 0; length--)
        app_handle_key(&session->app, (Key){rng_get_in_range(rng, 1, CODE_END), .is_pasted = true});
}

static void change_terminal(SceneContext *context, Rng *rng)
{
    static const Size MAX_SIZES[] = {{30, 10}, {130, 40}, {130, 40}, {210, 60}};
    Size max_size = MAX_SIZES[rng_get_in_range(rng, 0, ARRAY_LENGTH(MAX_SIZES) - 1)];
    context->screen_size.width = rng_get_in_range(rng, 1, max_size.width);
    context->screen_size.height = rng_get_in_range(rng, 1, max_size.height);
    context->capabilities.depth = (ColorDepth)rng_get_in_range(rng, 0, COLOR_DEPTH_COUNT - 1);
    context->capabilities.is_unicode = rng_get_in_range(rng, 0, 3) != 0;
}

static void open_random_scene(Session *session, Rng *rng)
{
    int index = rng_get_in_range(rng, 0, count_registry_entries());
    Command command = scene_registry_get_entry(index).scene
                          ? (Command){ACTION_OPEN_SCENE, .value = index}
                          : (Command){.action = ACTION_NEW_MAP};
    command.confirmations = CONFIRMATION_LEAVE | CONFIRMATION_DISCARD;
    dialog_stack_clear(&session->context->dialogs);
    app_execute_command(&session->app, command);
}

static void assert_invariants(Session *session)
{
    const Workspace *workspace = session->workspace;
    const Map *map = &workspace->world.map;
    assert_true(map_contains_cell(map, workspace->world.start));
    assert_true(map_contains_cell(map, workspace->world.target));
    if (strcmp(session_get_scene_name(session), "explore") == 0) {
        const Explore *explore = session_get_scene_state(session, "explore");
        assert_true(map_contains_cell(map, explore->pane.cursor));
        assert_true(map_contains_cell(map, explore->walker.cell));
        assert_true(!walker_is_moving(&explore->walker) ||
                    isfinite(path_compute_cost(&explore->walker.path, &workspace->grid)));
    }

    const Canvas *canvas = &session->canvas;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        wchar_t character = canvas->cells[i].character;
        bool is_unicode = character == 0 || character >= 0xa0;
        if (is_unicode ? !canvas->capabilities.is_unicode : character < ' ' || character > '~')
            fail_msg("U+%04X is not printable:\n%s", character, session_read_screen(session));
    }
}

TEST(test_random_events_reach_every_scene_and_keep_invariants)
{
    uint32_t event_count = 60'000;
    const char *variable = getenv("MONKEY_EVENTS");
    assert_true(!variable || text_parse_integer(variable, UINT32_MAX, &event_count));
    Session *session = session_create(nullptr);
    App *app = &session->app;
    Rng rng = rng_create(event_count, 0);
    int entry_count = count_registry_entries();
    uint32_t event_counts[MAX_REGISTRY_ENTRIES] = {}; /* in the scene of each entry */

    for (uint32_t event = 0; event < event_count; event++) {
        int kind = rng_get_in_range(&rng, 0, 299);
        if (kind < 3)
            change_terminal(session->context, &rng);
        else if (kind < 5)
            open_random_scene(session, &rng);
        else if (kind < 6)
            paste_random_text(session, &rng);
        else if (kind < 100)
            app_update(app, rng_get_in_range(&rng, 0, 300));
        else
            app_handle_key(app, generate_key(session, &rng));
        app->has_quit = false;
        for (int i = 0; i < entry_count; i++)
            event_counts[i] +=
                scene_registry_get_entry(i).scene == scene_stack_get_top(&app->scenes)->ops;

        /* As on a terminal, several events may arrive between two frames. */
        if (rng_get_in_range(&rng, 0, 2) == 0) {
            session_draw_frame(session);
            assert_invariants(session);
        }
    }
    static const char *const OFFLINE_SCENES[] = {"race",   "chase",    "rush",
                                                 "scores", "stepping", "editor"};
    for (int i = 0; i < entry_count; i++)
        for (int j = 0; j < ARRAY_LENGTH(OFFLINE_SCENES); j++)
            if (strcmp(scene_registry_get_entry(i).scene->name, OFFLINE_SCENES[j]) == 0)
                assert_in_range(event_counts[i], event_count / 200, event_count);
    session_destroy(session);
}
