/* Presenting and watching, between whole games that are joined by a hub in the same process. */
#include <wctype.h>

#include "app/bindings.h"
#include "app/mirror.h"
#include "app/presenting.h"
#include "app/scene_registry.h"
#include "scenes/chase/state.h"
#include "scenes/race/state.h"
#include "server/hub.h"
#include "support/session.h"

#define ESCAPE "\033"

constexpr int VISITOR_COUNT = 3;
constexpr int CORRUPTION_COUNT = 200; /* for each scene */

/* Every zoom shows the whole of SMALL_MAP on LARGE_SCREEN, so the cameras cannot differ. */
constexpr Size LARGE_SCREEN = {132, 44};
constexpr Size SMALL_MAP_SIZE = {9, 5};
static const char SMALL_MAP[] = "..^^.....\n..^~~..:.\n...~~..:.\n.:.~.^^..\n.........\n";

static Hub hub;
static HubMember *members[VISITOR_COUNT];
static Session *sessions[VISITOR_COUNT];
static Session *ann, *bob, *cy;

/* Does what the event loops and the hub's process do, until every request has been answered. */
static void exchange_packets()
{
    static uint8_t packet[HUB_MAX_PACKET_SIZE];
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < VISITOR_COUNT; i++) {
            presenting_publish_view(&sessions[i]->app);
            for (size_t size; (size = hub_client_take_packet(&sessions[i]->context->hub, packet));)
                assert_true(hub_receive_packet(&hub, members[i], packet, size));
        }
        hub_step(&hub, hub.status_delay_ms);
        for (int i = 0; i < VISITOR_COUNT; i++) {
            HubClient *client = &sessions[i]->context->hub;
            HubStatus previous = client->status;
            for (size_t size; (size = hub_take_packet(&hub, members[i], packet));)
                assert_true(hub_client_receive_packet(client, packet, size));
            app_handle_hub_change(&sessions[i]->app, &previous);
        }
    }
}

static void type_keys(Session *session, const char *keys)
{
    for (; *keys; keys++) {
        session_type_keys(session, (char[]){*keys, '\0'});
        exchange_packets();
    }
}

static int connect_visitors(void **)
{
    static const char *const NAMES[VISITOR_COUNT] = {"ann", "bob", "cy"};
    hub = (Hub){};
    for (int i = 0; i < VISITOR_COUNT; i++) {
        sessions[i] = session_create(i == 0 ? SMALL_MAP : nullptr);
        sessions[i]->context->hub.is_connected = true;
        session_resize_screen(sessions[i], LARGE_SCREEN);
        members[i] = hub_add_member(&hub, NAMES[i]);
    }
    ann = sessions[0];
    bob = sessions[1];
    cy = sessions[2];
    exchange_packets();
    return 0;
}

static int connect_presenter_and_watcher(void **state)
{
    connect_visitors(state);
    type_keys(ann, "Pl");
    type_keys(bob, "v");
    return 0;
}

static int disconnect_visitors(void **)
{
    for (int i = 0; i < VISITOR_COUNT; i++) {
        hub_remove_member(&hub, members[i]);
        session_destroy(sessions[i]);
    }
    return 0;
}

#define VISITOR_TEST(name) TEST_WITH_FIXTURE(name, connect_visitors, disconnect_visitors)
#define WATCHER_TEST(name)                                                                         \
    TEST_WITH_FIXTURE(name, connect_presenter_and_watcher, disconnect_visitors)

/* Compares the characters and the colors between the title bar and the key bar. */
static void assert_same_view()
{
    while (app_run_tasks(&ann->app, SIZE_MAX))
        continue;
    exchange_packets();
    session_draw_frame(ann);
    session_draw_frame(bob);
    int width = ann->canvas.width;
    for (int i = width; i < width * (ann->canvas.height - 1); i++) {
        ScreenCell expected = ann->canvas.cells[i];
        ScreenCell actual = bob->canvas.cells[i];
        if (actual.character != expected.character || actual.foreground != expected.foreground ||
            actual.background != expected.background)
            fail_msg("the views differ at %d,%d:\n%s\n%s", i % width, i / width,
                     session_read_screen(ann), session_read_screen(bob));
    }
}

/* Compares the views after each key. A '~' advances the time instead. */
static void play_script(const char *keys)
{
    for (; *keys; keys++) {
        if (*keys == '~')
            session_advance_time(ann, 400);
        else
            type_keys(ann, (char[]){*keys, '\0'});
        assert_same_view();
    }
}

/* ---- Each scene ---- */

WATCHER_TEST(test_watcher_sees_explore)
{
    play_script("a~~~~~~~hhju~~ ~ooo~owdhhs~~kki~yyyyyx~~zzWr~");
    assert_screen_contains(bob, "watching ann");
}

WATCHER_TEST(test_watcher_sees_stepping_and_the_quiz)
{
    play_script("p...,zlu.. ~~ ><nl\r");
    assert_screen_contains(bob, "0 of 1");
}

WATCHER_TEST(test_watcher_sees_a_comparison)
{
    play_script("c~~\tg~ .>");
    assert_screen_contains(bob, "Greedy");
}

WATCHER_TEST(test_watcher_sees_the_editor)
{
    play_script("e3 bphhjpsktuuod");
    assert_screen_contains(bob, "(edited)");
}

WATCHER_TEST(test_watcher_sees_a_race_its_board_and_its_replay)
{
    play_script("1");
    for (int round = 0; round < RACE_ROUND_COUNT; round++)
        play_script("kk\rg\r~~\r\r");
    assert_screen_contains(bob, "Your score is stored");
    play_script("\rl\t\t\t\r~~~~~~ ");
    assert_screen_contains(bob, "replay: race");
}

WATCHER_TEST(test_watcher_sees_a_chase)
{
    play_script("2l~~j~~ ~ h~~");
    chase_start_level(&((ChaseScene *)session_get_scene_state(ann, "chase"))->chase, 8);
    for (int i = 0; i < 10; i++)
        play_script("k~~~~~h~~~~~");
    assert_screen_contains(bob, "The chase is over");
}

WATCHER_TEST(test_watcher_sees_a_rush)
{
    play_script("3\r");
    for (int round = 0; round < 6; round++)
        play_script("xkk\rg\r~~~\r\r");
    assert_screen_contains(bob, "The rush is over");
}

WATCHER_TEST(test_watcher_sees_a_lesson)
{
    play_script("ta~~~");
    assert_screen_contains(bob, "Lesson 1 of");
}

static void press_random_key(Rng *rng)
{
    const Dialog *dialog = dialog_stack_get_top(&ann->context->dialogs);
    KeyMap keymap =
        dialog ? bindings_get_dialog_keymap(dialog)
               : bindings_get_scene_keymap(scene_stack_get_top(&ann->app.scenes), ann->context);
    const Binding *binding = &keymap.bindings[rng_get_in_range(rng, 0, keymap.count - 1)];
    int action = binding->action;
    bool may_open_large_map = action == ACTION_OPEN_LESSON || action == ACTION_OPEN_MAP_PICKER ||
                              action == ACTION_OPEN_MENU;
    if (!may_open_large_map && action != ACTION_QUIT && action != ACTION_TOGGLE_PRESENTING &&
        action != ACTION_WATCH)
        app_handle_key(&ann->app, (Key){.code = binding->codes[0]});
}

WATCHER_TEST(test_watcher_sees_the_same_after_random_keys_and_skipped_frames)
{
    ann->app.map_loader.max_size = SMALL_MAP_SIZE;
    Rng rng = rng_create(1, 0);
    for (int frame = 0; frame < 1500; frame++) {
        for (int count = rng_get_in_range(&rng, 0, 3); count > 0; count--)
            press_random_key(&rng);
        app_update(&ann->app, rng_get_in_range(&rng, 0, 250));
        if (ann->context->dialogs.count == 0)
            assert_same_view();
    }
}

/* ---- The commands ---- */

TEST(test_presenting_needs_a_hub)
{
    Session *session = session_create(nullptr);
    session_type_keys(session, "P");
    assert_screen_contains(session, "P does nothing here");
    session_destroy(session);
}

VISITOR_TEST(test_visitors_are_told_who_presents_and_the_presenter_who_watches)
{
    type_keys(bob, "v");
    assert_screen_contains(bob, "Nobody else is presenting");
    type_keys(ann, "P");
    assert_screen_contains(ann, "presenting · 0 watching");
    assert_screen_contains(cy, "ann is presenting. Press v to watch.");
    type_keys(bob, "l");
    assert_screen_contains(bob, "v watch");
    type_keys(bob, "v");
    assert_screen_contains(ann, "presenting · 1 watching");
    assert_screen_not_contains(bob, "You are presenting");

    type_keys(ann, "P");
    assert_scene(bob, "explore");
    assert_screen_contains(bob, "ann has stopped presenting");
    assert_screen_not_contains(cy, "watch");
}

WATCHER_TEST(test_watcher_chooses_among_several_presenters)
{
    type_keys(cy, "P1");
    type_keys(bob, "vj\r");
    assert_screen_contains(bob, "watching cy");
    assert_screen_contains(bob, "round 1 of 5");
    assert_screen_contains(ann, "0 watching");
    type_keys(bob, ESCAPE);
    assert_scene(bob, "explore");
}

WATCHER_TEST(test_presenter_who_watches_still_presents_the_own_scene)
{
    type_keys(cy, "P1");
    type_keys(ann, "ev");
    assert_screen_contains(ann, "round 1 of 5");
    assert_screen_contains(bob, "Painting water");
}

VISITOR_TEST(test_escape_returns_to_an_untouched_game)
{
    type_keys(ann, "Pdwc");
    type_keys(bob, "2l");
    const ChaseScene *scene = session_get_scene_state(bob, "chase");
    type_keys(bob, "v");
    session_advance_time(bob, 5000);
    type_keys(bob, ESCAPE);
    assert_ptr_equal(session_get_scene_state(bob, "chase"), scene);
    assert_int_equal(scene->chase.tick_count, 0);
    assert_screen_contains(bob, "Paused");
    assert_int_equal(bob->workspace->world.rules.moves, 8);
}

WATCHER_TEST(test_watching_stores_no_score)
{
    type_keys(ann, "2l");
    ((ChaseScene *)session_get_scene_state(ann, "chase"))->chase.score = 25;
    exchange_packets();
    assert_screen_contains(bob, "score 25");
    type_keys(bob, ESCAPE);
    assert_int_equal(bob->record_save_count, 0);
}

VISITOR_TEST(test_copy_takes_the_map_and_the_query_after_a_confirmation)
{
    type_keys(ann, "Pdg" ESCAPE "hhj");
    Point target = point_add(ann->workspace->world.target, (Point){-2, 1});
    type_keys(bob, "e5 vc");
    assert_screen_contains(bob, "not saved");
    type_keys(bob, "n");
    assert_scene(bob, "watch");
    assert_int_not_equal(bob->workspace->world.map.width, SMALL_MAP_SIZE.width);

    type_keys(bob, "cy");
    assert_scene(bob, "explore");
    const World *copy = &bob->workspace->world;
    const World *original = &ann->workspace->world;
    assert_memory_equal(copy->map.tiles, original->map.tiles,
                        map_get_index_count(&original->map) * sizeof(Tile));
    assert_true(point_equals(copy->start, original->start) && point_equals(copy->target, target));
    assert_int_equal(copy->rules.moves, 4);
    assert_int_equal(bob->workspace->config.algorithm, ALGORITHM_GREEDY);
    assert_screen_contains(ann, "0 watching");
}

WATCHER_TEST(test_copy_takes_the_map_of_a_race)
{
    type_keys(ann, "1");
    type_keys(bob, "c");
    const World *original = &((RaceScene *)session_get_scene_state(ann, "race"))->race.world;
    assert_memory_equal(bob->workspace->world.map.tiles, original->map.tiles,
                        map_get_index_count(&original->map) * sizeof(Tile));
    assert_true(point_equals(bob->workspace->world.target, original->target));
}

WATCHER_TEST(test_oversized_map_stops_the_presentation)
{
    ann->app.map_loader.fixed_size = (Size){513, 512};
    type_keys(ann, "r");
    assert_screen_contains(ann, "too large");
    assert_scene(bob, "explore");
}

WATCHER_TEST(test_unchanged_view_is_not_sent_again)
{
    uint32_t version = bob->context->hub.watched.frame.version;
    type_keys(ann, "?" ESCAPE);
    assert_int_equal(bob->context->hub.watched.frame.version, version);
}

WATCHER_TEST(test_truncated_base_or_frame_closes_the_mirror)
{
    type_keys(ann, "c");
    const Presentation *watched = &bob->context->hub.watched;
    static Mirror mirror;
    mirror_init(&mirror);
    for (size_t size = 0; size <= watched->base.size; size++) {
        mirror_read_base(&mirror, watched->base.bytes, size);
        mirror_read_frame(&mirror, watched->frame.bytes, watched->frame.size);
        assert_int_equal(mirror.scene.ops != nullptr, size == watched->base.size);
    }
    for (size_t size = 0; size <= watched->frame.size; size++) {
        mirror_read_frame(&mirror, watched->frame.bytes, size);
        assert_int_equal(mirror.scene.ops != nullptr, size == watched->frame.size);
    }
    mirror_free(&mirror);
}

/* Returns whether the mirror accepted the frame. It must then draw no control character. */
static bool read_and_render_frame(Mirror *mirror, const uint8_t *bytes, size_t size)
{
    mirror_read_frame(mirror, bytes, size);
    if (!mirror->scene.ops)
        return false;
    Canvas *canvas = &cy->canvas;
    canvas_reset(canvas, (Size){110, 24}, cy->context->capabilities);
    mirror_render(mirror, bob->context, canvas);
    for (int i = 0; i < canvas->width * canvas->height; i++)
        assert_false(canvas->cells[i].character && iswcntrl((wint_t)canvas->cells[i].character));
    return true;
}

WATCHER_TEST(test_corrupt_frame_is_rejected_or_drawn_safely)
{
    static const char *const SCRIPTS[] = {
        "a ",        "p...n\r",       ESCAPE "c>",       "e", ESCAPE "1g\r\r",
        ESCAPE "y2", ESCAPE "3\rg\r", ESCAPE "ymjjjjj\r"};
    static const char *const SCENE_NAMES[] = {"explore", "stepping", "stepping", "editor",
                                              "race",    "chase",    "rush",     "scores"};
    const Presentation *watched = &bob->context->hub.watched;
    static Mirror mirror;
    mirror_init(&mirror);
    mirror_read_base(&mirror, watched->base.bytes, watched->base.size);
    Rng rng = rng_create(1, 0);
    for (int i = 0; i < ARRAY_LENGTH(SCRIPTS); i++) {
        type_keys(ann, SCRIPTS[i]);
        assert_scene(ann, SCENE_NAMES[i]);
        size_t size = watched->frame.size;
        int accepted_count = 0;
        for (int trial = 0; trial < CORRUPTION_COUNT; trial++) {
            uint8_t bytes[HUB_MAX_FRAME_SIZE];
            memcpy(bytes, watched->frame.bytes, size);
            for (int j = 0; j <= trial % 2; j++)
                bytes[rng_get_in_range(&rng, 0, (int)size - 1)] =
                    (uint8_t)rng_get_in_range(&rng, 0, trial % 3 ? 5 : UINT8_MAX);
            accepted_count += read_and_render_frame(&mirror, bytes, size);
        }
        assert_in_range(accepted_count, 1, CORRUPTION_COUNT - 1);
        assert_true(read_and_render_frame(&mirror, watched->frame.bytes, size));
    }
    mirror_free(&mirror);
}

TEST(test_every_scene_can_be_presented)
{
    RegistryEntry item;
    for (int i = 0; (item = scene_registry_get_entry(i)).scene; i++)
        assert_non_null(item.scene->transfer_view);
}
