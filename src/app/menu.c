#include "app/menu.h"

#include <stdlib.h>

#include "app/scene_registry.h"
#include "base/memory.h"
#include "render/label.h"
#include "ui/item_list.h"

enum : int { ACTION_NEXT_COLOR_DEPTH = ACTION_FIRST_PRIVATE, ACTION_TOGGLE_ASCII };

constexpr int COLUMN_WIDTH = 36;

typedef struct {
    TerminalCapabilities *capabilities;
    ItemList list;
} Menu;

/* Follow the registry's entries in their group. */
static const struct {
    MenuGroup group;
    const char *text;
    int action;
    bool needs_hub;
} COMMAND_ITEMS[] = {
    {MENU_LEARN, "take the tour", ACTION_OPEN_LESSON, false},
    {MENU_LEARN, "present your screen", ACTION_TOGGLE_PRESENTING, true},
    {MENU_LEARN, "watch a presenter", ACTION_WATCH, true},
    {MENU_LEARN, "help", ACTION_OPEN_HELP, false},
    {MENU_MAP, "new map", ACTION_NEW_MAP, false},
    {MENU_MAP, "landscape, islands or maze", ACTION_NEXT_STYLE, false},
    {MENU_MAP, "open a map", ACTION_OPEN_MAP_PICKER, false},
    {MENU_MAP, "open a seed", ACTION_PROMPT_SEED, false},
    {MENU_DISPLAY, "", ACTION_NEXT_COLOR_DEPTH, false},
    {MENU_DISPLAY, "", ACTION_TOGGLE_ASCII, false},
};

static void append_item(ItemList *list, const KeyMap *keymap, const char *text, int action,
                        int value)
{
    ListItem *item = item_list_append(list, text, action, value);
    const Binding *binding =
        action < ACTION_FIRST_PRIVATE ? keymap_find_action(keymap, action, value) : nullptr;
    if (binding)
        text_format(item->key_label, sizeof item->key_label, "%s",
                    keymap_format_label(binding).text);
}

static void append_group(ItemList *list, const KeyMap *keymap, MenuGroup group, bool has_hub)
{
    static const char *const GROUP_NAMES[MENU_GROUP_COUNT] = {"Play", "Learn", "Map", "Display"};
    item_list_append(list, GROUP_NAMES[group], ACTION_NONE, 0);
    RegistryEntry item;
    for (int i = 0; (item = scene_registry_get_entry(i)).scene; i++)
        if (item.entry->group == group)
            append_item(list, keymap, item.entry->label, ACTION_OPEN_SCENE, i);
    for (int i = 0; i < ARRAY_LENGTH(COMMAND_ITEMS); i++)
        if (COMMAND_ITEMS[i].group == group && (has_hub || !COMMAND_ITEMS[i].needs_hub))
            append_item(list, keymap, COMMAND_ITEMS[i].text, COMMAND_ITEMS[i].action, 0);
    item_list_append(list, "", ACTION_NONE, 0);
}

/* A display setting takes effect behind the menu, which stays open. */
static bool handle_command(void *state, Command *command)
{
    Menu *menu = state;
    if (!item_list_handle_command(&menu->list, command))
        return false;
    if (command->action == ACTION_NEXT_COLOR_DEPTH)
        menu->capabilities->depth =
            (ColorDepth)((menu->capabilities->depth + 1) % COLOR_DEPTH_COUNT);
    else if (command->action == ACTION_TOGGLE_ASCII)
        menu->capabilities->is_unicode = !menu->capabilities->is_unicode;
    return command->action < ACTION_FIRST_PRIVATE;
}

static void render_dialog(void *state, Canvas *canvas)
{
    Menu *menu = state;
    ItemList *list = &menu->list;
    bool has_two_columns = canvas->width >= 2 * COLUMN_WIDTH + 4;
    list->second_column_index = 0;
    for (int i = 0, heading_count = 0; i < list->count; i++) {
        ListItem *item = &list->items[i];
        if (item->action == ACTION_NEXT_COLOR_DEPTH)
            text_format(item->text, sizeof item->text, "colours: %s",
                        COLOR_DEPTH_NAMES[menu->capabilities->depth]);
        else if (item->action == ACTION_TOGGLE_ASCII)
            text_format(item->text, sizeof item->text, "characters: %s",
                        menu->capabilities->is_unicode ? "Unicode" : "ASCII");
        else if (item->action == ACTION_NONE && item->text[0] && heading_count++ == MENU_MAP &&
                 has_two_columns)
            list->second_column_index = i;
    }
    Size size = {(1 + has_two_columns) * COLUMN_WIDTH, item_list_count_rows(list)};
    item_list_render(list, canvas, label_draw_box(canvas, size, "Menu"));
}

static void destroy_dialog(void *state)
{
    item_list_free(&((Menu *)state)->list);
    free(state);
}

void menu_open(SceneContext *context, const KeyMap *keymap)
{
    static const DialogOps OPS = {true, item_list_add_bindings, handle_command, render_dialog,
                                  destroy_dialog};
    Menu *menu = memory_allocate_array(1, sizeof *menu);
    menu->capabilities = &context->capabilities;
    for (MenuGroup group = 0; group < MENU_GROUP_COUNT; group++)
        append_group(&menu->list, keymap, group, context->hub.is_connected);
    append_item(&menu->list, keymap, "quit", ACTION_QUIT, 0);
    dialog_stack_push(&context->dialogs, &OPS, menu);
}
