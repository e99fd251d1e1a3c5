#include "terminal/terminal.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#include "terminal/capabilities.h"

/* Mouse presses, drags, decimal mouse reports, and bracketed paste. */
static const char ENABLE_REPORTS[] = "\033[?1000h\033[?1002h\033[?1006h\033[?2004h";
static const char DISABLE_REPORTS[] = "\033[?2004l\033[?1006l\033[?1002l\033[?1000l";

static const char DIRECT_COLOR_NAME[] = "bayou-direct";
static const char DIRECT_COLOR_DESCRIPTION[] = {
#embed "direct_color.b64" suffix(, '\0')
};

static void write_sequence(const char *sequence)
{
    fputs(sequence, stdout);
    fflush(stdout);
}

void terminal_restore()
{
    if (isendwin())
        return;
    write_sequence(DISABLE_REPORTS);
    endwin();
}

void terminal_reset(Terminal *terminal)
{
    reset_prog_mode();
    write_sequence(ENABLE_REPORTS);
    terminal->size = capabilities_get_window_size();
    resize_term(terminal->size.height, terminal->size.width);
    clearok(curscr, true);
    canvas_free(&terminal->displayed);
}

static bool start_curses(Terminal *terminal, TerminalDescription description)
{
    if (!newterm(description.name, stdout, stdin))
        return false;
    terminal->max_depth = description.depth;
    raw();
    noecho();
    nonl();
    curs_set(0);
    leaveok(stdscr, true);
    typeahead(-1);
    def_prog_mode();
    terminal_reset(terminal);
    return true;
}

/* ncurses reads this description from the environment, so it also works inside the sandbox. */
static bool start_direct_color(Terminal *terminal)
{
    setenv("TERMINFO", DIRECT_COLOR_DESCRIPTION, true);
    return start_curses(terminal, (TerminalDescription){DIRECT_COLOR_NAME, COLORS_24_BIT});
}

bool terminal_open(Terminal *terminal, ColorDepth depth, Error *error)
{
    *terminal = (Terminal){};
    TerminalDescription description = capabilities_find_description();

    /* A fatal message stays in the buffer until exit() has restored the terminal. */
    setvbuf(stderr, nullptr, _IOFBF, BUFSIZ);
    if (description.name && description.depth <= depth ? !start_curses(terminal, description)
                                                       : !start_direct_color(terminal))
        return error_set(error, ERROR_SYSTEM, "ncurses cannot initialize the terminal");
    atexit(terminal_restore);
    return true;
}

void terminal_close(Terminal *terminal)
{
    terminal_restore();
    canvas_free(&terminal->displayed);
}

static int get_curses_color(Color color, ColorDepth depth)
{
    constexpr int PALETTE_SIZE = 256;
    if (depth != COLORS_24_BIT)
        return color_get_palette_index(color, depth) % (depth == COLORS_8 ? 8 : PALETTE_SIZE);
    int rgb = (int)(color & 0xffffff);
    return rgb < PALETTE_SIZE ? rgb + PALETTE_SIZE : rgb; /* 1 more green avoids a palette index */
}

/* Returns the cell's color pair. */
static int write_cell(ScreenCell cell, ColorDepth depth, Point position)
{
    attr_t attributes = cell.attributes & ATTRIBUTE_BOLD ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (depth == COLORS_NONE) {
        attributes |= (cell.attributes & ATTRIBUTE_DIM ? A_DIM : 0) |
                      (cell.attributes & ATTRIBUTE_REVERSE ? A_REVERSE : 0);
    } else {
        pair = max_int(alloc_pair(get_curses_color(cell.foreground, depth),
                                  get_curses_color(cell.background, depth)),
                       0);
        if (depth == COLORS_8 && color_get_palette_index(cell.foreground, depth) >= 8)
            attributes |= A_BOLD;
    }
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell.character, 0}, attributes, (short)pair, nullptr);
    mvadd_wchnstr(position.y, position.x, &character, 1);
    return pair;
}

/* Returns the largest color pair that it used, or -1 if no cell changed. */
static int write_changed_cells(Canvas *displayed, const Canvas *canvas)
{
    int max_pair = -1;
    ScreenCell previous = {.foreground = COLOR_TEXT};
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        ScreenCell cell = canvas->cells[i];
        if (memcmp(&cell, &displayed->cells[i], sizeof cell) == 0)
            continue;
        displayed->cells[i] = cell;

        /* A space shows no foreground, so keeping the previous one saves an escape sequence. */
        if (cell.character == L' ')
            cell = (ScreenCell){L' ', previous.foreground, cell.background, cell.attributes};
        if (cell.character)
            max_pair = max_int(max_pair, write_cell(cell, canvas->capabilities.depth,
                                                    (Point){i % canvas->width, i / canvas->width}));
        previous = cell;
    }
    return max_pair;
}

static void invalidate_cells(Canvas *displayed, const Canvas *canvas)
{
    canvas_reset(displayed, (Size){canvas->width, canvas->height}, canvas->capabilities);
    memset(displayed->cells, 0xff,
           (size_t)canvas->width * (size_t)canvas->height * sizeof(ScreenCell));
}

void terminal_display(Terminal *terminal, const Canvas *canvas)
{
    Canvas *displayed = &terminal->displayed;
    ColorDepth depth = canvas->capabilities.depth;
    if (depth < terminal->max_depth) {
        terminal_restore();
        start_direct_color(terminal);
    }
    if (!displayed->cells || displayed->capabilities.depth != depth) {
        if (depth != COLORS_NONE) {
            start_color();
            use_default_colors(); /* pair 0 then sets no color, if color is turned off later */
        }
        invalidate_cells(displayed, canvas);
    }
    int max_pair = write_changed_cells(displayed, canvas);

    /* Once its table is full, ncurses redefines pairs that are still on the screen. */
    if (depth != COLORS_NONE && max_pair >= min_int(COLOR_PAIRS, INT16_MAX) - 1) {
        reset_color_pairs();
        invalidate_cells(displayed, canvas);
        write_changed_cells(displayed, canvas);
    }
    if (max_pair >= 0)
        refresh();
}
