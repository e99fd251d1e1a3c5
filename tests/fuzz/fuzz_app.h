/* An App for fuzz targets. It has the bundled maps, and no files or scores. */
#ifndef BAYOU_TESTS_FUZZ_APP_H
#define BAYOU_TESTS_FUZZ_APP_H

#include <stdlib.h>

#include "app/app.h"
#include "formats/bundled_maps.h"
#include "formats/map_file.h"

static inline const char *fuzz_app_get_map_name(void *, int index)
{
    return BUNDLED_MAPS[index].name;
}

static inline bool fuzz_app_load_map(void *, int index, World *world, Error *error)
{
    return map_file_load_bundled(world, BUNDLED_MAPS[index].name, error);
}

static inline bool fuzz_app_save_record(void *, GameRecord *, Error *)
{
    return true;
}

static inline bool fuzz_app_load_board(void *, Board *, Error *)
{
    return true;
}

static inline uint32_t fuzz_app_get_date()
{
    return 20270104;
}

/* `variant` selects the terminal's capabilities. */
static inline void fuzz_app_init(App *app, size_t variant)
{
    AppOptions options = {
        .platform = {.get_map_name = fuzz_app_get_map_name,
                     .load_map = fuzz_app_load_map,
                     .save_record = fuzz_app_save_record,
                     .load_board = fuzz_app_load_board,
                     .get_date = fuzz_app_get_date},
        .config = SEARCH_CONFIG_DEFAULT,
        .screen_size = {60, 18},
        .capabilities = {(ColorDepth)(variant % COLOR_DEPTH_COUNT), variant % 4 != 0},
        .max_map_size = {100, 100},
    };
    World world;
    if (!map_file_load_bundled(&world, "ford", &(Error){}))
        abort();
    app_init(app, &options, &world);
}

#endif
