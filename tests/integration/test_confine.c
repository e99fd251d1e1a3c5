/* The operations that the sandbox allows, tried on files and processes that this test creates. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "server/sandbox.h"
#include "support/testing.h"

#ifdef HAVE_LIBSECCOMP

enum : int {
    CAN_WRITE_INSIDE = 1,
    CAN_READ_OUTSIDE = 2,
    CAN_WRITE_OUTSIDE = 4,
    CAN_CREATE_SOCKET = 8,
    CAN_SIGNAL = 16,
    CAN_EXECUTE = 32,
    CAN_DO_ALL = 63
};

/* Exits with one bit set for each operation that succeeds. */
[[noreturn]] static void try_operations()
{
    int file = open("scores/inside", O_RDWR | O_CREAT, 0600);
    int allowed = (file >= 0) * CAN_WRITE_INSIDE;
    allowed |= (open("outside", O_RDONLY) >= 0) * CAN_READ_OUTSIDE;
    allowed |= (open("scores/../created", O_WRONLY | O_CREAT, 0600) >= 0) * CAN_WRITE_OUTSIDE;
    allowed |= (socket(AF_INET, SOCK_DGRAM, 0) >= 0) * CAN_CREATE_SOCKET;
    allowed |= (kill(getpid(), 0) == 0 || fcntl(file, F_SETOWN, getpid()) == 0) * CAN_SIGNAL;
    execl("/bin/sh", "sh", "-c", message_format("exit %d", allowed | CAN_EXECUTE).text, nullptr);
    _exit(allowed);
}

static int get_allowed_operations(bool is_confined)
{
    char directory[] = "/tmp/bayou-confine-XXXXXX";
    assert_true(mkdtemp(directory) && chdir(directory) == 0 && mkdir("scores", 0700) == 0);
    close(creat("outside", 0600));
    pid_t child = fork();
    if (child == 0) {
        if (is_confined && !sandbox_confine_process("scores", &(Error){}))
            _exit(0);
        try_operations();
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    unlink("created");
    unlink("outside");
    unlink("scores/inside");
    assert_true(rmdir("scores") == 0 && rmdir(directory) == 0);
    return WEXITSTATUS(status);
}

TEST(test_sandbox_allows_only_files_in_its_directory)
{
    int unrestricted = sandbox_can_restrict_files() ? 0 : CAN_READ_OUTSIDE | CAN_WRITE_OUTSIDE;
    assert_int_equal(get_allowed_operations(false), CAN_DO_ALL);
    assert_int_equal(get_allowed_operations(true), CAN_WRITE_INSIDE | unrestricted);
}

#else

TEST(test_sandbox_without_libseccomp_names_the_package)
{
    Error error;
    assert_false(sandbox_confine_process(".", &error));
    assert_int_equal(error.code, ERROR_UNSUPPORTED);
    assert_contains(error.message, "libseccomp-dev");
}

#endif
