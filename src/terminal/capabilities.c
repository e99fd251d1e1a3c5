#include "terminal/capabilities.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <term.h>
#include <unistd.h>

constexpr Size MAX_WINDOW_SIZE = {1000, 1000};

static const char *get_variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static ColorDepth get_palette_depth(int color_count)
{
    if (color_count == 256)
        return COLORS_256;
    if (color_count == 16 || color_count == 88)
        return COLORS_16;

    /* A direct-color entry numbers only its first eight colors as a palette does. */
    return color_count >= 8 ? COLORS_8 : COLORS_NONE;
}

TerminalDescription capabilities_find_description()
{
    /* Every terminal that is too new for the system's database emulates xterm. */
    const char *term = get_variable("TERM");
    bool is_dumb = strcmp(term, "dumb") == 0;
    const char *names[] = {term, is_dumb ? "" : "xterm-256color", is_dumb ? "" : "xterm", "vt100"};
    for (int i = 0, status = 0; i < ARRAY_LENGTH(names); i++) {
        if (!names[i][0] || setupterm(names[i], STDOUT_FILENO, &status) != OK)
            continue;
        bool can_move_cursor = tigetstr("cup") != nullptr;
        ColorDepth depth = get_palette_depth(tigetnum("colors"));
        del_curterm(cur_term);
        if (can_move_cursor)
            return (TerminalDescription){names[i], depth};
    }
    return (TerminalDescription){nullptr, COLORS_NONE};
}

static bool is_locale_utf8()
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", nullptr);
    bool is_utf8 = locale && strcmp(nl_langinfo_l(CODESET, locale), "UTF-8") == 0;
    if (locale)
        freelocale(locale);
    return is_utf8;
}

TerminalCapabilities capabilities_detect()
{
    if (!isatty(STDOUT_FILENO))
        return (TerminalCapabilities){COLORS_NONE, false};
    const char *term = get_variable("TERM");
    const char *colorterm = get_variable("COLORTERM");

    /* The fonts of the Linux console and of DEC's terminals lack the glyphs. */
    bool is_console = strncmp(term, "linux", 5) == 0 ||
                      (strncmp(term, "vt", 2) == 0 && term[2] != 'e') || strcmp(term, "dumb") == 0;
    bool announces_24_bit = strcmp(colorterm, "truecolor") == 0 ||
                            strcmp(colorterm, "24bit") == 0 || strstr(term, "-direct");
    ColorDepth depth =
        announces_24_bit && !is_console ? COLORS_24_BIT : capabilities_find_description().depth;
    return (TerminalCapabilities){get_variable("NO_COLOR")[0] ? COLORS_NONE : depth,
                                  !is_console && is_locale_utf8()};
}

Size capabilities_get_window_size()
{
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) != 0 || !window.ws_col || !window.ws_row)
        return (Size){80, 24};
    return size_clamp((Size){window.ws_col, window.ws_row}, MAX_WINDOW_SIZE);
}
