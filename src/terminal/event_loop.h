/* Runs the game on the terminal: waits for keys, the hub, signals and the clock, and draws. */
#ifndef BAYOU_TERMINAL_EVENT_LOOP_H
#define BAYOU_TERMINAL_EVENT_LOOP_H

#include "app/app.h"
#include "terminal/terminal.h"

/* Call before terminal_open(), so that no signal can leave the terminal half initialized. */
void event_loop_catch_signals();

/* Returns the signal that ended the game, or 0 if the player quit. */
int event_loop_run(App *app, Terminal *terminal);

/* Runs tasks in the frame that began at `start_time_ms`, and draws. Returns whether any remain. */
bool event_loop_draw_frame(App *app, Canvas *canvas, Terminal *terminal, int64_t start_time_ms);

/* Terminates the process with the signal, so that the shell learns what ended the game. */
void event_loop_raise_signal(int signal_number);

#endif
