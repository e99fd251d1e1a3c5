#include "scenes/chase/transfer.h"

#include "scenes/chase/state.h"
#include "ui/view_transfer.h"

constexpr int MAX_LEVEL = 9999;

/* A reader generates the map when the seed or the level has changed. */
static void transfer_level(Codec *codec, Chase *chase, uint32_t seed)
{
    int level = chase->level;
    codec_transfer_int(codec, &level, 1, MAX_LEVEL);
    if (chase->seed != seed || chase->level != level) {
        chase->seed = seed;
        chase_start_level(chase, level);
    }
}

static void transfer_walker(Codec *codec, Walker *walker, Slide *slide, const Map *map)
{
    view_transfer_walker_position(codec, walker, map);
    codec_transfer_int(codec, &slide->tick_count, 0, CHASE_SLIDE_TICKS);
}

static void transfer_plan(Codec *codec, Path *path, const Grid *grid)
{
    size_t count = path->count;
    CODEC_TRANSFER(codec, count, 0, (int64_t)map_get_index_count(grid->map));
    if (codec->is_reading)
        path->count = 0;
    for (size_t i = 0; i < count && !codec->has_failed; i++) {
        if (codec->is_reading)
            path_append_cell(path, (Point){});
        map_transfer_cell(codec, grid->map, &path->cells[i]);
        codec_require(codec, i == 0 || grid_can_step(grid, path->cells[i - 1], path->cells[i]));
    }
}

void chase_transfer_view(Codec *codec, void *state)
{
    ChaseScene *scene = state;
    Chase *chase = &scene->chase;
    const Map *map = &chase->world.map;
    view_transfer_match(codec, &scene->match);
    transfer_level(codec, chase, scene->match.record.seed);
    CODEC_TRANSFER(codec, chase->phase, CHASE_READY, CHASE_OVER);
    codec_transfer_int(codec, &chase->life_count, 0, CHASE_LIFE_COUNT);
    codec_transfer_int(codec, &chase->score, 0, INT32_MAX);
    codec_transfer_int(codec, &chase->tick_count, 0, INT32_MAX);
    codec_transfer_int(codec, &chase->transition_tick_count, 0, CHASE_TRANSITION_TICKS);

    codec_transfer_int(codec, &chase->gem_count, 0, CHASE_MAX_GEMS);
    for (int i = 0; i < chase->gem_count; i++)
        map_transfer_cell(codec, map, &chase->gems[i]);
    transfer_walker(codec, &chase->robots[0], &scene->robot_slide, map);
    for (int i = 0; i < chase->alligator_count; i++) {
        Alligator *alligator = &chase->alligators[i];
        transfer_walker(codec, &alligator->walker, &scene->alligator_slides[i], map);
        transfer_plan(codec, &alligator->walker.path, &chase->alligator_grid);
        codec_transfer_bool(codec, &alligator->is_hunting);
    }
}
