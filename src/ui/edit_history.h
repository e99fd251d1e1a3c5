/* The undo log of a world. A stroke is the group of changes that one undo reverts. */
#ifndef BAYOU_UI_EDIT_HISTORY_H
#define BAYOU_UI_EDIT_HISTORY_H

#include "map/world.h"

constexpr size_t EDIT_HISTORY_MAX_CHANGES = 1'000'000;
constexpr size_t EDIT_HISTORY_MAX_STROKES = 100'000;

typedef struct Change Change;

/* A zeroed EditHistory is empty, with nothing unsaved. */
typedef struct {
    Change *changes;
    size_t change_count, capacity;
    size_t stroke_count;
    size_t open_stroke_size; /* in changes; 0 if the next change starts a stroke */

    /* Each stroke creates a new revision, and undoing it restores the previous one. */
    uint32_t revision, saved_revision, last_revision;
} EditHistory;

typedef struct {
    int first, last;
} RowRange;

void edit_history_free(EditHistory *history);

/* Makes the next change start a new stroke. */
void edit_history_close_stroke(EditHistory *history);

/* Each changes the world and logs the change. Setting the current value does neither. */
void edit_history_set_tile(EditHistory *history, World *world, Point cell, Tile tile);
void edit_history_set_start(EditHistory *history, World *world, Point cell);
void edit_history_set_target(EditHistory *history, World *world, Point cell);

/* Logs how the world's costs and moves differ from `old_rules`. */
void edit_history_log_rules(EditHistory *history, const World *world, const Rules *old_rules);

/* Reverts the last stroke, if there is one. `*rows` then covers the tiles that changed. */
bool edit_history_undo_stroke(EditHistory *history, World *world, RowRange *rows);

void edit_history_mark_saved(EditHistory *history);
void edit_history_mark_unsaved(EditHistory *history);

static inline bool edit_history_has_unsaved_changes(const EditHistory *history)
{
    return history->revision != history->saved_revision;
}

#endif
