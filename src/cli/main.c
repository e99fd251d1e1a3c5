/* Bayou: a path-planning game for the terminal. docs/architecture.md is the guide to the source. */
#include <signal.h>
#include <string.h>

#include "base/text.h"
#include "cli/help.h"
#include "cli/version.h"

static bool run_command(int argc, char **argv, Error *error)
{
    bool has_command_name = argc > 1 && argv[1][0] != '-';
    const Subcommand *command = has_command_name ? subcommand_find(argv[1]) : SUBCOMMANDS[0];
    if (!command)
        return error_set(error, ERROR_USAGE, "'%.60s' is not a command; see --help", argv[1]);

    Invocation invocation;
    bool succeeded = subcommand_parse_arguments(command, argc - has_command_name,
                                                argv + has_command_name, &invocation, error);
    invocation.program = argv[0];
    if (succeeded && !invocation.requests_help)
        succeeded = command->run(&invocation, error);
    else if (succeeded && has_command_name)
        help_print_command(command);
    else if (succeeded)
        help_print_overview();
    invocation_free(&invocation);
    return succeeded;
}

int main(int argc, char **argv)
{
    text_init_locale();
    signal(SIGXFSZ, SIG_IGN); /* a write past the file size limit then fails with EFBIG */

    Error error = {};
    if (argc > 1 && strcmp(argv[1], "--version") == 0)
        printf("bayou %s\n", BAYOU_VERSION);
    else if (argc > 1 && strcmp(argv[1], "--complete") == 0)
        help_print_completions(argv[2], argc > 3 ? argv[3] : nullptr);
    else if (run_command(argc, argv, &error))
        error = (Error){}; /* discards an error that the command recovered from */

    bool is_output_written = fflush(stdout) == 0 && !ferror(stdout);
    if (!is_output_written && error_get_exit_status(&error) != EXIT_STATUS_ERROR)
        error_set_from_errno(&error, "cannot write standard output");
    if (error.message[0])
        fprintf(stderr, "bayou: %s\n", error.message);
    return error_get_exit_status(&error);
}
