/* Refuses a command line whose output would overwrite one of its inputs or another output. */
#ifndef BAYOU_CLI_FILE_ARGUMENTS_H
#define BAYOU_CLI_FILE_ARGUMENTS_H

#include "base/error.h"

typedef struct {
    const char *label; /* in messages: "--map" */
    const char *name;  /* "-" for a standard stream; nullptr if the argument is absent */
    bool is_output;
} FileArgument;

/* Compares the files themselves, so links and different spellings of one path are detected. */
[[nodiscard]] bool file_arguments_validate(const FileArgument *arguments, int count, Error *error);

#endif
