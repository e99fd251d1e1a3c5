#include "cli/roster.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

/* Omits each "." and "..", so that the name is an ordinary file name. */
static Message format_name(const char *directory, bool uses_whole_path)
{
    Message name = {};
    Span rest = span_from_string(directory);
    for (Span component; !span_is_empty(component = span_take_field(&rest, "/"));) {
        if (span_is_one_of(component, ". .."))
            continue;
        if (!uses_whole_path)
            name = (Message){};
        message_append(&name, "%s%s", name.text[0] ? "_" : "", span_to_message(component).text);
    }
    return name.text[0] ? name : message_format("submission");
}

/* Returns a submission whose name is also an earlier one's, or nullptr. */
static const Submission *assign_names(Submission *submissions, int count, bool uses_whole_paths)
{
    for (int i = 0; i < count; i++) {
        submissions[i].name = format_name(submissions[i].directory, uses_whole_paths);
        for (int j = 0; j < i; j++)
            if (strcmp(submissions[i].name.text, submissions[j].name.text) == 0)
                return &submissions[i];
    }
    return nullptr;
}

bool roster_init_submissions(Submission *submissions, char *const *directories, int count,
                             Error *error)
{
    for (int i = 0; i < count; i++) {
        struct stat status;
        errno = ENOTDIR;
        if (stat(directories[i], &status) != 0 || !S_ISDIR(status.st_mode))
            return error_set_from_errno(error, "--each: %.300s", directories[i]);
        submissions[i].directory = directories[i];
    }
    const Submission *duplicate = assign_names(submissions, count, false);
    if (duplicate)
        duplicate = assign_names(submissions, count, true);
    return !duplicate ||
           error_set(error, ERROR_USAGE, "--each: two submissions have the name %.300s",
                     duplicate->name.text);
}
