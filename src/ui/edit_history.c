#include "ui/edit_history.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef enum : uint8_t {
    CHANGE_TILE,
    CHANGE_START,
    CHANGE_TARGET,
    CHANGE_COST,
    CHANGE_MOVES
} ChangeKind;

/* Holds the old value. */
struct Change {
    ChangeKind kind;
    bool starts_stroke;
    Tile tile; /* also the terrain of CHANGE_COST */
    uint32_t revision;
    union {
        Point cell;
        double cost;
        int moves;
    };
};

void edit_history_free(EditHistory *history)
{
    free(history->changes);
    *history = (EditHistory){};
}

void edit_history_close_stroke(EditHistory *history)
{
    history->open_stroke_size = 0;
}

/* The log grows a quarter past its limits before it is trimmed, so trimming is amortized O(1). */
static void drop_oldest_strokes(EditHistory *history)
{
    if (history->change_count <= EDIT_HISTORY_MAX_CHANGES * 5 / 4 &&
        history->stroke_count <= EDIT_HISTORY_MAX_STROKES * 5 / 4)
        return;
    size_t dropped_count = 0;
    while (history->change_count - dropped_count > EDIT_HISTORY_MAX_CHANGES ||
           history->stroke_count > EDIT_HISTORY_MAX_STROKES) {
        do
            dropped_count++;
        while (dropped_count < history->change_count &&
               !history->changes[dropped_count].starts_stroke);
        history->stroke_count--;
    }
    history->change_count -= dropped_count;
    memmove(history->changes, history->changes + dropped_count,
            history->change_count * sizeof(Change));
}

static void append_change(EditHistory *history, Change change)
{
    /* An endless stroke is split, so that dropping old strokes always bounds the log. */
    change.starts_stroke = history->open_stroke_size++ % (EDIT_HISTORY_MAX_CHANGES / 10) == 0;
    if (change.starts_stroke) {
        drop_oldest_strokes(history);
        change.revision = history->revision;
        history->revision = ++history->last_revision;
        history->stroke_count++;
    }
    history->changes = memory_reserve_array(history->changes, &history->capacity,
                                            history->change_count + 1, sizeof change);
    history->changes[history->change_count++] = change;
}

void edit_history_set_tile(EditHistory *history, World *world, Point cell, Tile tile)
{
    Tile old_tile = map_get_tile(&world->map, cell);
    if (tile != old_tile)
        append_change(history, (Change){CHANGE_TILE, .tile = old_tile, .cell = cell});
    map_set_tile(&world->map, cell, tile);
}

void edit_history_set_start(EditHistory *history, World *world, Point cell)
{
    if (!point_equals(cell, world->start))
        append_change(history, (Change){CHANGE_START, .cell = world->start});
    world->start = cell;
}

void edit_history_set_target(EditHistory *history, World *world, Point cell)
{
    if (!point_equals(cell, world->target))
        append_change(history, (Change){CHANGE_TARGET, .cell = world->target});
    world->target = cell;
}

void edit_history_log_rules(EditHistory *history, const World *world, const Rules *old_rules)
{
    if (world->rules.moves != old_rules->moves)
        append_change(history, (Change){CHANGE_MOVES, .moves = old_rules->moves});
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        if (world->rules.cost_overrides[terrain] != old_rules->cost_overrides[terrain])
            append_change(history, (Change){CHANGE_COST, .tile = terrain,
                                            .cost = old_rules->cost_overrides[terrain]});
}

static void revert_change(const Change *change, World *world, RowRange *rows)
{
    switch (change->kind) {
    case CHANGE_TILE:
        map_set_tile(&world->map, change->cell, change->tile);
        *rows =
            (RowRange){min_int(rows->first, change->cell.y), max_int(rows->last, change->cell.y)};
        break;
    case CHANGE_START:
        world->start = change->cell;
        break;
    case CHANGE_TARGET:
        world->target = change->cell;
        break;
    case CHANGE_COST:
        world->rules.cost_overrides[change->tile] = change->cost;
        break;
    case CHANGE_MOVES:
        world->rules.moves = change->moves;
        break;
    }
}

bool edit_history_undo_stroke(EditHistory *history, World *world, RowRange *rows)
{
    if (history->stroke_count == 0)
        return false;
    *rows = (RowRange){world->map.height, 0};
    const Change *change = nullptr;
    do {
        change = &history->changes[--history->change_count];
        revert_change(change, world, rows);
    } while (!change->starts_stroke);
    rows->first = min_int(rows->first, rows->last);
    history->revision = change->revision;
    history->stroke_count--;
    history->open_stroke_size = 0;
    return true;
}

void edit_history_mark_saved(EditHistory *history)
{
    history->saved_revision = history->revision;
    history->open_stroke_size = 0;
}

void edit_history_mark_unsaved(EditHistory *history)
{
    history->saved_revision = ++history->last_revision;
}
