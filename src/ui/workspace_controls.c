#include "ui/workspace_controls.h"

#include <string.h>

void workspace_controls_add_search_bindings(KeyMap *keymap, bool has_hints)
{
    static const char HINTED_KEYS[] = "ua";
    for (Algorithm algorithm = 0; algorithm < ALGORITHM_COUNT; algorithm++) {
        const AlgorithmOps *ops = &ALGORITHMS[algorithm];
        const char *hinted_key = has_hints ? strchr(HINTED_KEYS, ops->key) : nullptr;
        keymap_add_binding(keymap,
                           (Binding){{ops->key},
                                     ACTION_SELECT_ALGORITHM,
                                     algorithm,
                                     ops->help,
                                     hinted_key ? ops->name : nullptr,
                                     .rank = hinted_key ? 2 + (int)(hinted_key - HINTED_KEYS) : 0});
    }
    keymap_add_binding(keymap, (Binding){{'y'}, ACTION_NEXT_HEURISTIC, .help = "next heuristic"});
    keymap_add_binding(keymap, (Binding){{'x'}, ACTION_NEXT_WEIGHT, .help = "next weight for h"});
}

void workspace_controls_add_map_bindings(KeyMap *keymap, bool has_hints)
{
    static const Binding BINDINGS[] = {
        {{'d'}, ACTION_TOGGLE_DIAGONALS, .help = "diagonals: 8 or 4 moves"},
        {{'W'}, ACTION_TOGGLE_WATER, .help = "block or unblock water"},
        {{'o'}, ACTION_NEXT_OVERLAY, .help = "overlay: cost, order, parents"},
        {{'z'}, ACTION_ZOOM, .help = "next zoom"},
        {},
    };
    keymap_add_binding(keymap, (Binding){{'w'},
                                         ACTION_SWAP_WALKER,
                                         .help = "robot or alligator",
                                         .hint = has_hints ? "walker" : nullptr,
                                         .rank = 21});
    keymap_add_table(keymap, BINDINGS);
}

static void select_next_overlay(SceneContext *context)
{
    static const char *const DESCRIPTIONS[OVERLAY_COUNT] = {
        [OVERLAY_NONE] = "The overlay is off.",
        [OVERLAY_COST] = "Cost from the start, g: pale is low, and dark is high.",
        [OVERLAY_ORDER] = "Order of expansion: pale is early, and dark is late.",
        [OVERLAY_PARENTS] = "Each arrow points to the cell's parent.",
    };
    Workspace *workspace = &context->workspace;
    workspace->overlay = (Overlay)((workspace->overlay + 1) % OVERLAY_COUNT);
    scene_set_status(context, "%s", DESCRIPTIONS[workspace->overlay]);
}

static void select_next_weight(SceneContext *context, SearchConfig *config)
{
    static const double WEIGHTS[] = {1, 1.5, 2, 3, 5};
    double next_weight = WEIGHTS[0];
    for (int i = ARRAY_LENGTH(WEIGHTS) - 1; i >= 0 && WEIGHTS[i] > config->weight; i--)
        next_weight = WEIGHTS[i];
    config->weight = next_weight;
    if (!search_config_uses_weight(*config))
        config->algorithm = SEARCH_CONFIG_DEFAULT.algorithm;
    scene_set_status(context, "%s multiplies its heuristic by %g%s.",
                     ALGORITHMS[config->algorithm].name, next_weight,
                     next_weight > 1 ? ": less work, but it can miss" : "");
}

static void select_next_heuristic(SceneContext *context, SearchConfig *config)
{
    config->heuristic = (Heuristic)((config->heuristic + 1) % HEURISTIC_COUNT);
    if (!ALGORITHMS[config->algorithm].uses_heuristic)
        config->algorithm = SEARCH_CONFIG_DEFAULT.algorithm;
    SearchConfig unweighted = {SEARCH_CONFIG_DEFAULT.algorithm, config->heuristic, 1};
    bool is_admissible = search_config_is_optimal(unweighted, &context->workspace.world.rules);
    scene_set_status(context, "The heuristic is %s%s.", HEURISTICS[config->heuristic].name,
                     is_admissible ? "" : ", which can overestimate");
}

static void toggle_water(SceneContext *context)
{
    Workspace *workspace = &context->workspace;
    double *cost = &workspace->world.rules.cost_overrides[TERRAIN_WATER];
    bool was_blocked = *cost == COST_BLOCKED;
    if (!was_blocked)
        workspace->unblocked_water_cost = *cost;
    *cost = was_blocked ? workspace->unblocked_water_cost : COST_BLOCKED;
    scene_set_status(context, was_blocked ? "Water can be crossed." : "Water is blocked.");
}

static bool change_rules(SceneContext *context, int action)
{
    Rules *rules = &context->workspace.world.rules;
    if (action == ACTION_SWAP_WALKER) {
        rules->walker = (WalkerKind)((rules->walker + 1) % WALKER_COUNT);
        scene_set_status(context, "The %s walks, at its own costs.", WALKER_NAMES[rules->walker]);
    } else if (action == ACTION_TOGGLE_DIAGONALS) {
        rules->moves = rules->moves == 8 ? 4 : 8;
        scene_set_status(context,
                         rules->moves == 8 ? "8 moves: diagonals too." : "4 moves: no diagonals.");
    } else if (action == ACTION_TOGGLE_WATER) {
        toggle_water(context);
    } else {
        return false;
    }
    workspace_update_rules(&context->workspace);
    return true;
}

bool workspace_controls_apply_command(SceneContext *context, SearchConfig *config,
                                      const Command *command)
{
    switch (command->action) {
    case ACTION_NEXT_OVERLAY:
        select_next_overlay(context);
        return false;
    case ACTION_SELECT_ALGORITHM:
        config->algorithm = (Algorithm)command->value;
        return true;
    case ACTION_NEXT_HEURISTIC:
        select_next_heuristic(context, config);
        return true;
    case ACTION_NEXT_WEIGHT:
        select_next_weight(context, config);
        return true;
    default:
        return change_rules(context, command->action);
    }
}
