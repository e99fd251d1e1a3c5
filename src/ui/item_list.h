/* A scrolling list of commands under optional headings, for dialogs to embed. */
#ifndef BAYOU_UI_ITEM_LIST_H
#define BAYOU_UI_ITEM_LIST_H

#include "render/canvas.h"
#include "ui/keymap.h"

typedef struct {
    char text[64];
    char key_label[8];
    int action, value; /* ACTION_NONE makes it a heading */
    Point position;    /* at the last render */
} ListItem;

/* A zeroed ItemList is empty. */
typedef struct {
    ListItem *items;
    size_t capacity;
    int count;
    int selected_index;
    int second_column_index; /* 0 for a single column */
    Rect area;               /* at the last render */
} ItemList;

void item_list_free(ItemList *list);

ListItem *item_list_append(ItemList *list, const char *text, int action, int value);

/* The unused parameter lets a dialog name this function in its DialogOps. */
void item_list_add_bindings(const void *, KeyMap *keymap);

/* Follows the contract of DialogOps.handle_command. */
bool item_list_handle_command(ItemList *list, Command *command);

int item_list_count_rows(const ItemList *list);
void item_list_render(ItemList *list, Canvas *canvas, Rect area);

#endif
