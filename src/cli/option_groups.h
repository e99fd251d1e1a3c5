/* The option tables that several commands share. A field that no option has set is zero. */
#ifndef BAYOU_CLI_OPTION_GROUPS_H
#define BAYOU_CLI_OPTION_GROUPS_H

#include "cli/option.h"
#include "formats/map_file.h"
#include "grader/assignment.h"
#include "planning/algorithm.h"

typedef struct {
    OptionalInteger preset, walker;
    int moves;
    double cost_overrides[TERRAIN_COUNT];
    bool charge_enter, cut_corners, is_row_first;
} RuleOptions;

typedef struct {
    const char *map_name;
    bool is_mirrored;
    Legend legend;
    OptionalInteger seed, style;
    Size size;

    RuleOptions rules;
    OptionalPoint start, target;
} WorldOptions;

/* Each with the structure that holds its fields. */
extern const Option MAP_OPTIONS[];      /* WorldOptions */
extern const Option ENDPOINT_OPTIONS[]; /* WorldOptions */
extern const Option RULE_OPTIONS[];     /* RuleOptions */
extern const Option NOTATION_OPTIONS[]; /* RuleOptions */
extern const Option SEARCH_OPTIONS[];   /* SearchConfig, from SEARCH_CONFIG_DEFAULT */

/* An option overrides the preset, and the preset overrides `map_rules`. */
Assignment rule_options_resolve(const RuleOptions *options, const Rules *map_rules);

/* Returns the size of a generated map that --size or the preset sets, or zero. */
Size world_options_get_size(const WorldOptions *options);

/* Fails if the options contradict each other. */
[[nodiscard]] bool search_options_validate(const SearchConfig *options, Error *error);

/* For a command that runs one search. In the game, the algorithm can change later. */
void search_options_warn_if_unused(const SearchConfig *options);

#endif
