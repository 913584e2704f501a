#include "support/program.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/check.h"

enum {
    STATUS_NOT_STARTED = 127,
    STATUS_SIGNALLED = 128
};

static void redirect(int stream, const char *path)
{
    const int file = open(path, O_RDWR);
    if (file < 0 || dup2(file, stream) < 0) {
        _exit(STATUS_NOT_STARTED);
    }
    close(file);
}

running_program program_start(const char *const *words, void (*prepare)(void))
{
    static int started;
    started++;
    running_program program = {
        .out_path = scratch_write(scratch_format(".output/%d.out", started), ""),
        .err_path = scratch_write(scratch_format(".output/%d.err", started), ""),
    };
    program.pid = fork();
    assert_true(program.pid >= 0);
    if (program.pid == 0) {
        redirect(STDIN_FILENO, "/dev/null");
        redirect(STDOUT_FILENO, program.out_path);
        redirect(STDERR_FILENO, program.err_path);
        setenv("XDG_DATA_HOME", scratch_path("data"), 1);
        if (chdir(scratch_folder()) == 0) {
            if (prepare != NULL) {
                prepare();
            }
            execvp(words[0], (char *const *)words);
        }
        _exit(STATUS_NOT_STARTED);
    }
    return program;
}

program_result program_wait(running_program program)
{
    int status = 0;
    while (waitpid(program.pid, &status, 0) < 0) {
        assert_int_equal(errno, EINTR);
    }
    const program_result result = {
        .status = WIFEXITED(status) ? WEXITSTATUS(status) : STATUS_SIGNALLED + WTERMSIG(status),
        .out = scratch_read(program.out_path),
        .err = scratch_read(program.err_path),
    };
    /* A sanitizer exits with 1, which a test of bad input would take for the right answer. */
    if (strstr(result.err, "Sanitizer") != NULL || strstr(result.err, "runtime error:") != NULL) {
        fail_msg("%s", result.err);
    }
    return result;
}

void check_status(program_result result, int expected, const char *file, int line)
{
    if (result.status != expected) {
        print_error("exit status %d, not %d\n%s", result.status, expected, result.err);
        _fail(file, line);
    }
}
