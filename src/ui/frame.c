#include "ui/frame.h"

#include <string.h>

#include "render/label.h"

constexpr Size MIN_SIZE_FOR_PANEL = {108, 24};
constexpr int BAR_ROW_COUNT = 2;

static const char SEPARATOR[] = " · ";

static FrameLayout divide_screen(Size screen, int header_row_count, int footer_row_count,
                                 bool allows_panel)
{
    bool has_panel = allows_panel && screen.width >= MIN_SIZE_FOR_PANEL.width &&
                     screen.height >= MIN_SIZE_FOR_PANEL.height;
    int panel_width = has_panel ? PANEL_WIDTH : 0;
    int height = max_int(
        screen.height - BAR_ROW_COUNT - header_row_count - footer_row_count - !has_panel, 1);
    Rect map = {0, 1 + header_row_count, screen.width - panel_width, height};
    return (FrameLayout){map, {map.width, map.y, panel_width, height}};
}

static int fit_scale(const Canvas *canvas, const Map *map, FrameLayout layout)
{
    return viewport_fit_scale(canvas, map, (Size){layout.map.width, layout.map.height});
}

FrameLayout frame_compute_layout(const Canvas *canvas, const Map *map, int header_row_count,
                                 int footer_row_count)
{
    Size screen = {canvas->width, canvas->height};
    FrameLayout wide = divide_screen(screen, header_row_count, footer_row_count, false);
    FrameLayout with_panel = divide_screen(screen, header_row_count, footer_row_count, true);
    if (!map)
        return wide;
    int wide_scale = fit_scale(canvas, map, wide);
    return wide_scale < 0 || fit_scale(canvas, map, with_panel) >= wide_scale ? with_panel : wide;
}

Size frame_get_default_map_size(Size screen_size)
{
    Rect area = divide_screen(screen_size, 0, 1, true).map;
    return (Size){max_int(area.width, FRAME_MIN_SIZE.width) / 2,
                  max_int(area.height, FRAME_MIN_SIZE.height / 2)};
}

/* Drops parts from the end of `subject`, and then characters from its start, until it fits. */
static const char *truncate_subject(char *subject, int width)
{
    while (label_get_width(subject) > width && strstr(subject, SEPARATOR)) {
        char *last_separator = strstr(subject, SEPARATOR);
        for (char *next = last_separator; (next = strstr(next + 1, SEPARATOR));)
            last_separator = next;
        *last_separator = '\0';
    }
    while (*subject && (label_get_width(subject) > width || text_is_continuation_byte(*subject)))
        subject++;
    return subject;
}

/* Returns "presenting · 3 watching", "watching ann" or "2 online". */
static Message format_hub_status(const HubClient *hub)
{
    const HubStatus *status = &hub->status;
    for (int i = 0; i < status->presenter_count; i++)
        if (status->presenters[i].id == hub->request.presenter_id)
            return message_format("watching %s", status->presenters[i].name);
    if (hub->request.is_presenting)
        return message_format("presenting · %d watching", status->watcher_count);
    return message_format("%d online", status->online_count);
}

void frame_draw_title(Canvas *canvas, const SceneContext *context, const char *subject,
                      const char *figures)
{
    canvas_reset_clip(canvas);
    canvas_fill_rect(canvas, (Rect){0, 0, canvas->width, 1}, COLOR_BAR);
    int end = canvas->width - 1;
    if (context->hub.is_connected)
        end = label_draw_right(canvas, end, 0, COLOR_ACCENT, "%s",
                               format_hub_status(&context->hub).text) -
              2;
    end = label_draw_right(canvas, end, 0, COLOR_STRONG, "%s", figures) - 2;

    /* The subject's first part has priority over the game's name. */
    static const char BRAND[] = " BAYOU  ";
    const char *other_parts = strstr(subject, SEPARATOR);
    int first_part_width =
        label_get_width(subject) - (other_parts ? label_get_width(other_parts) : 0);
    int x = label_draw(canvas, 0, 0, COLOR_ACCENT, "%s",
                       label_get_width(BRAND) + first_part_width <= end ? BRAND : " ");
    Message parts = message_format("%s", subject);
    label_draw(canvas, x, 0, COLOR_FAINT, "%s", truncate_subject(parts.text, end - x));
}

int frame_draw_footer(Canvas *canvas, const SceneContext *context, Footer footer)
{
    bool has_status = context->status_message.text[0];
    const char *message = has_status ? context->status_message.text : footer.message;
    int width = canvas->width - 2;
    int message_row_count = label_count_rows(message, width);
    int row_count = max_int(max_int(footer.row_count, 1), message_row_count);
    int top = max_int(canvas->height - 1 - row_count, 1);

    canvas_set_clip(canvas, (Rect){0, 1, canvas->width, canvas->height - BAR_ROW_COUNT});
    canvas_fill_rect(canvas, (Rect){0, top, canvas->width, row_count}, COLOR_BACKGROUND);
    if (footer.legend)
        map_legend_draw_row(footer.legend, canvas, top - 1);
    label_draw_wrapped(canvas, (Point){1, top}, width, has_status ? COLOR_STRONG : COLOR_TEXT,
                       message);
    if (footer.detail && (message_row_count < row_count ||
                          label_get_width(message) + label_get_width(footer.detail) + 2 <= width))
        label_draw_right(canvas, canvas->width - 1, canvas->height - 2, COLOR_FAINT, "%s",
                         footer.detail);
    canvas_reset_clip(canvas);
    return message_row_count;
}
