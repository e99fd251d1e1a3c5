#include "cli/option_groups.h"

#include <string.h>

#include "formats/bundled_maps.h"
#include "map/generator.h"

/* ---- The map and the endpoints ---- */

static const char *get_bundled_map_name(int index)
{
    return BUNDLED_MAPS[index].name;
}

static const char *get_style_name(int index)
{
    return index < STYLE_COUNT ? STYLE_NAMES[index] : nullptr;
}

static bool parse_legend(const Option *, const char *text, void *field, Error *error)
{
    return legend_parse(field, text, error);
}

const Option MAP_OPTIONS[] = {
    {"map", "FILE", "a map file of any kind, or a bundled map's name", option_parse_text,
     OPTION_FIELD(WorldOptions, map_name), .get_choice = get_bundled_map_name,
     .completes_files = true},
    {"mirror", nullptr, "append the map, rotated by 180 degrees, on its right", option_parse_flag,
     OPTION_FIELD(WorldOptions, is_mirrored)},
    {"legend", "LIST", "what the file's tokens mean: 1=rock,S=start, or costs", parse_legend,
     OPTION_FIELD(WorldOptions, legend)},
    {"seed", "N", "the seed of a generated map", option_parse_seed,
     OPTION_FIELD(WorldOptions, seed)},
    {"size", "WxH", "its size (60x30; in the game, the window's)", option_parse_size,
     OPTION_FIELD(WorldOptions, size), .min = 1},
    {"style", "NAME", "landscape (default), islands or maze", option_parse_optional_choice,
     OPTION_FIELD(WorldOptions, style), .get_choice = get_style_name},
    {},
};

const Option ENDPOINT_OPTIONS[] = {
    {"from", "X,Y", "the start: column, then row, from 0", option_parse_point,
     OPTION_FIELD(WorldOptions, start)},
    {"to", "X,Y", "the target", option_parse_point, OPTION_FIELD(WorldOptions, target)},
    {},
};

/* ---- The rules ---- */

static const char *get_preset_name(int index)
{
    return index < PRESET_COUNT ? PRESETS[index].preset_name : nullptr;
}

static const char *get_move_count(int index)
{
    return (const char *[]){"4", "8", nullptr}[index];
}

static const char *get_walker_name(int index)
{
    return index < WALKER_COUNT ? WALKER_NAMES[index] : nullptr;
}

static const char *get_charge_name(int index)
{
    return (const char *[]){"leave", "enter", nullptr}[index];
}

static bool parse_moves(const Option *, const char *text, void *field, Error *error)
{
    return rules_parse_moves(text, field, error);
}

static bool parse_cost_override(const Option *, const char *text, void *field, Error *error)
{
    double *cost_overrides = field;
    const char *equals_sign = strchr(text, '=');
    if (!equals_sign)
        return error_set(error, ERROR_USAGE, "'%.40s' is not TERRAIN=COST, such as water=12", text);
    Terrain terrain = 0;
    Message name = message_format("%.*s", (int)(equals_sign - text), text);
    return terrain_parse_name(name.text, &terrain, error) &&
           terrain_parse_cost(equals_sign + 1, &cost_overrides[terrain], error);
}

const Option RULE_OPTIONS[] = {
    {"preset", "NAME", "the rules of a classic assignment: robot or alligator",
     option_parse_optional_choice, OPTION_FIELD(RuleOptions, preset),
     .get_choice = get_preset_name},
    {"moves", "4|8", "without or with diagonal steps (8; in a maze file, 4)", parse_moves,
     OPTION_FIELD(RuleOptions, moves), .get_choice = get_move_count},
    {"walker", "NAME", "whose costs: robot (default) or alligator", option_parse_optional_choice,
     OPTION_FIELD(RuleOptions, walker), .get_choice = get_walker_name},
    {"cost", "TERRAIN=C", "a cost from 0.01 to 10000, or blocked", parse_cost_override,
     OPTION_FIELD(RuleOptions, cost_overrides)},
    {"charge", "WHEN", "pay to leave (default) or to enter a cell", option_parse_choice,
     OPTION_FIELD(RuleOptions, charge_enter), .get_choice = get_charge_name},
    {"cut-corners", nullptr, "allow diagonal steps past blocked cells", option_parse_flag,
     OPTION_FIELD(RuleOptions, cut_corners)},
    {},
};

const Option NOTATION_OPTIONS[] = {
    {"yx", nullptr, "pairs without labels are row first", option_parse_flag,
     OPTION_FIELD(RuleOptions, is_row_first)},
    {},
};

Assignment rule_options_resolve(const RuleOptions *options, const Rules *map_rules)
{
    Assignment assignment =
        options->preset.is_set ? PRESETS[options->preset.value] : (Assignment){.rules = *map_rules};
    Rules *rules = &assignment.rules;
    if (options->moves)
        rules->moves = options->moves;
    if (options->walker.is_set)
        rules->walker = (WalkerKind)options->walker.value;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
        if (options->cost_overrides[terrain] > 0) {
            rules->cost_overrides[terrain] = options->cost_overrides[terrain];
            assignment.omits_terrain[terrain] = false;
        } else if (rules->cost_overrides[terrain] == 0) {
            rules->cost_overrides[terrain] = map_rules->cost_overrides[terrain];
        }
    }
    rules->charge_enter = options->charge_enter;
    rules->cut_corners = options->cut_corners;
    assignment.notation.is_row_first |= options->is_row_first;
    return assignment;
}

Size world_options_get_size(const WorldOptions *options)
{
    return options->size.width ? options->size
                               : rule_options_resolve(&options->rules, &RULES_DEFAULT).map_size;
}

/* ---- The search ---- */

static const char *get_algorithm_name(int index)
{
    return index < ALGORITHM_COUNT ? ALGORITHMS[index].option : nullptr;
}

static const char *get_heuristic_name(int index)
{
    return index < HEURISTIC_COUNT ? HEURISTICS[index].name : nullptr;
}

static bool parse_weight(const Option *, const char *text, void *field, Error *error)
{
    double *weight = field;
    if (text_parse_double(text, weight) && *weight >= 0 && *weight <= MAX_HEURISTIC_WEIGHT)
        return true;
    return error_set(error, ERROR_USAGE, "'%.40s' is not a number from 0 to %d", text,
                     MAX_HEURISTIC_WEIGHT);
}

const Option SEARCH_OPTIONS[] = {
    {"algo", "NAME", "astar (default), ucs, bfs, greedy or jps", option_parse_choice,
     OPTION_FIELD(SearchConfig, algorithm), .get_choice = get_algorithm_name},
    {"heuristic", "NAME", "euclid, octile, landmarks, manhattan or chebyshev", option_parse_choice,
     OPTION_FIELD(SearchConfig, heuristic), .get_choice = get_heuristic_name},
    {"weight", "W", "multiply A*'s heuristic by this (1)", parse_weight,
     OPTION_FIELD(SearchConfig, weight)},
    {},
};

bool search_options_validate(const SearchConfig *options, Error *error)
{
    if (options->weight == 1 || search_config_uses_weight(*options))
        return true;
    return error_set(error, ERROR_USAGE, "--weight does not apply to --algo %s",
                     ALGORITHMS[options->algorithm].option);
}

void search_options_warn_if_unused(const SearchConfig *options)
{
    const AlgorithmOps *algorithm = &ALGORITHMS[options->algorithm];
    if (options->heuristic != SEARCH_CONFIG_DEFAULT.heuristic && !algorithm->uses_heuristic)
        fprintf(stderr, "bayou: warning: --heuristic has no effect on --algo %s\n",
                algorithm->option);
}
