#include "scenes/editor/save.h"

#include <string.h>

#include "ui/question.h"

static void show_prompt(SceneContext *context, int save_action, const char *path, const char *text)
{
    Command command = {.action = save_action};
    text_format(command.text, sizeof command.text, "%s", path);
    question_prompt_for_text(&context->dialogs, "Save the map", text, command);
}

void editor_prompt_for_path(SceneContext *context, int save_action)
{
    if (context->platform.save_map)
        show_prompt(context, save_action, context->workspace.saved_path, "Save the map as:");
    else
        scene_set_status(context, "Visitors cannot save files on this server.");
}

/* Returns the options for the rules that a text map does not store. */
static Message format_unstored_options(const Rules *rules)
{
    Message options = message_format("%s%s", rules->charge_enter ? " --charge enter" : "",
                                     rules->cut_corners ? " --cut-corners" : "");
    if (rules->walker != RULES_DEFAULT.walker)
        message_append(&options, " --walker %s", WALKER_NAMES[rules->walker]);
    return options;
}

void editor_save_map(SceneContext *context, const Command *command)
{
    const PlatformOps *platform = &context->platform;
    Workspace *workspace = &context->workspace;
    const char *path = command->text;
    Error error;
    if (!path[0] || strcmp(path, "-") == 0) {
        show_prompt(context, command->action, "", "A file needs a name. Save the map as:");
    } else if (!(command->confirmations & CONFIRMATION_OVERWRITE) &&
               platform->file_exists(platform->context, path)) {
        question_confirm_command(&context->dialogs, *command, CONFIRMATION_OVERWRITE,
                                 message_format("%s exists. Overwrite it?", path).text);
    } else if (!platform->save_map(platform->context, &workspace->world, path, &error)) {
        show_prompt(context, command->action, path,
                    message_format("Not saved: %s. Save the map as:", error.message).text);
    } else {
        edit_history_mark_saved(&workspace->history);
        text_format(workspace->saved_path, sizeof workspace->saved_path, "%s", path);
        Message options = format_unstored_options(&workspace->world.rules);
        scene_set_status(context, "Saved as %s.%s%s", path,
                         options.text[0] ? " For these costs, open it with" : "", options.text);
    }
}
