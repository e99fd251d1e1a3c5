/* Key bindings. The same bindings dispatch keys, and draw the help and the key bar. */
#ifndef BAYOU_UI_KEYMAP_H
#define BAYOU_UI_KEYMAP_H

#include "base/text.h"
#include "ui/command.h"

/* A key code is a byte or one of these. The arrows are in the order of Direction. */
enum : int {
    CODE_NONE = 0,
    CODE_INTERRUPT = 0x03,
    CODE_TAB = '\t',
    CODE_REDRAW = 0x0c,
    CODE_ENTER = '\r',
    CODE_SAVE = 0x13,
    CODE_ERASE_LINE = 0x15,
    CODE_SUSPEND = 0x1a,
    CODE_ESCAPE = 0x1b,
    CODE_BACKSPACE = 0x7f,
    CODE_RIGHT = 0x100,
    CODE_DOWN = 0x101,
    CODE_LEFT = 0x102,
    CODE_UP = 0x103,
    CODE_SHIFT_RIGHT = 0x104, /* also with Ctrl or Alt */
    CODE_SHIFT_DOWN = 0x105,
    CODE_SHIFT_LEFT = 0x106,
    CODE_SHIFT_UP = 0x107,
    CODE_HOME = 0x108,
    CODE_END = 0x109,
    CODE_CLICK = 0x10a,
    CODE_RIGHT_CLICK = 0x10b,
    CODE_DRAG = 0x10c,
};

typedef struct {
    int code;
    Point position; /* of the mouse */
    bool is_pasted;
} Key;

typedef struct {
    int codes[3];
    int action;
    int value;
    const char *help;  /* nullptr omits it from the help */
    const char *hint;  /* nullptr omits it from the key bar */
    int rank;          /* with a hint: its order in the key bar and the help, from 1 */
    const char *label; /* names the keys; by default, the first one */
} Binding;

/* From this rank on, a hint stays in the key bar when others do not fit. */
constexpr int RANK_ESSENTIAL = 90;

typedef struct {
    Binding bindings[96];
    int count;
} KeyMap;

/* Skips a binding whose first key is already bound, so earlier bindings take precedence. */
void keymap_add_binding(KeyMap *keymap, Binding binding);

/* `bindings` ends with a zeroed entry. */
void keymap_add_table(KeyMap *keymap, const Binding *bindings);

/* Adds ACTION_MOVE for the arrows and hjkl. */
void keymap_add_arrows(KeyMap *keymap, const char *help, const char *hint);

/* Adds the arrows, ACTION_JUMP and the mouse. */
void keymap_add_pointer(KeyMap *keymap, const char *help, const char *hint);

/* Each returns nullptr if there is no such binding. */
const Binding *keymap_find_code(const KeyMap *keymap, int code);
const Binding *keymap_find_action(const KeyMap *keymap, int action, int value);

/* A stable sort, with the bindings that have no hint last. */
void keymap_sort_by_rank(KeyMap *keymap);

Message keymap_format_label(const Binding *binding);

#endif
