#include "render/label.h"

#include <string.h>

#include "base/text.h"

constexpr wchar_t KEY_DELIMITER = 1;

static wchar_t decode_character(const char **text, const char *end)
{
    wchar_t character = 0;
    size_t length = mbrtowc(&character, *text, (size_t)(end - *text), &(mbstate_t){});
    bool is_valid = length > 0 && length <= (size_t)(end - *text);
    *text += is_valid ? length : 1;
    return is_valid && (character == KEY_DELIMITER || wcwidth(character) > 0) ? character : L'?';
}

static int get_character_width(wchar_t character)
{
    return character == KEY_DELIMITER ? 0 : wcwidth(character);
}

/* Returns the column after the text. `canvas` may be nullptr, to measure. */
static int draw_substring(Canvas *canvas, Point position, Color color, const char *text,
                          const char *end)
{
    for (bool is_key = false; text < end;) {
        wchar_t character = decode_character(&text, end);
        int width = get_character_width(character);
        is_key ^= character == KEY_DELIMITER;
        if (canvas && width > 0 && canvas_get_cell(canvas, position.x + width - 1, position.y)) {
            canvas_draw_glyph(canvas, position.x, position.y, character,
                              is_key ? COLOR_KEY : color);
            if (width == 2)
                canvas_draw_glyph(canvas, position.x + 1, position.y,
                                  canvas->capabilities.is_unicode ? 0 : L'?', color);
        }
        position.x += width;
    }
    return position.x;
}

static int draw_string(Canvas *canvas, int x, int y, Color color, const char *text)
{
    return draw_substring(canvas, (Point){x, y}, color, text, text + strlen(text));
}

int label_get_width(const char *text)
{
    return draw_string(nullptr, 0, 0, COLOR_TEXT, text);
}

int label_draw(Canvas *canvas, int x, int y, Color color, const char *format, ...)
{
    Message message;
    FORMAT_VARIADIC(message.text, sizeof message.text, format);
    return draw_string(canvas, x, y, color, message.text);
}

int label_draw_right(Canvas *canvas, int end, int y, Color color, const char *format, ...)
{
    Message message;
    FORMAT_VARIADIC(message.text, sizeof message.text, format);
    int x = end - label_get_width(message.text);
    draw_string(canvas, x, y, color, message.text);
    return x;
}

void label_draw_centered(Canvas *canvas, Rect area, int y, Color color, const char *format, ...)
{
    Message message;
    FORMAT_VARIADIC(message.text, sizeof message.text, format);
    draw_string(canvas, area.x + (area.width - label_get_width(message.text)) / 2, y, color,
                message.text);
}

void label_draw_tag(Canvas *canvas, Point position, Color color, const char *text)
{
    Rect clip = canvas->clip;
    int width = label_get_width(text);
    int x = clamp_int(position.x - width / 2, clip.x, clip.x + clip.width - width);
    int y = clamp_int(position.y, clip.y, clip.y + clip.height - 1);
    canvas_fill_rect(canvas, (Rect){x, y, width, 1}, COLOR_SHADOW);
    draw_string(canvas, x, y, color, text);
}

/* The row holds at least one character. */
static const char *find_row_end(const char *text, int width)
{
    const char *end = text + strlen(text);
    const char *last_space = nullptr;
    for (const char *next = text; next < end;) {
        const char *current = next;
        if (*current == ' ' && current > text)
            last_space = current;
        width -= get_character_width(decode_character(&next, end));
        if (width < 0 && current > text)
            return last_space ? last_space : current;
    }
    return end;
}

int label_draw_wrapped(Canvas *canvas, Point position, int width, Color color, const char *text)
{
    int row_count = 0;
    for (; *text; row_count++, position.y++) {
        const char *end = find_row_end(text, width);
        draw_substring(canvas, position, color, text, end);
        text = end + strspn(end, " ");
    }
    return row_count;
}

int label_count_rows(const char *text, int width)
{
    return label_draw_wrapped(nullptr, (Point){}, width, COLOR_TEXT, text);
}

Rect label_draw_box(Canvas *canvas, Size inner_size, const char *title)
{
    Rect box = {0, 0, min_int(inner_size.width + 4, canvas->width), inner_size.height + 2};
    box.x = (canvas->width - box.width) / 2;
    box.y = max_int((canvas->height - 1 - box.height) / 2, 0);
    int right = box.x + box.width - 1;
    int bottom = box.y + box.height - 1;

    canvas_reset_clip(canvas);
    canvas_fill_rect(canvas, box, COLOR_DIALOG);
    for (int x = box.x; x <= right; x++) {
        int glyph_index = (x > box.x) + (x == right);
        canvas_draw_glyph(canvas, x, box.y, L"╭─╮"[glyph_index], COLOR_FAINT);
        canvas_draw_glyph(canvas, x, bottom, L"╰─╯"[glyph_index], COLOR_FAINT);
    }
    for (int y = box.y + 1; y < bottom; y++) {
        canvas_draw_glyph(canvas, box.x, y, L'│', COLOR_FAINT);
        canvas_draw_glyph(canvas, right, y, L'│', COLOR_FAINT);
    }
    label_draw(canvas, box.x + 2, box.y, COLOR_ACCENT, " %s ", title);
    return (Rect){box.x + 2, box.y + 1, box.width - 4, inner_size.height};
}
