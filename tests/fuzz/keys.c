/* Bytes from a terminal as keys of the whole game, and as text on its way to the screen. */
#include <locale.h>
#include <string.h>

#include "app/dispatch.h"
#include "fuzz/fuzz_app.h"
#include "fuzz/fuzz_target.h"
#include "render/label.h"
#include "terminal/input.h"

constexpr size_t MAX_KEY_BYTES = 200;

static void require_printable_cells(const Canvas *canvas)
{
    for (int i = 0; i < canvas->width * canvas->height; i++)
        if (canvas->cells[i].character && wcwidth(canvas->cells[i].character) < 1)
            abort();
}

static void draw_text(Canvas *canvas, const uint8_t *bytes, size_t size)
{
    char *text = strndup((const char *)bytes, size);
    char sanitized[64];
    text_sanitize(sanitized, sizeof sanitized, text);
    if (strpbrk(sanitized, "\033\r\n\a\b"))
        abort();
    canvas_reset(canvas, (Size){12, 6}, (TerminalCapabilities){COLORS_256, true});
    label_draw_wrapped(canvas, (Point){1, 0}, 10, COLOR_TEXT, text);
    require_printable_cells(canvas);
    free(text);
}

static void play_keys(Canvas *canvas, const uint8_t *bytes, size_t size)
{
    App app;
    fuzz_app_init(&app, size);
    InputDecoder decoder = {};
    for (size_t i = 0; i < size && !app.has_quit; i++) {
        Key keys[2];
        int count = input_decode_byte(&decoder, bytes[i], keys);
        for (int j = 0; j < count; j++)
            app_handle_key(&app, keys[j]);
        if (i % 4 == 3) {
            app_update(&app, bytes[i]);
            app_run_tasks(&app, 1000);
            app_render(&app, canvas);
            require_printable_cells(canvas);
        }
    }
    app_free(&app);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    Canvas canvas = {};
    draw_text(&canvas, bytes, size);
    play_keys(&canvas, bytes, min_size(size, MAX_KEY_BYTES));
    canvas_free(&canvas);
    return 0;
}
