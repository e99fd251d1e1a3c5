/* The Rush scene: its draft, its replay, and the view that it gives to watchers. */
#include "scenes/rush/rush_scene.h"
#include "scenes/rush/state.h"
#include "support/testing.h"

static bool save_record(void *save_count, GameRecord *, Error *)
{
    ++*(int *)save_count;
    return true;
}

static void send_action(RushScene *scene, int action)
{
    assert_true(RUSH_SCENE.handle_command(scene, &(Command){.action = action}));
}

static void assert_watcher_sees_same_screen(RushScene *scene, RushScene *watcher, Size size)
{
    uint8_t frame[HUB_MAX_FRAME_SIZE];
    Codec writer = codec_create_writer(frame, sizeof frame);
    RUSH_SCENE.transfer_view(&writer, scene);
    Codec reader = codec_create_reader(frame, writer.offset);
    RUSH_SCENE.transfer_view(&reader, watcher);
    assert_true(codec_is_complete(&writer) && codec_is_complete(&reader));

    Canvas canvases[2] = {};
    for (int i = 0; i < 2; i++) {
        canvas_reset(&canvases[i], size, (TerminalCapabilities){COLORS_256, true});
        RUSH_SCENE.render(i ? watcher : scene, &canvases[i]);
    }
    assert_memory_equal(canvases[0].cells, canvases[1].cells,
                        (size_t)(size.width * size.height) * sizeof(ScreenCell));
    canvas_free(&canvases[0]);
    canvas_free(&canvases[1]);
}

TEST(test_game_is_saved_once_and_looks_the_same_to_a_watcher_and_in_replay)
{
    static const Size SIZES[] = {{80, 24}, {24, 8}, {120, 34}, {300, 100}};
    static SceneContext context;
    int save_count = 0;
    context.platform = (PlatformOps){.context = &save_count, .save_record = save_record};
    RushScene *scene = RUSH_SCENE.create(&context, &(SceneArguments){.has_seed = true, .seed = 21});
    RushScene *watcher = RUSH_SCENE.create(&context, &(SceneArguments){.has_seed = true});
    for (const RushState *game = &scene->rush.state; game->phase != RUSH_OVER;) {
        if (game->phase == RUSH_PLANNING) {
            assert_int_equal(scene->editor.route.segment_count > 0,
                             game->round % RUSH_ROUNDS_PER_MAP > 0);
            scene->editor.route = scene->rush.map.best_routes[game->round % 3].route;
        }
        RUSH_SCENE.update(scene, 1700);
        for (int i = 0; i < ARRAY_LENGTH(SIZES); i++)
            assert_watcher_sees_same_screen(scene, watcher, SIZES[i]);
        send_action(scene, ACTION_ACCEPT);
    }
    assert_int_equal(save_count, 1);

    SceneArguments arguments = {.is_replay = true, .record = scene->match.record};
    scene->match.record = (GameRecord){};
    RushScene *replay = RUSH_SCENE.create(&context, &arguments);
    for (; replay->rush.state.phase != RUSH_OVER; RUSH_SCENE.update(replay, 3000))
        assert_watcher_sees_same_screen(replay, watcher, SIZES[0]);
    assert_int_equal(replay->rush.state.players[0].score, replay->match.record.score);
    assert_int_equal(save_count, 1);
    RUSH_SCENE.destroy(replay);
    RUSH_SCENE.destroy(watcher);
    RUSH_SCENE.destroy(scene);
}

TEST(test_view_of_a_full_room_fits_in_a_frame)
{
    static SceneContext context;
    RushScene *scene = RUSH_SCENE.create(&context, &(SceneArguments){.has_seed = true, .seed = 1});
    scene->rush.state.phase = RUSH_REVIEW;
    for (int i = 0; i < RUSH_MAX_PLAYERS; i++)
        scene->rush.state.players[i] = (RushPlayer){"twenty-four-bytes-of-nam",
                                                    .is_present = true,
                                                    .score = 6000,
                                                    .route.segment_count = ROUTE_MAX_SEGMENTS,
                                                    .cost = M_PI,
                                                    .points = 1000};
    uint8_t frame[HUB_MAX_FRAME_SIZE];
    Codec writer = codec_create_writer(frame, sizeof frame);
    RUSH_SCENE.transfer_view(&writer, scene);
    assert_true(codec_is_complete(&writer));
    RUSH_SCENE.destroy(scene);
}
