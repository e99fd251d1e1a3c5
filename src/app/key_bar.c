#include "app/key_bar.h"

#include "render/label.h"

constexpr int GAP_WIDTH = 2;

static int get_hint_width(const Binding *binding)
{
    return label_get_width(keymap_format_label(binding).text) + 1 + label_get_width(binding->hint) +
           GAP_WIDTH;
}

void key_bar_draw(Canvas *canvas, KeyMap *keymap)
{
    keymap_sort_by_rank(keymap);
    int free_width = canvas->width + GAP_WIDTH - 2;
    for (int i = 0; i < keymap->count && keymap->bindings[i].hint; i++)
        if (keymap->bindings[i].rank >= RANK_ESSENTIAL)
            free_width -= get_hint_width(&keymap->bindings[i]);

    int y = canvas->height - 1;
    canvas_reset_clip(canvas);
    canvas_fill_rect(canvas, (Rect){0, y, canvas->width, 1}, COLOR_BAR);
    for (int i = 0, x = 1; i < keymap->count && keymap->bindings[i].hint; i++) {
        const Binding *binding = &keymap->bindings[i];
        bool is_optional = binding->rank < RANK_ESSENTIAL;
        free_width -= is_optional ? get_hint_width(binding) : 0;
        if (is_optional && free_width < 0)
            continue;
        x = label_draw(canvas, x, y, COLOR_TEXT, KEY("%s") " %s", keymap_format_label(binding).text,
                       binding->hint) +
            GAP_WIDTH;
    }
}
