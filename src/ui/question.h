/* Dialogs that ask for a yes or no, or for a line of text. */
#ifndef BAYOU_UI_QUESTION_H
#define BAYOU_UI_QUESTION_H

#include "ui/dialog.h"

/* On yes, `command` is issued again with `confirmation` set. */
void question_confirm_command(DialogStack *stack, Command command, Confirmation confirmation,
                              const char *text);

/* Esc issues neither action. */
void question_ask_yes_or_no(DialogStack *stack, const char *title, const char *text, int yes_action,
                            int no_action);

/* Enter issues `command`, with the edited text. Its `text` is the initial one. */
void question_prompt_for_text(DialogStack *stack, const char *title, const char *text,
                              Command command);

#endif
