/* Command lines, with their cells, sizes, costs and legends. The first byte selects the command. */
#include <stdlib.h>
#include <string.h>

#include "cli/subcommand.h"
#include "fuzz/fuzz_target.h"

constexpr int MAX_ARGUMENT_COUNT = 16;

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (size == 0)
        return 0;
    int command_count = 1;
    while (SUBCOMMANDS[command_count])
        command_count++;
    const Subcommand *command = SUBCOMMANDS[bytes[0] % command_count];

    char *line = strndup((const char *)bytes, size);
    char *argv[MAX_ARGUMENT_COUNT + 1] = {};
    int argc = 0;
    for (char *rest = line; rest && argc < MAX_ARGUMENT_COUNT;)
        argv[argc++] = strsep(&rest, " ");
    Invocation invocation;
    Error error = {};
    bool is_valid = subcommand_parse_arguments(command, argc, argv, &invocation, &error);
    if (is_valid ? invocation.operand_count > command->max_operand_count
                 : error.code != ERROR_USAGE)
        abort();
    invocation_free(&invocation);
    free(line);
    return 0;
}
