#include "ui/question.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/label.h"

enum : int { ACTION_DECLINE = ACTION_FIRST_PRIVATE, ACTION_ERASE_LINE };

constexpr int MAX_WIDTH = 56;

typedef struct {
    const char *title;
    Message text;
    Command answer;
    int no_action;
    bool is_displayed;
} Question;

static void push_question(DialogStack *stack, const DialogOps *ops, Question question)
{
    Question *copy = memory_allocate_array(1, sizeof *copy);
    *copy = question;
    dialog_stack_push(stack, ops, copy);
}

/* Returns the row below the text. */
static Rect render_text(Question *question, Canvas *canvas)
{
    int width = min_int(MAX_WIDTH, canvas->width - 4);
    int row_count = label_count_rows(question->text.text, width);
    Rect box = label_draw_box(canvas, (Size){width, row_count + 4}, question->title);
    label_draw_wrapped(canvas, (Point){box.x, box.y + 1}, width, COLOR_STRONG, question->text.text);
    question->is_displayed = true;
    return (Rect){box.x, box.y + row_count + 2, box.width, 1};
}

/* ---- Yes or no ---- */

static void add_confirmation_bindings(const void *state, KeyMap *keymap)
{
    const Question *question = state;
    keymap_add_binding(keymap, (Binding){{'y', 'Y'}, ACTION_ACCEPT, .hint = "yes", .rank = 1});
    keymap_add_binding(keymap, (Binding){{'n', 'N'}, ACTION_DECLINE, .hint = "no", .rank = 2});
    if (question->answer.action == ACTION_QUIT)
        keymap_add_binding(keymap, (Binding){{CODE_INTERRUPT}, .action = ACTION_ACCEPT});
}

static bool handle_confirmation_command(void *state, Command *command)
{
    /*
     * A terminal without bracketed paste delivers a paste as keys, and "try" or "query" must not
     * answer its own question. So a map or a file is lost only after the question was displayed.
     */
    const Question *question = state;
    bool loses_data =
        question->answer.confirmations & (CONFIRMATION_DISCARD | CONFIRMATION_OVERWRITE);
    if (command->action == ACTION_DECLINE)
        *command = (Command){.action = question->no_action};
    else if (command->action == ACTION_ACCEPT && (question->is_displayed || !loses_data))
        *command = question->answer;
    else
        return false;
    return true;
}

static void render_confirmation(void *state, Canvas *canvas)
{
    Rect row = render_text(state, canvas);
    label_draw_centered(canvas, row, row.y, COLOR_TEXT, KEY("y") " yes      " KEY("n") " no");
}

static const DialogOps CONFIRMATION_OPS = {false, add_confirmation_bindings,
                                           handle_confirmation_command, render_confirmation, free};

void question_confirm_command(DialogStack *stack, Command command, Confirmation confirmation,
                              const char *text)
{
    command.confirmations |= confirmation;
    push_question(stack, &CONFIRMATION_OPS,
                  (Question){"Are you sure?", message_format("%s", text), .answer = command});
}

void question_ask_yes_or_no(DialogStack *stack, const char *title, const char *text, int yes_action,
                            int no_action)
{
    push_question(
        stack, &CONFIRMATION_OPS,
        (Question){
            title, message_format("%s", text), {.action = yes_action}, .no_action = no_action});
}

/* ---- A line of text ---- */

static void add_prompt_bindings(const void *, KeyMap *keymap)
{
    static const Binding BINDINGS[] = {
        {{CODE_ENTER}, ACTION_ACCEPT, .hint = "accept", .rank = 1},
        {{CODE_BACKSPACE}, .action = ACTION_UNDO},
        {{CODE_ERASE_LINE}, .action = ACTION_ERASE_LINE},
        {},
    };
    keymap_add_table(keymap, BINDINGS);
}

static bool handle_prompt_command(void *state, Command *command)
{
    Command *answer = &((Question *)state)->answer;
    if (command->action == ACTION_TYPE)
        text_append(answer->text, sizeof answer->text, "%c", command->value);
    else if (command->action == ACTION_UNDO)
        text_erase_last_character(answer->text);
    else if (command->action == ACTION_ERASE_LINE)
        answer->text[0] = '\0';
    if (command->action != ACTION_ACCEPT)
        return false;
    *command = *answer;
    return true;
}

static void render_prompt(void *state, Canvas *canvas)
{
    Question *question = state;
    Rect row = render_text(question, canvas);
    canvas_fill_rect(canvas, row, COLOR_SELECTION);
    canvas_set_clip(canvas, row);
    int overflow = max_int(label_get_width(question->answer.text) + 1 - row.width, 0);
    label_draw(canvas, row.x - overflow, row.y, COLOR_STRONG, "%s_", question->answer.text);
}

void question_prompt_for_text(DialogStack *stack, const char *title, const char *text,
                              Command command)
{
    static const DialogOps OPS = {false, add_prompt_bindings, handle_prompt_command, render_prompt,
                                  free};
    push_question(stack, &OPS, (Question){title, message_format("%s", text), .answer = command});
}
