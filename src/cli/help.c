#include "cli/help.h"

#include <string.h>

#include "base/text.h"

static void print_options_and_examples(const Subcommand *command)
{
    const Option *option = nullptr;
    for (int i = 0; (option = subcommand_get_option(command, i, nullptr)); i++) {
        Message usage =
            message_format("--%s %s", option->name, option->value_name ? option->value_name : "");
        printf("  %-21s %s", usage.text, option->help);
        if (option->short_name)
            printf(" (also -%c)", option->short_name);
        putchar('\n');
    }
    printf("  %-21s show this help (also -h)\n\nExamples:\n%s", "--help", command->examples);
}

void help_print_overview()
{
    printf("Usage: bayou [COMMAND] [OPTIONS]\n\n"
           "A path-planning game for the terminal. In the game, ? lists the keys.\n\nCommands:\n");
    for (const Subcommand *const *command = SUBCOMMANDS; *command; command++)
        printf("  %-8s %s\n", (*command)->name, (*command)->summary);
    printf("\n'bayou COMMAND --help' describes one, and 'bayou --version' gives the version.\n\n"
           "Options of %s:\n",
           PLAY_SUBCOMMAND.name);
    print_options_and_examples(&PLAY_SUBCOMMAND);
}

void help_print_command(const Subcommand *command)
{
    printf("Usage: bayou %s %s\n\n%s.\n\nOptions:\n", command->name, command->usage,
           command->summary);
    print_options_and_examples(command);
}

static void print_choices(const Option *option)
{
    for (int i = 0; option->get_choice && option->get_choice(i); i++)
        puts(option->get_choice(i));
    if (option->completes_files)
        putchar('\n');
}

void help_print_completions(const char *command_name, const char *option_name)
{
    if (!command_name) {
        for (const Subcommand *const *command = SUBCOMMANDS; *command; command++)
            puts((*command)->name);
        return;
    }
    const Subcommand *command = subcommand_find(command_name);
    if (!command)
        command = SUBCOMMANDS[0];
    const Option *option = nullptr;
    for (int i = 0; (option = subcommand_get_option(command, i, nullptr)); i++) {
        if (!option_name)
            printf("--%s\n", option->name);
        else if (strcmp(option->name, option_name) == 0)
            print_choices(option);
    }
    if (!option_name)
        puts("--help");
}
