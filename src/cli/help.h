/* --help and shell completion, both generated from the command and option tables. */
#ifndef BAYOU_CLI_HELP_H
#define BAYOU_CLI_HELP_H

#include "cli/subcommand.h"

/* Lists the commands, and the options of the default command. */
void help_print_overview();
void help_print_command(const Subcommand *command);

/*
 * Prints one word for each line, for completion.bash. With no `command_name` the words are the
 * commands, with no `option_name` the command's options, and otherwise the option's choices. An
 * empty line means that file names are candidates too.
 */
void help_print_completions(const char *command_name, const char *option_name);

#endif
