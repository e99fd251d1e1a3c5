/* Answers as text and as JSON. A correct answer must be optimal, and an optimal one legal. */
#include <stdlib.h>

#include "formats/answer_file.h"
#include "fuzz/fuzz_target.h"
#include "grader/grade.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    Map map;
    Grid grid;
    map_init_filled(&map, (Size){4, 3}, TERRAIN_OPEN);
    map_set_tile(&map, (Point){1, 2}, TERRAIN_ROCK);
    grid_init(&grid, &map, &RULES_DEFAULT);

    Answer answer;
    Reader reader;
    Error error;
    reader_open_memory(&reader, "fuzz", bytes, size, &error);
    bool is_readable = answer_file_read(&answer, &reader, &grid);
    if (is_readable != reader_close(&reader))
        abort();
    if (is_readable) {
        GradingQuery query = grade_prepare_query(&grid, (Point){0, 0}, (Point){2, 1});
        Grade grade = grade_answer(&query, &answer, (PathNotation){size % 2, size % 3 == 0});
        if (grade.is_correct > grade.is_optimal || grade.is_optimal > grade.is_legal)
            abort();
    }
    answer_free(&answer);
    grid_free(&grid);
    map_free(&map);
    return 0;
}
