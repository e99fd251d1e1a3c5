#include "cli/subcommand.h"

#include <assert.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

const Subcommand *const SUBCOMMANDS[] = {
    &PLAY_SUBCOMMAND,  &PLAN_SUBCOMMAND,  &GEN_SUBCOMMAND,   &BATCH_SUBCOMMAND, &CHECK_SUBCOMMAND,
    &GRADE_SUBCOMMAND, &RACE_SUBCOMMAND,  &CHASE_SUBCOMMAND, &RUSH_SUBCOMMAND,  &SCORES_SUBCOMMAND,
    &SERVE_SUBCOMMAND, &VISIT_SUBCOMMAND, nullptr,
};

constexpr int MAX_OPTION_COUNT = 48;
constexpr int OPERAND_CODE = 1; /* what getopt_long() returns for an operand */

typedef struct {
    struct option long_options[MAX_OPTION_COUNT + 2];
    char short_options[2 * MAX_OPTION_COUNT + 4];
} GetoptTables;

const Subcommand *subcommand_find(const char *name)
{
    const Subcommand *const *command = SUBCOMMANDS;
    while (*command && strcmp((*command)->name, name) != 0)
        command++;
    return *command;
}

const Option *subcommand_get_option(const Subcommand *command, int index, size_t *group_offset)
{
    for (int i = 0; i < SUBCOMMAND_MAX_GROUPS && command->groups[i].options; i++) {
        if (group_offset)
            *group_offset = command->groups[i].offset;
        for (const Option *option = command->groups[i].options; option->name; option++)
            if (index-- == 0)
                return option;
    }
    return nullptr;
}

static GetoptTables make_getopt_tables(const Subcommand *command)
{
    /* "-" returns operands in order, and ":" suppresses getopt's own messages. */
    GetoptTables tables = {{{"help", no_argument, nullptr, 'h'}}, "-:h"};
    const Option *option = nullptr;
    for (int i = 0; (option = subcommand_get_option(command, i, nullptr)); i++) {
        assert(i < MAX_OPTION_COUNT);
        tables.long_options[i + 1] = (struct option){
            .name = option->name, .has_arg = option->value_name ? required_argument : no_argument};
        if (option->short_name)
            text_append(tables.short_options, sizeof tables.short_options, "%c%s",
                        option->short_name, option->value_name ? ":" : "");
    }
    return tables;
}

/*
 * Finds the option that `word` spells in full. getopt_long() also accepts an abbreviation, but a
 * script that used one would break when a later option made it ambiguous.
 */
static const Option *find_option(const Subcommand *command, const char *word, size_t *group_offset)
{
    size_t length = strcspn(word, "=");
    const Option *option = nullptr;
    for (int i = 0; (option = subcommand_get_option(command, i, group_offset)); i++) {
        bool is_long_match =
            strlen(option->name) + 2 == length && strncmp(word + 2, option->name, length - 2) == 0;
        if (word[1] == '-' ? is_long_match : word[1] == option->short_name)
            break;
    }
    return option;
}

static bool report_unknown_option(const char *word, Error *error)
{
    bool is_known_elsewhere = false;
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++)
        is_known_elsewhere |= find_option(*command, word, nullptr) != nullptr;
    return error_set(error, ERROR_USAGE, "%.*s is not an option%s; see --help",
                     (int)min_size(strcspn(word, "="), 60), word,
                     is_known_elsewhere ? " of this command" : "");
}

/* `value` is what getopt_long() took as the value of `word`, or nullptr. */
static bool store_option(const Subcommand *command, const char *word, const char *value,
                         Invocation *invocation, Error *error)
{
    size_t group_offset = 0;
    const Option *option = find_option(command, word, &group_offset);
    if (!option)
        return report_unknown_option(word, error);
    bool has_equals_sign = strchr(word, '=') != nullptr;
    if (value && word[1] != '-' && word[2] == '=')
        value++; /* -o=FILE */

    /* In "--from --to 1,1", the second option is not the value of the first. */
    if (option->value_name && (!value || !*value || (!has_equals_sign && !strncmp(value, "--", 2))))
        return error_set(error, ERROR_USAGE, "--%s: expected a value, %s", option->name,
                         option->value_name);
    if (!option->value_name && has_equals_sign)
        return error_set(error, ERROR_USAGE, "--%s takes no value", option->name);
    void *field = (char *)invocation->options + group_offset + option->field_offset;
    if (option->parse(option, value, field, error))
        return true;
    error->code = ERROR_USAGE;
    return error_add_prefix(error, "--%s", option->name);
}

static bool add_operand(const Subcommand *command, char *word, Invocation *invocation, Error *error)
{
    if (invocation->operand_count == command->max_operand_count)
        return error_set(error, ERROR_USAGE, "unexpected argument '%.60s'%s", word,
                         find_option(command, "--map", nullptr) ? "; give a map with --map" : "");
    invocation->operands[invocation->operand_count++] = word;
    return true;
}

bool subcommand_parse_arguments(const Subcommand *command, int argc, char **argv,
                                Invocation *invocation, Error *error)
{
    *invocation = (Invocation){
        .options = memory_allocate_array(1, command->options_size),
        .operands = (char **)memory_allocate_array((size_t)argc, sizeof(char *)),
    };
    memcpy(invocation->options, command->default_options, command->options_size);

    GetoptTables tables = make_getopt_tables(command);
    optind = 0; /* restarts getopt_long() */
    for (bool is_valid = true;;) {
        char *word = argv[max_int(optind, 1)];
        int code = getopt_long(argc, argv, tables.short_options, tables.long_options, nullptr);
        if (code == -1)
            break;
        if (code == OPERAND_CODE)
            is_valid = add_operand(command, word, invocation, error);
        else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
            invocation->requests_help = true;
        else
            is_valid =
                store_option(command, word, code == ':' ? nullptr : optarg, invocation, error);
        if (!is_valid)
            return false;
    }
    invocation->leading_operand_count = invocation->operand_count;
    for (int i = optind; i < argc; i++) /* the arguments after "--" */
        if (!add_operand(command, argv[i], invocation, error))
            return false;
    return true;
}

void invocation_free(Invocation *invocation)
{
    free(invocation->options);
    free((void *)invocation->operands);
}
