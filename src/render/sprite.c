#include "render/sprite.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

constexpr int MAX_ROWS = 16;
constexpr int OUTLINE_DARKENING_PERCENT = 60;

static const char SPRITE_DATA[] = {
#embed "sprites.txt"
    , '\0'};

typedef struct {
    const char *rows[MAX_ROWS];
    int lengths[MAX_ROWS];
    Size size;
    Point anchor;
    char color_code; /* of a text sprite */
} Bitmap;

static Color get_color(char code, Color body_color)
{
    if (body_color && (code == 's' || code == 'S'))
        return code == 's' ? body_color : color_mix(body_color, 0, 30);
    static Color palette[128];
    if (!palette[(int)code]) {
        const char *entry =
            strstr(strstr(SPRITE_DATA, "\npalette"), (char[]){' ', code, '=', '\0'});
        assert(entry);
        palette[(int)code] = (Color)strtoul(entry + 3, nullptr, 16);
    }
    return palette[(int)code];
}

/* Returns the rest of the entry's header line. */
static const char *find_entry(const char *kind, const char *name)
{
    char header[64];
    for (size_t length = strlen(name);;
         length = (size_t)((const char *)memrchr(name, '_', length) - name)) {
        text_format(header, sizeof header, "\n%s %.*s ", kind, (int)length, name);
        const char *entry = strstr(SPRITE_DATA, header);
        if (entry)
            return entry + strlen(header);
        assert(memchr(name, '_', length));
    }
}

static Bitmap load_bitmap(const char *kind, const char *name)
{
    char *end = nullptr;
    Bitmap bitmap = {.anchor.x = (int)strtol(find_entry(kind, name), &end, 10)};
    bitmap.anchor.y = (int)strtol(end, &end, 10);
    bitmap.color_code = end[1];
    for (const char *row = strchr(end, '\n') + 1; *row && *row != '\n';
         row = strchr(row, '\n') + 1) {
        assert(bitmap.size.height < MAX_ROWS);
        int length = (int)strcspn(row, "\n");
        bitmap.rows[bitmap.size.height] = row;
        bitmap.lengths[bitmap.size.height++] = length;
        bitmap.size.width = max_int(bitmap.size.width, length);
    }
    return bitmap;
}

/* Returns the code at a position in the scaled and flipped sprite, or `transparent` outside it. */
static char get_code(const Bitmap *bitmap, const Sprite *sprite, int x, int y, char transparent)
{
    if (x < 0 || y < 0 || x >= bitmap->size.width * sprite->scale ||
        y >= bitmap->size.height * sprite->scale)
        return transparent;
    x = sprite->is_flipped_horizontally ? bitmap->size.width - 1 - x / sprite->scale
                                        : x / sprite->scale;
    y = sprite->is_flipped_vertically ? bitmap->size.height - 1 - y / sprite->scale
                                      : y / sprite->scale;
    if (x >= bitmap->lengths[y])
        return transparent;
    return bitmap->rows[y][x];
}

/* The anchor is the boundary before a column and a row, so flipping mirrors it exactly. */
static Rect compute_bounds(const Bitmap *bitmap, const Sprite *sprite, Rect clip)
{
    Size size = {bitmap->size.width * sprite->scale, bitmap->size.height * sprite->scale};
    Point anchor = {bitmap->anchor.x * sprite->scale, bitmap->anchor.y * sprite->scale};
    int x =
        sprite->position.x - (sprite->is_flipped_horizontally ? size.width - anchor.x : anchor.x);
    int y =
        sprite->position.y - (sprite->is_flipped_vertically ? size.height - anchor.y : anchor.y);
    return (Rect){clamp_int(x, clip.x, clip.x + clip.width - size.width),
                  clamp_int(y, clip.y, clip.y + clip.height - size.height), size.width,
                  size.height};
}

static Rect draw_pixels(Canvas *canvas, Sprite sprite)
{
    Bitmap bitmap = load_bitmap("sprite", sprite.name);
    Rect clip = canvas->clip;
    Rect bounds =
        compute_bounds(&bitmap, &sprite, (Rect){clip.x, 2 * clip.y, clip.width, 2 * clip.height});
    for (int y = -1; y <= bounds.height; y++) {
        for (int x = -1; x <= bounds.width; x++) {
            char code = get_code(&bitmap, &sprite, x, y, '.');
            bool is_outline = false;
            for (int i = 0; i < CARDINAL_DIRECTION_COUNT; i++)
                is_outline |= get_code(&bitmap, &sprite, x + DIRECTION_VECTORS[i].x,
                                       y + DIRECTION_VECTORS[i].y, '.') != '.';
            Point pixel = {bounds.x + x, bounds.y + y};
            Color underlying = canvas_get_pixel(canvas, pixel.x, pixel.y);
            if (code != '.')
                canvas_set_pixel(canvas, pixel.x, pixel.y, get_color(code, sprite.body_color));
            else if (is_outline && underlying != COLOR_BACKGROUND)
                canvas_set_pixel(canvas, pixel.x, pixel.y,
                                 color_mix(underlying, COLOR_SHADOW, OUTLINE_DARKENING_PERCENT));
        }
    }
    return bounds;
}

static wchar_t mirror_character(char character)
{
    static const char PAIRS[] = "/\\<>()[]{}db";
    const char *match = strchr(PAIRS, character);
    return (unsigned char)(match ? PAIRS[(match - PAIRS) ^ 1] : character);
}

static Rect draw_text(Canvas *canvas, Sprite sprite)
{
    Bitmap bitmap = load_bitmap("text", sprite.name);
    sprite.scale = 1;
    sprite.is_flipped_vertically = false;
    sprite.position.y /= 2;
    Rect bounds = compute_bounds(&bitmap, &sprite, canvas->clip);
    Color color = get_color(bitmap.color_code, sprite.body_color);
    for (int y = 0; y < bounds.height; y++) {
        for (int x = 0; x < bounds.width; x++) {
            char code = get_code(&bitmap, &sprite, x, y, ' ');
            wchar_t character =
                sprite.is_flipped_horizontally ? mirror_character(code) : (unsigned char)code;
            if (code != ' ')
                canvas_set_cell(canvas, bounds.x + x, bounds.y + y,
                                (ScreenCell){character, color, COLOR_SHADOW,
                                             ATTRIBUTE_BOLD | ATTRIBUTE_REVERSE});
        }
    }
    return (Rect){bounds.x, 2 * bounds.y, bounds.width, 2 * bounds.height};
}

Rect sprite_draw(Canvas *canvas, Sprite sprite)
{
    return canvas_has_pixels(canvas) ? draw_pixels(canvas, sprite) : draw_text(canvas, sprite);
}
