#include "ui/item_list.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/label.h"

void item_list_free(ItemList *list)
{
    free(list->items);
}

ListItem *item_list_append(ItemList *list, const char *text, int action, int value)
{
    list->items = memory_reserve_array(list->items, &list->capacity, (size_t)list->count + 1,
                                       sizeof(ListItem));
    ListItem *item = &list->items[list->count++];
    *item = (ListItem){.action = action, .value = value};
    text_format(item->text, sizeof item->text, "%s", text);
    if (list->items[list->selected_index].action == ACTION_NONE)
        list->selected_index = list->count - 1;
    return item;
}

void item_list_add_bindings(const void *, KeyMap *keymap)
{
    keymap_add_arrows(keymap, nullptr, "choose");
    keymap_add_binding(keymap, (Binding){{CODE_ENTER}, ACTION_ACCEPT, .hint = "accept", .rank = 2});
    keymap_add_binding(keymap, (Binding){{CODE_CLICK}, .action = ACTION_CLICK});
}

static void move_selection(ItemList *list, Point vector)
{
    int index = list->selected_index + vector.y;
    int split = list->second_column_index;
    if (vector.x && split > 0)
        index = index < split ? min_int(index + split, list->count - 1)
                              : min_int(index - split, split - 1);
    for (index += list->count; list->items[index % list->count].action == ACTION_NONE;)
        index += vector.y < 0 ? list->count - 1 : 1;
    list->selected_index = index % list->count;
}

static int get_column_width(const ItemList *list)
{
    return list->area.width / (list->second_column_index > 0 ? 2 : 1);
}

bool item_list_handle_command(ItemList *list, Command *command)
{
    if (command->action == ACTION_MOVE) {
        move_selection(list, DIRECTION_VECTORS[command->value]);
        return false;
    }
    const ListItem *chosen =
        command->action == ACTION_ACCEPT ? &list->items[list->selected_index] : nullptr;
    for (int i = 0; command->action == ACTION_CLICK && i < list->count; i++) {
        Rect row = {list->items[i].position.x, list->items[i].position.y, get_column_width(list),
                    1};
        if (rect_contains_point(row, command->position) &&
            rect_contains_point(list->area, command->position))
            chosen = &list->items[i];
    }
    if (!chosen && command->action != ACTION_CLICK)
        return false;
    *command = chosen ? (Command){.action = chosen->action, .value = chosen->value} : (Command){};
    return true;
}

int item_list_count_rows(const ItemList *list)
{
    return max_int(list->second_column_index, list->count - list->second_column_index);
}

static int get_row_index(const ItemList *list, int index)
{
    return index < list->second_column_index ? index : index - list->second_column_index;
}

void item_list_render(ItemList *list, Canvas *canvas, Rect area)
{
    list->area = area;
    canvas_set_clip(canvas, area);
    int width = get_column_width(list);
    int first_row = max_int(get_row_index(list, list->selected_index) + 1 - area.height, 0);
    for (int i = 0; i < list->count; i++) {
        ListItem *item = &list->items[i];
        int row = get_row_index(list, i);
        Point position = item->position =
            (Point){area.x + (row < i ? width : 0), area.y + row - first_row};
        bool is_selected = i == list->selected_index;
        if (is_selected)
            canvas_fill_rect(canvas, (Rect){position.x, position.y, width - 1, 1}, COLOR_SELECTION);
        if (item->action == ACTION_NONE)
            label_draw(canvas, position.x, position.y, COLOR_ACCENT, "%s", item->text);
        else
            label_draw(canvas, position.x + 1, position.y, is_selected ? COLOR_STRONG : COLOR_TEXT,
                       "%s", item->text);
        label_draw_right(canvas, position.x + width - 2, position.y, COLOR_KEY, "%s",
                         item->key_label);
    }
    canvas_reset_clip(canvas);
}
