/* Shows a canvas on the real terminal through ncurses, and restores the terminal afterwards. */
#ifndef BAYOU_TERMINAL_TERMINAL_H
#define BAYOU_TERMINAL_TERMINAL_H

#include "render/canvas.h"

typedef struct {
    Size size;
    ColorDepth max_depth; /* of the terminfo entry in use */
    Canvas displayed;     /* what ncurses has, so that it is given only the changes */
} Terminal;

/* Takes over standard input and output. The terminal is restored however the program exits. */
[[nodiscard]] bool terminal_open(Terminal *terminal, ColorDepth depth, Error *error);
void terminal_close(Terminal *terminal);

/* Gives the terminal back to the shell. */
void terminal_restore();

/* Takes the terminal again if necessary, reads its size, and repaints it at the next frame. */
void terminal_reset(Terminal *terminal);

/* `canvas` must have the terminal's size. It may have any color depth. */
void terminal_display(Terminal *terminal, const Canvas *canvas);

#endif
