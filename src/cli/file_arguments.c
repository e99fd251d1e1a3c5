#include "cli/file_arguments.h"

#include <string.h>
#include <unistd.h>

#include "formats/writer.h"
#include "os/file.h"

static bool is_standard_stream(const FileArgument *argument)
{
    return argument->is_output ? writer_is_standard_output(argument->name)
                               : strcmp(argument->name, "-") == 0;
}

static FileIdentity identify_argument(const FileArgument *argument)
{
    if (!is_standard_stream(argument))
        return file_identify_path(argument->name);
    return file_identify_descriptor(argument->is_output ? STDOUT_FILENO : STDIN_FILENO);
}

static bool validate_pair(const FileArgument *a, const FileArgument *b, Error *error)
{
    bool are_standard_streams = is_standard_stream(a) && is_standard_stream(b);
    if (are_standard_streams && a->is_output == b->is_output)
        return error_set(error, ERROR_USAGE, "%s and %s cannot both use standard %s", a->label,
                         b->label, a->is_output ? "output" : "input");
    FileIdentity identity_a = identify_argument(a);
    FileIdentity identity_b = identify_argument(b);
    if (!(a->is_output || b->is_output) || !file_is_same(&identity_a, &identity_b))
        return true;
    /* A bundled map's name is not an existing file, and a socket may be both standard streams. */
    struct stat status;
    bool is_missing_input = a->is_output != b->is_output && identity_a.entry_name[0];
    if (is_missing_input ||
        (are_standard_streams && fstat(STDIN_FILENO, &status) == 0 && S_ISSOCK(status.st_mode)))
        return true;
    return error_set(error, ERROR_USAGE, "%s and %s are the same file (file not modified)",
                     a->label, b->label);
}

bool file_arguments_validate(const FileArgument *arguments, int count, Error *error)
{
    for (int i = 0; i < count; i++)
        for (int j = i + 1; j < count; j++)
            if (arguments[i].name && arguments[j].name &&
                !validate_pair(&arguments[i], &arguments[j], error))
                return false;
    return true;
}
