/* Scenario files. Every accepted query must be on the map. */
#include <stdlib.h>

#include "formats/scenario.h"
#include "fuzz/fuzz_target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Map map;
    Reader reader;
    Error error;
    Scenario scenario;
    map_init_filled(&map, (Size){4, 3}, TERRAIN_OPEN);
    reader_open_memory(&reader, "fuzz", bytes, size, &error);
    scenario_read(&scenario, &reader, &map);
    reader_close(&reader);
    for (size_t i = 0; i < scenario.count; i++)
        if (!map_contains_cell(&map, scenario.queries[i].start) ||
            !map_contains_cell(&map, scenario.queries[i].target))
            abort();
    scenario_free(&scenario);
    map_free(&map);
    return 0;
}
