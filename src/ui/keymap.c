#include "ui/keymap.h"

#include <assert.h>

constexpr int RANK_ARROWS = 1;

void keymap_add_binding(KeyMap *keymap, Binding binding)
{
    assert(keymap->count < ARRAY_LENGTH(keymap->bindings));
    if (!keymap_find_code(keymap, binding.codes[0]))
        keymap->bindings[keymap->count++] = binding;
}

void keymap_add_table(KeyMap *keymap, const Binding *bindings)
{
    for (; bindings->action != ACTION_NONE; bindings++)
        keymap_add_binding(keymap, *bindings);
}

void keymap_add_arrows(KeyMap *keymap, const char *help, const char *hint)
{
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
        keymap_add_binding(keymap, (Binding){{CODE_RIGHT + i, "ljhk"[i]},
                                             ACTION_MOVE,
                                             i,
                                             i ? nullptr : help,
                                             i ? nullptr : hint,
                                             RANK_ARROWS,
                                             "←↑↓→"});
}

void keymap_add_pointer(KeyMap *keymap, const char *help, const char *hint)
{
    keymap_add_arrows(keymap, help, hint);
    for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
        keymap_add_binding(keymap, (Binding){{CODE_SHIFT_RIGHT + i, "LJHK"[i]},
                                             ACTION_JUMP,
                                             i,
                                             i ? nullptr : "with an arrow: jump",
                                             .label = "Shift"});
    keymap_add_binding(keymap, (Binding){{CODE_CLICK}, .action = ACTION_CLICK});
    keymap_add_binding(keymap, (Binding){{CODE_RIGHT_CLICK}, .action = ACTION_RIGHT_CLICK});
    keymap_add_binding(keymap, (Binding){{CODE_DRAG}, .action = ACTION_DRAG});
}

const Binding *keymap_find_code(const KeyMap *keymap, int code)
{
    for (int i = 0; code != CODE_NONE && i < keymap->count; i++)
        for (int j = 0; j < ARRAY_LENGTH(keymap->bindings[i].codes); j++)
            if (keymap->bindings[i].codes[j] == code)
                return &keymap->bindings[i];
    return nullptr;
}

const Binding *keymap_find_action(const KeyMap *keymap, int action, int value)
{
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].action == action && keymap->bindings[i].value == value)
            return &keymap->bindings[i];
    return nullptr;
}

static int get_sort_key(const Binding *binding)
{
    return binding->hint ? binding->rank : INT32_MAX;
}

void keymap_sort_by_rank(KeyMap *keymap)
{
    for (int i = 1; i < keymap->count; i++) {
        Binding binding = keymap->bindings[i];
        int index = i;
        for (; index > 0 && get_sort_key(&keymap->bindings[index - 1]) > get_sort_key(&binding);
             index--)
            keymap->bindings[index] = keymap->bindings[index - 1];
        keymap->bindings[index] = binding;
    }
}

Message keymap_format_label(const Binding *binding)
{
    static const char *const KEY_NAMES[] = {
        [CODE_TAB] = "Tab", [CODE_ENTER] = "Enter", [CODE_ESCAPE] = "Esc", [' '] = "Space"};
    int code = binding->codes[0];
    const char *label =
        !binding->label && code < ARRAY_LENGTH(KEY_NAMES) ? KEY_NAMES[code] : binding->label;
    return label ? message_format("%s", label) : message_format("%c", code);
}
