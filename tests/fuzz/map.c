/* Every kind of map file. An accepted file must give a map that can be searched. */
#include <stdlib.h>

#include "formats/map_file.h"
#include "fuzz/fuzz_target.h"
#include "planning/planner.h"

constexpr size_t MAX_SEARCHED_CELLS = 10000;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const LEGENDS[] = {"1=rock", "costs",
                                          "space=open,W=5,comma=start,ab=target"};
    size_t legend_index = size % 6; /* half of the inputs have no legend */
    Legend legend = {};
    Error error;
    if (legend_index < 3 && !legend_parse(&legend, LEGENDS[legend_index], &error))
        abort();

    World world;
    Reader reader;
    reader_open_memory(&reader, "fuzz", bytes, size, &error);
    bool is_valid = map_file_read(&world, &reader, &legend);
    if (is_valid != reader_close(&reader))
        abort();
    if (is_valid && map_get_index_count(&world.map) < MAX_SEARCHED_CELLS) {
        Grid grid;
        Planner planner;
        world_set_default_endpoints(&world);
        grid_init(&grid, &world.map, &world.rules);
        planner_init(&planner, &grid, nullptr);
        planner_solve(&planner, SEARCH_CONFIG_DEFAULT, world.start, world.target);
        planner_free(&planner);
        grid_free(&grid);
    }
    world_free(&world);
    return 0;
}
