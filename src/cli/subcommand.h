/*
 * A command is one declarative entry, defined in its own file together with its options. To add a
 * command, define its entry, declare it here and list it in SUBCOMMANDS.
 */
#ifndef BAYOU_CLI_SUBCOMMAND_H
#define BAYOU_CLI_SUBCOMMAND_H

#include "cli/option.h"

/* A parsed command line. */
typedef struct {
    const char *program; /* argv[0] */
    void *options;       /* the command's own options structure */
    char **operands;     /* the arguments that are not options; null-terminated */
    int operand_count;
    int leading_operand_count; /* those before "--" */
    bool requests_help;
} Invocation;

typedef struct {
    const Option *options;
    size_t offset; /* of the table's structure within the command's options structure */
} OptionGroup;

constexpr int SUBCOMMAND_MAX_GROUPS = 6;

typedef struct {
    const char *name, *usage, *summary, *examples;
    OptionGroup groups[SUBCOMMAND_MAX_GROUPS];
    const void *default_options; /* this and `options_size` are set by SUBCOMMAND_DEFAULTS */
    size_t options_size;
    int max_operand_count;

    /* The error's code decides the exit status. An empty message is not printed. */
    bool (*run)(const Invocation *invocation, Error *error);
} Subcommand;

#define SUBCOMMAND_DEFAULTS(options) .default_options = &(options), .options_size = sizeof(options)

extern const Subcommand PLAY_SUBCOMMAND, PLAN_SUBCOMMAND, GEN_SUBCOMMAND, BATCH_SUBCOMMAND,
    CHECK_SUBCOMMAND, GRADE_SUBCOMMAND, RACE_SUBCOMMAND, CHASE_SUBCOMMAND, RUSH_SUBCOMMAND,
    SCORES_SUBCOMMAND, SERVE_SUBCOMMAND, VISIT_SUBCOMMAND;

/* Null-terminated, in the order of the help. The first is the default. */
extern const Subcommand *const SUBCOMMANDS[];

/* Returns nullptr if no command has this name. */
const Subcommand *subcommand_find(const char *name);

/* Returns the option at `index` across all groups, or nullptr. `group_offset` may be nullptr. */
const Option *subcommand_get_option(const Subcommand *command, int index, size_t *group_offset);

/* Parses argv[1] onward. Call invocation_free() whether or not this succeeds. */
[[nodiscard]] bool subcommand_parse_arguments(const Subcommand *command, int argc, char **argv,
                                              Invocation *invocation, Error *error);
void invocation_free(Invocation *invocation);

#endif
