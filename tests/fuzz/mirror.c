/*
 * A watcher's reader. Random bytes are almost never a whole frame, so the input drives a presenter,
 * and corrupts what it publishes. Each step is an operation byte and two operands.
 */
#include <assert.h>

#include "app/dispatch.h"
#include "app/mirror.h"
#include "app/scene_registry.h"
#include "fuzz/fuzz_target.h"
#include "map/generator.h"

constexpr Size MAP_SIZE = {12, 8};
constexpr size_t MAX_STEP_COUNT = 64;

typedef enum : uint8_t {
    OPERATION_KEY,
    OPERATION_TIME,
    OPERATION_OPEN_SCENE,
    OPERATION_CORRUPT_BASE,
    OPERATION_CORRUPT_FRAME,
    OPERATION_SEND,
    OPERATION_COUNT
} Operation;

static App presenter;
static Mirror mirror;
static uint8_t base_bytes[HUB_MAX_BASE_SIZE], frame_bytes[HUB_MAX_FRAME_SIZE];
static Codec base, frame;
static bool is_corrupt;

static bool save_record(void *, GameRecord *, Error *)
{
    return true;
}

static bool load_board(void *, Board *board, Error *)
{
    board->rows[board->row_count++] = (BoardRow){.name = "ann", .seed = 1};
    return true;
}

static bool load_record(void *, int64_t, GameRecord *, Error *error)
{
    return error_set(error, ERROR_SYSTEM, "there are no records");
}

static uint32_t get_date()
{
    return 20270104;
}

static void start_presenter()
{
    World world;
    world_init(&world);
    generator_create_world(&world, STYLE_LANDSCAPE, 1, MAP_SIZE);
    AppOptions options = {.platform = {.save_record = save_record,
                                       .load_record = load_record,
                                       .load_board = load_board,
                                       .get_date = get_date},
                          .config = SEARCH_CONFIG_DEFAULT,
                          .screen_size = {80, 24},
                          .max_map_size = MAP_SIZE};
    app_init(&presenter, &options, &world);
}

static void publish_view()
{
    dialog_stack_clear(&presenter.context.dialogs);
    while (app_run_tasks(&presenter, SIZE_MAX))
        continue;
    base = codec_create_writer(base_bytes, sizeof base_bytes);
    frame = codec_create_writer(frame_bytes, sizeof frame_bytes);
    mirror_write_base(&base, &presenter.context);
    mirror_write_frame(&frame, &presenter.context, *scene_stack_get_top(&presenter.scenes));
    assert(codec_is_complete(&base) && codec_is_complete(&frame));
    is_corrupt = false;
}

static void watch_view(uint8_t flags, uint8_t size)
{
    if (flags & 1 || !mirror.scene.ops || !is_corrupt)
        mirror_read_base(&mirror, base_bytes, base.offset);
    mirror_read_frame(&mirror, frame_bytes, frame.offset);
    assert(mirror.scene.ops || is_corrupt);
    if (!mirror.scene.ops)
        return;
    Canvas canvas = {};
    canvas_reset(&canvas, (Size){24 + size % 16 * 7, 8 + size / 16 * 2},
                 (TerminalCapabilities){(ColorDepth)(flags / 4 % COLOR_DEPTH_COUNT), flags & 2});
    mirror_render(&mirror, &(SceneContext){}, &canvas);
    canvas_free(&canvas);
}

static void execute_step(Operation operation, uint8_t first, uint8_t second)
{
    if (operation == OPERATION_SEND) {
        watch_view(first, second);
        return;
    }
    if (operation == OPERATION_CORRUPT_BASE || operation == OPERATION_CORRUPT_FRAME) {
        const Codec *codec = operation == OPERATION_CORRUPT_BASE ? &base : &frame;
        codec->output[first % codec->offset] = second;
        is_corrupt = true;
        return;
    }
    if (operation == OPERATION_KEY && first != 'M')
        app_handle_key(&presenter, (Key){.code = first});
    else if (operation == OPERATION_TIME)
        app_update(&presenter, first);
    else if (operation == OPERATION_OPEN_SCENE && scene_registry_get_entry(first).scene)
        app_execute_command(
            &presenter, (Command){ACTION_OPEN_SCENE, first, .confirmations = CONFIRMATION_LEAVE});
    publish_view();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    start_presenter();
    mirror_init(&mirror);
    publish_view();
    for (size_t i = 0; i < min_size(size / 3, MAX_STEP_COUNT); i++)
        execute_step((Operation)(bytes[3 * i] % OPERATION_COUNT), bytes[3 * i + 1],
                     bytes[3 * i + 2]);
    watch_view(0, 0x88);
    mirror_read_frame(&mirror, bytes, size);
    if (mirror_has_world(&mirror)) {
        World copy;
        mirror_take_world(&mirror, &copy);
        world_free(&copy);
    }
    mirror_read_base(&mirror, bytes, size);
    mirror_free(&mirror);
    app_free(&presenter);
    return 0;
}
