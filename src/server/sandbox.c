#include "server/sandbox.h"

#ifdef HAVE_LIBSECCOMP

#include <asm/termbits.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

/* ---- Files ---- */

/* The rights of each Landlock ABI version. Older kernel headers do not name the later ones. */
constexpr uint64_t VERSION_1_RIGHTS = (1U << 13) - 1;
constexpr uint64_t VERSION_2_REFER_RIGHT = 1U << 13;
constexpr uint64_t VERSION_3_TRUNCATE_RIGHT = 1U << 14;

constexpr uint64_t DIRECTORY_RIGHTS = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE |
                                      LANDLOCK_ACCESS_FS_READ_DIR | LANDLOCK_ACCESS_FS_MAKE_REG |
                                      LANDLOCK_ACCESS_FS_REMOVE_FILE | VERSION_3_TRUNCATE_RIGHT;

static long get_landlock_version()
{
    return syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

bool sandbox_can_restrict_files()
{
    return get_landlock_version() >= 1;
}

static bool allow_directory(int ruleset, const char *directory, uint64_t rights)
{
    struct landlock_path_beneath_attr rule = {.allowed_access = rights,
                                              .parent_fd = open(directory, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return false;
    long result = syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    close(rule.parent_fd);
    return result == 0;
}

static bool restrict_files(const char *directory)
{
    long version = get_landlock_version();
    if (version < 1)
        return true;
    uint64_t rights = VERSION_1_RIGHTS | (version >= 2 ? VERSION_2_REFER_RIGHT : 0) |
                      (version >= 3 ? VERSION_3_TRUNCATE_RIGHT : 0);
    struct landlock_ruleset_attr attributes = {.handled_access_fs = rights};
    int ruleset = (int)syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    if (ruleset < 0)
        return false;
    bool is_restricted =
        (!directory || allow_directory(ruleset, directory, DIRECTORY_RIGHTS & rights)) &&
        syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
    close(ruleset);
    return is_restricted;
}

/* ---- System calls ---- */

/* libseccomp skips the names that an architecture does not have. */
/* clang-format off */
static const char *const ALLOWED_SYSCALLS[] = {
    /* The terminal */
    "read", "write", "writev", "close", "poll", "ppoll", "ppoll_time64", "select", "_newselect",
    "pselect6", "pselect6_time64",
    /* The sockets between the hub, the sessions and the games */
    "recvmsg",
    /* Signals and exit */
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "sigreturn", "sigaltstack", "restart_syscall",
    "rt_sigpending", "exit", "exit_group",
    /* Memory */
    "brk", "mmap", "mmap2", "mremap", "munmap", "madvise", "futex", "futex_time64",
    /* Clocks and random seeds */
    "clock_gettime", "clock_gettime64", "gettimeofday", "time", "clock_nanosleep",
    "clock_nanosleep_time64", "nanosleep", "getpid", "getrandom",
    /* SQLite */
    "open", "openat", "stat", "stat64", "lstat", "lstat64", "fstat", "fstat64", "newfstatat",
    "fstatat64", "statx", "access", "faccessat", "unlink", "unlinkat", "pread64", "pwrite64",
    "lseek", "_llseek", "fsync", "fdatasync", "ftruncate", "ftruncate64", "getuid", "getuid32",
    "geteuid", "geteuid32",
};

/* Excludes F_SETOWN, which directs signals to another process. */
static const unsigned long ALLOWED_FCNTL_COMMANDS[] = {
    F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_GETLK64, F_SETLK64,
};

/* Excludes TIOCSTI and TIOCLINUX, which inject input into a terminal. */
static const unsigned long ALLOWED_IOCTL_REQUESTS[] = {
    TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TCSBRK, TIOCGWINSZ, TIOCGPGRP, FIONREAD,
#ifdef TCGETS2
    TCGETS2, TCSETS2, TCSETSW2, TCSETSF2,
#endif
};
/* clang-format on */

/* Allows `syscall_number` when argument `index` equals `value`. Returns 0 or a negative errno. */
static int allow_with_argument(scmp_filter_ctx filter, int syscall_number, unsigned index,
                               unsigned long value)
{
    struct scmp_arg_cmp comparison = {.arg = index, .op = SCMP_CMP_EQ, .datum_a = value};
    return seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, syscall_number, 1, &comparison);
}

/* Returns 0 or a negative errno. */
static int add_filter_rules(scmp_filter_ctx filter)
{
    /* send() to the supervisor: sendto() with no destination address. */
    int result = allow_with_argument(filter, SCMP_SYS(sendto), 4, 0);
    for (int i = 0; i < ARRAY_LENGTH(ALLOWED_SYSCALLS) && result == 0; i++)
        result = seccomp_rule_add(filter, SCMP_ACT_ALLOW,
                                  seccomp_syscall_resolve_name(ALLOWED_SYSCALLS[i]), 0);
    int fcntl_number = sizeof(long) == 8 ? SCMP_SYS(fcntl) : SCMP_SYS(fcntl64);
    for (int i = 0; i < ARRAY_LENGTH(ALLOWED_FCNTL_COMMANDS) && result == 0; i++)
        result = allow_with_argument(filter, fcntl_number, 1, ALLOWED_FCNTL_COMMANDS[i]);
    for (int i = 0; i < ARRAY_LENGTH(ALLOWED_IOCTL_REQUESTS) && result == 0; i++)
        result = allow_with_argument(filter, SCMP_SYS(ioctl), 1, ALLOWED_IOCTL_REQUESTS[i]);
    return result;
}

/* Every other call then fails with EPERM. Sets errno on failure. */
static bool restrict_syscalls()
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(EPERM));
    int result = filter ? add_filter_rules(filter) : -ENOMEM;
    if (result == 0)
        result = seccomp_load(filter);
    seccomp_release(filter);
    errno = -result;
    return result == 0;
}

bool sandbox_confine_process(const char *directory, Error *error)
{
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || !restrict_files(directory))
        return error_set_from_errno(error, "cannot apply the Landlock ruleset");
    return restrict_syscalls() || error_set_from_errno(error, "cannot load the seccomp filter");
}

#else

bool sandbox_confine_process(const char *, Error *error)
{
    return error_set(error, ERROR_UNSUPPORTED,
                     "this build cannot confine visitors: install libseccomp-dev and build again");
}

bool sandbox_can_restrict_files()
{
    return false;
}

#endif
