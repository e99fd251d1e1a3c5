#include "app/help.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/label.h"

constexpr int MAIN_KEY_COUNT = 10;
constexpr int COLUMN_WIDTH = 38;
constexpr int LABEL_WIDTH = 5;

typedef struct {
    KeyMap keymap; /* the bindings that have a help text, by rank */
    int scroll_row_count;
    bool is_scrollable;
} Help;

static void add_bindings(const void *state, KeyMap *keymap)
{
    keymap_add_arrows(keymap, nullptr, ((const Help *)state)->is_scrollable ? "scroll" : nullptr);
    keymap_add_binding(keymap, (Binding){{'?', CODE_ENTER, ' '}, .action = ACTION_BACK});
    keymap_add_binding(keymap, (Binding){{CODE_CLICK}, .action = ACTION_BACK});
}

static bool handle_command(void *state, Command *command)
{
    if (command->action == ACTION_MOVE)
        ((Help *)state)->scroll_row_count += DIRECTION_VECTORS[command->value].y;
    return false;
}

static void draw_section(Canvas *canvas, Point origin, const Binding *bindings, int count,
                         int row_count, Color color)
{
    for (int i = 0; i < count; i++) {
        int x = origin.x + i / row_count * COLUMN_WIDTH + LABEL_WIDTH;
        int y = origin.y + i % row_count;
        label_draw_right(canvas, x, y, COLOR_KEY, "%s", keymap_format_label(&bindings[i]).text);
        label_draw(canvas, x + 2, y, color, "%s", bindings[i].help);
    }
}

static void render_dialog(void *state, Canvas *canvas)
{
    Help *help = state;
    int column_count = canvas->width >= 2 * COLUMN_WIDTH + 4 ? 2 : 1;
    int main_count = min_int(help->keymap.count, MAIN_KEY_COUNT);
    int other_count = help->keymap.count - main_count;
    int main_row_count = (main_count + column_count - 1) / column_count;
    int other_row_count = (other_count + column_count - 1) / column_count;
    int row_count = main_row_count + (other_count > 0) + other_row_count;
    Rect box = label_draw_box(canvas, (Size){column_count * COLUMN_WIDTH, row_count}, "Keys");

    help->is_scrollable = row_count > box.height;
    help->scroll_row_count = clamp_int(help->scroll_row_count, 0, row_count - box.height);
    Point origin = {box.x, box.y - help->scroll_row_count};
    canvas_set_clip(canvas, box);
    draw_section(canvas, origin, help->keymap.bindings, main_count, main_row_count, COLOR_STRONG);
    origin.y += main_row_count + 1;
    draw_section(canvas, origin, help->keymap.bindings + main_count, other_count, other_row_count,
                 COLOR_TEXT);
}

void help_open(DialogStack *dialogs, const KeyMap *keymap)
{
    static const DialogOps OPS = {true, add_bindings, handle_command, render_dialog, free};
    Help *help = memory_allocate_array(1, sizeof *help);
    for (int i = 0; i < keymap->count; i++)
        if (keymap->bindings[i].help)
            keymap_add_binding(&help->keymap, keymap->bindings[i]);
    keymap_sort_by_rank(&help->keymap);
    dialog_stack_push(dialogs, &OPS, help);
}
