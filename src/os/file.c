#include "os/file.h"

#include <assert.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

constexpr int MAX_LINK_DEPTH = 40; /* as in Linux */

static const int TERMINATION_SIGNALS[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM, SIGXCPU};

static const char *_Atomic temporary_path;

static FileIdentity make_identity(const struct stat *status)
{
    return (FileIdentity){.is_known = true,
                          .is_character_device = S_ISCHR(status->st_mode),
                          .device = status->st_dev,
                          .inode = status->st_ino};
}

/* Returns the length of the directory part of `path`, including its final slash. */
static int get_directory_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

void file_follow_links(const char *path, char resolved_path[static PATH_MAX])
{
    text_format(resolved_path, PATH_MAX, "%s", path);
    for (int depth = 0; depth < MAX_LINK_DEPTH; depth++) {
        char target[PATH_MAX] = "";
        if (readlink(resolved_path, target, sizeof target - 1) < 0)
            return;
        resolved_path[target[0] == '/' ? 0 : get_directory_length(resolved_path)] = '\0';
        text_append(resolved_path, PATH_MAX, "%s", target);
    }
}

FileIdentity file_identify_path(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0)
        return make_identity(&status);

    char resolved_path[PATH_MAX];
    char directory[PATH_MAX];
    file_follow_links(path, resolved_path);
    int directory_length = get_directory_length(resolved_path);
    text_format(directory, sizeof directory, "%.*s.", directory_length, resolved_path);
    if (stat(directory, &status) != 0)
        return (FileIdentity){};
    FileIdentity identity = make_identity(&status);
    text_format(identity.entry_name, sizeof identity.entry_name, "%s",
                resolved_path + directory_length);
    return identity;
}

FileIdentity file_identify_descriptor(int descriptor)
{
    struct stat status;
    return fstat(descriptor, &status) == 0 ? make_identity(&status) : (FileIdentity){};
}

bool file_is_same(const FileIdentity *a, const FileIdentity *b)
{
    return a->is_known && b->is_known && !a->is_character_device && a->device == b->device &&
           a->inode == b->inode && strcmp(a->entry_name, b->entry_name) == 0;
}

static void remove_temporary_and_reraise(int signal_number)
{
    if (temporary_path)
        unlink(temporary_path);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* Leaves alone a signal that the process ignores or handles itself. */
static void replace_signal_handlers(sighandler_t old_handler, sighandler_t new_handler)
{
    for (int i = 0; i < ARRAY_LENGTH(TERMINATION_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(TERMINATION_SIGNALS[i], nullptr, &action) == 0 &&
            action.sa_handler == old_handler)
            signal(TERMINATION_SIGNALS[i], new_handler);
    }
}

int file_create_temporary(char *path_template)
{
    assert(!temporary_path);
    sigset_t all_signals;
    sigset_t old_mask;
    sigfillset(&all_signals);
    sigprocmask(SIG_BLOCK, &all_signals, &old_mask);
    int descriptor = mkstemp(path_template);
    int saved_errno = errno;
    if (descriptor >= 0) {
        temporary_path = path_template;
        replace_signal_handlers(SIG_DFL, remove_temporary_and_reraise);
    }
    sigprocmask(SIG_SETMASK, &old_mask, nullptr);
    errno = saved_errno;
    return descriptor;
}

void file_release_temporary()
{
    temporary_path = nullptr;
    replace_signal_handlers(remove_temporary_and_reraise, SIG_DFL);
}
