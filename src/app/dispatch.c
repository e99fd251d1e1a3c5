#include "app/dispatch.h"

#include <ctype.h>

#include "app/bindings.h"
#include "app/help.h"
#include "app/map_picker.h"
#include "app/menu.h"
#include "app/presenting.h"
#include "app/scene_registry.h"
#include "render/label.h"
#include "ui/question.h"

/* Opens a question instead of losing a game or a map's changes, and returns whether it did. */
static bool request_confirmation(App *app, const Command *command)
{
    SceneContext *context = &app->context;
    bool discards_map = command->action == ACTION_QUIT || command_replaces_map(command);
    bool closes_all_scenes = discards_map || command->action == ACTION_OPEN_SCENE;
    const char *warning = scene_stack_get_leave_warning(
        &app->scenes, closes_all_scenes ? app->scenes.count : command->action == ACTION_BACK);
    if (warning && !(command->confirmations & CONFIRMATION_LEAVE)) {
        question_confirm_command(&context->dialogs, *command, CONFIRMATION_LEAVE, warning);
        return true;
    }
    if (!discards_map || command->confirmations & CONFIRMATION_DISCARD ||
        !edit_history_has_unsaved_changes(&context->workspace.history))
        return false;
    Message text = message_format(
        "The map has changes that are not saved. Lose them?%s",
        context->platform.save_map ? " (To keep them, press " KEY("S") " in the editor.)" : "");
    question_confirm_command(&context->dialogs, *command, CONFIRMATION_DISCARD, text.text);
    return true;
}

static void open_registry_entry(SceneContext *context, int index)
{
    RegistryEntry item = scene_registry_get_entry(index);
    context->transition =
        (Transition){TRANSITION_REPLACE,
                     item.scene->name,
                     {.variant = item.entry->variant, .is_daily = item.entry->is_daily}};
}

static void execute_application_command(App *app, const Command *command)
{
    SceneContext *context = &app->context;
    KeyMap keymap = bindings_get_scene_keymap(scene_stack_get_top(&app->scenes), context);
    switch (command->action) {
    case ACTION_QUIT:
        app->has_quit = true;
        break;
    case ACTION_BACK:
        context->transition.kind = TRANSITION_POP;
        break;
    case ACTION_OPEN_SCENE:
        open_registry_entry(context, command->value);
        break;
    case ACTION_OPEN_HELP:
        help_open(&context->dialogs, &keymap);
        break;
    case ACTION_OPEN_MENU:
        menu_open(context, &keymap);
        break;
    case ACTION_OPEN_MAP_PICKER:
        map_picker_open(context);
        break;
    case ACTION_PROMPT_SEED:
        question_prompt_for_text(&context->dialogs, "Open a seed",
                                 "The seed of the map:", (Command){.action = ACTION_OPEN_SEED});
        break;
    case ACTION_DELETE_UNSAVED_MAP:
        context->platform.delete_unsaved_map(context->platform.context);
        break;
    case ACTION_TOGGLE_PRESENTING:
        presenting_toggle(app);
        break;
    case ACTION_WATCH:
        presenting_watch(app, (uint32_t)command->value);
        break;
    case ACTION_END_TOUR:
        context->workspace.lesson_index = NO_LESSON;
        context->transition = (Transition){TRANSITION_REPLACE, .scene_name = DEFAULT_SCENE->name};
        scene_set_status(context, "That was the tour. Press " KEY("r") " for a new map, or " KEY(
                                      "m") " for more.");
        break;
    default:
        if (command_replaces_map(command))
            map_loader_execute_command(&app->map_loader, command);
    }
}

static bool send_to_scene(App *app, const Command *command)
{
    const Scene *scene = scene_stack_get_top(&app->scenes);
    return scene->ops->handle_command(scene->state, command);
}

/* Esc cancels a map that is being generated. Any other command waits for it. */
static Command interrupt_generation(App *app, Command command)
{
    if (command.action != ACTION_BACK && command.action != ACTION_QUIT) {
        map_loader_run_tasks(&app->map_loader, SIZE_MAX);
        return command;
    }
    map_loader_free(&app->map_loader);
    scene_set_status(&app->context, "The new map is cancelled.");
    return command.action == ACTION_QUIT ? command : (Command){};
}

void app_execute_command(App *app, Command command)
{
    SceneContext *context = &app->context;
    context->status_message = (Message){};
    if (map_loader_is_generating(&app->map_loader))
        command = interrupt_generation(app, command);

    bool had_focus = context->dialogs.count == 0;
    if (command.action == ACTION_QUIT)
        dialog_stack_clear(&context->dialogs);
    else if (!had_focus)
        dialog_stack_handle_command(&context->dialogs, &command);

    if (command.action != ACTION_NONE && !request_confirmation(app, &command) &&
        !send_to_scene(app, &command))
        execute_application_command(app, &command);
    scene_stack_apply_transition(&app->scenes, context);
    if (had_focus && context->dialogs.count > 0)
        send_to_scene(app, &(Command){.action = ACTION_LOSE_FOCUS});
}

static bool is_text_byte(int code)
{
    return code >= ' ' && code <= UINT8_MAX && code != CODE_BACKSPACE;
}

static void explain_unbound_key(SceneContext *context, const KeyMap *keymap, Key key)
{
    if (key.is_pasted)
        scene_set_status(context, "Pasted text is ignored here.");
    else if (key.code > CODE_BACKSPACE)
        scene_set_status(context, "The keys are Latin letters: switch your keyboard layout.");
    else if (isupper(key.code) && keymap_find_code(keymap, tolower(key.code)))
        scene_set_status(context,
                         KEY("%c") " does nothing here, but " KEY("%c") " does. Is Caps Lock on?",
                         key.code, tolower(key.code));
    else if (key.code != ' ')
        scene_set_status(context, KEY("%c") " does nothing here. " KEY("?") " lists the keys.",
                         key.code);
}

/* Returns whether `keymap` binds the key. */
static bool execute_binding(App *app, const KeyMap *keymap, Key key)
{
    const Binding *binding = key.is_pasted ? nullptr : keymap_find_code(keymap, key.code);
    if (binding)
        app_execute_command(app,
                            (Command){binding->action, binding->value, .position = key.position});
    return binding;
}

void app_handle_key(App *app, Key key)
{
    SceneContext *context = &app->context;
    if (!context->is_remote)
        app->scenery_remaining_ms = APP_SCENERY_DURATION_MS;

    KeyMap keymap = bindings_get_scene_keymap(scene_stack_get_top(&app->scenes), context);
    const Dialog *dialog = dialog_stack_get_top(&context->dialogs);
    if (!dialog) {
        if (!execute_binding(app, &keymap, key) && is_text_byte(key.code))
            explain_unbound_key(context, &keymap, key);
        return;
    }
    KeyMap dialog_keymap = bindings_get_dialog_keymap(dialog);
    if (execute_binding(app, &dialog_keymap, key) || !is_text_byte(key.code))
        return;
    if (!dialog->ops->forwards_keys) {
        app_execute_command(app, (Command){ACTION_TYPE, .value = key.code});
    } else if (!key.is_pasted && keymap_find_code(&keymap, key.code)) {
        dialog_stack_pop(&context->dialogs);
        execute_binding(app, &keymap, key);
    }
}
