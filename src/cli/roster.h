/* Turns the directories of `bayou grade --each` into submissions with distinct names. */
#ifndef BAYOU_CLI_ROSTER_H
#define BAYOU_CLI_ROSTER_H

#include "grader/submission.h"

/*
 * Sets the directory and the name of `count` submissions. A name is the directory's last component,
 * or, if two of those are equal, its whole path with '_' for each '/'.
 */
[[nodiscard]] bool roster_init_submissions(Submission *submissions, char *const *directories,
                                           int count, Error *error);

#endif
