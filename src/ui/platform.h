/* The services that the game needs from outside. The game itself does no input or output. */
#ifndef BAYOU_UI_PLATFORM_H
#define BAYOU_UI_PLATFORM_H

#include "map/world.h"
#include "storage/board.h"

/* Each function's first argument is `context`. */
typedef struct {
    void *context;

    /* The maps of the picker. The name is nullptr after the last one. */
    const char *(*get_map_name)(void *context, int index);
    bool (*load_map)(void *context, int index, World *world, Error *error);

    /* These are nullptr for a visitor, who has no access to files. */
    bool (*file_exists)(void *context, const char *path);
    bool (*save_map)(void *context, const World *world, const char *path, Error *error);
    bool (*load_unsaved_map)(void *context, World *world, Error *error);
    void (*delete_unsaved_map)(void *context);

    /* Saving a record sets its id. Saving it again updates it. */
    bool (*save_record)(void *context, GameRecord *record, Error *error);
    bool (*load_record)(void *context, int64_t id, GameRecord *record, Error *error);
    bool (*load_board)(void *context, Board *board, Error *error);

    /* Returns the UTC date as YYYYMMDD, which is also the daily seed. */
    uint32_t (*get_date)();
} PlatformOps;

#endif
