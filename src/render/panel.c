#include "render/panel.h"

#include "render/label.h"

constexpr int PORTRAIT_HEIGHT = 8;

Panel panel_create(Canvas *canvas, Rect area)
{
    canvas_set_clip(canvas, area);
    return (Panel){canvas, area.x + 2, area.x + area.width - 1, area.y,
                   area.y + (area.width > 0 ? area.height : 0)};
}

bool panel_start_section(Panel *panel, int row_count, const char *heading,
                         const char *right_heading)
{
    if (panel->y + 2 + row_count > panel->bottom)
        return false;
    panel->y++;
    panel_append_row(panel, COLOR_FAINT, heading, "%s", right_heading);
    return true;
}

void panel_append_row(Panel *panel, Color color, const char *name, const char *format, ...)
{
    char value[64];
    FORMAT_VARIADIC(value, sizeof value, format);
    label_draw(panel->canvas, panel->left, panel->y, color, "%s", name);
    label_draw_right(panel->canvas, panel->right, panel->y++, color, "%s", value);
}

void panel_append_portrait(Panel *panel, int reserved_row_count, Actor actor,
                           const Viewport *viewport)
{
    if (panel->y + PORTRAIT_HEIGHT + reserved_row_count > panel->bottom)
        return;
    Rect area = {panel->left, panel->y, panel->right - panel->left, PORTRAIT_HEIGHT};
    actor_draw_portrait(panel->canvas, area, actor, viewport->map, viewport->animation_time_ms);
    panel->y += PORTRAIT_HEIGHT;
}
