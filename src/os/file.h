/* The identity of a file behind its names, and a temporary file that a signal does not leave. */
#ifndef BAYOU_OS_FILE_H
#define BAYOU_OS_FILE_H

#include <limits.h>
#include <sys/stat.h>

typedef struct {
    bool is_known; /* false if neither the file nor its directory exists */
    bool is_character_device;
    dev_t device;
    ino_t inode;                   /* of the directory if the file does not exist */
    char entry_name[NAME_MAX + 1]; /* empty if the file exists */
} FileIdentity;

FileIdentity file_identify_path(const char *path);
FileIdentity file_identify_descriptor(int descriptor);

/* False for a character device: a terminal or /dev/null has no content to overwrite. */
bool file_is_same(const FileIdentity *a, const FileIdentity *b);

/* Follows symbolic links in the last component of `path`, even to a file that does not exist. */
void file_follow_links(const char *path, char resolved_path[static PATH_MAX]);

/*
 * Like mkstemp(). Until file_release_temporary(), a signal that terminates the process by default
 * removes the file first. `path_template` must stay valid, and only one file may exist at a time.
 */
[[nodiscard]] int file_create_temporary(char *path_template);
void file_release_temporary();

#endif
