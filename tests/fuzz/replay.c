/* Stored inputs, replayed and rendered in each game mode. */
#include <string.h>

#include "fuzz/fuzz_app.h"
#include "fuzz/fuzz_target.h"

constexpr int UPDATE_COUNT = 100;
constexpr int UPDATES_PER_FRAME = 20;

/* Takes ownership of the inputs of `record`. */
static void replay_record(GameRecord record, size_t variant)
{
    App app;
    Canvas canvas = {};
    fuzz_app_init(&app, variant);
    scene_stack_replace(&app.scenes, &app.context, GAME_MODE_NAMES[record.mode],
                        (SceneArguments){.record = record, .is_replay = true});
    for (int i = 0; i < UPDATE_COUNT; i++) {
        app_update(&app, 250);
        if (i % UPDATES_PER_FRAME == 0)
            app_render(&app, &canvas);
    }
    canvas_free(&canvas);
    app_free(&app);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    GameRecord record = {.mode = (GameMode)(size % GAME_MODE_COUNT), .seed = 1};
    if (record_parse_inputs(&record, text, &(Error){}))
        replay_record(record, size);
    else
        record_free(&record);
    free(text);
    return 0;
}
