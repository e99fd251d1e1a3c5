#include "app/bindings.h"

#include "app/scene_registry.h"
#include "ui/lessons.h"

constexpr int RANK_LESSON = 0;
constexpr int RANK_GAME_ENTRY = 10;
constexpr int RANK_NEW_MAP = 20;
constexpr int RANK_OTHER_ENTRY = 30;
constexpr int RANK_PRESENT = 40;

static void add_lesson_bindings(KeyMap *keymap, int lesson_index)
{
    bool is_last = lesson_index + 1 == LESSON_COUNT;
    const char *help = is_last ? "end the tour" : "next lesson";
    keymap_add_binding(keymap, (Binding){{'n'},
                                         is_last ? ACTION_END_TOUR : ACTION_OPEN_LESSON,
                                         lesson_index + 1,
                                         help,
                                         help,
                                         .rank = RANK_LESSON});
    keymap_add_binding(keymap, (Binding){{'N'},
                                         ACTION_OPEN_LESSON,
                                         max_int(lesson_index - 1, 0),
                                         .help = "previous lesson"});
}

static void add_workspace_bindings(KeyMap *keymap, bool has_hints)
{
    RegistryEntry item;
    for (int i = 0; (item = scene_registry_get_entry(i)).scene; i++) {
        const SceneEntry *entry = item.entry;
        if (entry->code != CODE_NONE)
            keymap_add_binding(
                keymap,
                (Binding){{entry->code},
                          ACTION_OPEN_SCENE,
                          i,
                          entry->label,
                          has_hints ? entry->hint : nullptr,
                          .rank = entry->group == MENU_PLAY ? RANK_GAME_ENTRY : RANK_OTHER_ENTRY});
    }
    keymap_add_binding(keymap, (Binding){{'r'},
                                         ACTION_NEW_MAP,
                                         0,
                                         "new map",
                                         has_hints ? "new map" : nullptr,
                                         .rank = RANK_NEW_MAP});
    keymap_add_binding(keymap, (Binding){{'t'},
                                         ACTION_OPEN_LESSON,
                                         0,
                                         "take the tour",
                                         has_hints ? "tour" : nullptr,
                                         .rank = RANK_OTHER_ENTRY - 1});
    keymap_add_binding(keymap,
                       (Binding){{'R'}, ACTION_NEXT_STYLE, .help = "landscape, islands or maze"});
    keymap_add_binding(keymap, (Binding){{'M'}, ACTION_OPEN_MAP_PICKER, .help = "open a map"});
}

static void add_hub_bindings(KeyMap *keymap, const HubClient *hub)
{
    bool is_watching = hub->request.presenter_id != 0;
    bool has_unwatched_presenter = hub->status.presenter_count > is_watching;
    const char *watch_hint = is_watching ? "watch another" : "watch";
    keymap_add_binding(keymap, (Binding){{'v'},
                                         ACTION_WATCH,
                                         .help = "watch someone who presents",
                                         .hint = has_unwatched_presenter ? watch_hint : nullptr,
                                         .rank = RANK_ESSENTIAL});
    if (hub->request.is_presenting)
        keymap_add_binding(keymap, (Binding){{'P'},
                                             ACTION_TOGGLE_PRESENTING,
                                             .help = "stop presenting",
                                             .hint = "stop",
                                             .rank = RANK_ESSENTIAL});
    else
        keymap_add_binding(keymap, (Binding){{'P'},
                                             ACTION_TOGGLE_PRESENTING,
                                             .help = "present to the others",
                                             .hint = is_watching ? nullptr : "present",
                                             .rank = RANK_PRESENT});
}

KeyMap bindings_get_scene_keymap(const Scene *scene, const SceneContext *context)
{
    static const Binding GLOBAL_BINDINGS[] = {
        {{CODE_ESCAPE}, ACTION_BACK, .help = "leave", .hint = "leave", .rank = RANK_ESSENTIAL},
        {{'m'}, ACTION_OPEN_MENU, .help = "menu", .hint = "menu", .rank = RANK_ESSENTIAL},
        {{'?'}, ACTION_OPEN_HELP, .help = "help", .hint = "help", .rank = RANK_ESSENTIAL},
        {{'q'}, ACTION_QUIT, .help = "quit", .hint = "quit", .rank = RANK_ESSENTIAL},
        {{CODE_INTERRUPT}, .action = ACTION_QUIT},
        {},
    };
    KeyMap keymap = {};
    if (scene->ops->uses_workspace && context->workspace.lesson_index != NO_LESSON)
        add_lesson_bindings(&keymap, context->workspace.lesson_index);
    scene->ops->add_bindings(scene->state, &keymap);
    if (scene->ops->uses_workspace)
        add_workspace_bindings(&keymap, scene->ops == DEFAULT_SCENE);
    if (context->hub.is_connected)
        add_hub_bindings(&keymap, &context->hub);
    keymap_add_table(&keymap, GLOBAL_BINDINGS);
    return keymap;
}

KeyMap bindings_get_dialog_keymap(const Dialog *dialog)
{
    KeyMap keymap = {};
    dialog->ops->add_bindings(dialog->state, &keymap);
    keymap_add_binding(
        &keymap, (Binding){{CODE_ESCAPE}, ACTION_BACK, .hint = "close", .rank = RANK_ESSENTIAL});
    keymap_add_binding(&keymap, (Binding){{CODE_INTERRUPT}, .action = ACTION_QUIT});
    return keymap;
}
