#include "bench/process.h"

#include <limits.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "bench/bench.h"

const char *process_own_program(void)
{
    static char path[PATH_MAX];
    require(readlink("/proc/self/exe", path, sizeof path - 1) > 0, "find this program");
    return path;
}

pid_t process_start(const char *const *command)
{
    const pid_t child = fork();
    require(child >= 0, "start a process");
    if (child == 0) {
        execvp(command[0], (char *const *)command);
        perror(command[0]);
        _exit(127);
    }
    return child;
}

bool process_wait(pid_t child)
{
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}
