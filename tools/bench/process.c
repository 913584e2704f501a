#include "bench/process.h"

#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench/bench.h"

const char *process_own_program(void)
{
    static char path[PATH_MAX];
    require(readlink("/proc/self/exe", path, sizeof path - 1) > 0, "find this program");
    return path;
}

pid_t process_fork(void)
{
    const pid_t child = fork();
    require(child >= 0, "start a process");
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    }
    return child;
}

pid_t process_start(const char *const *command)
{
    const pid_t child = process_fork();
    if (child == 0) {
        if (freopen("/dev/null", "w", stdout) != NULL) {
            execvp(command[0], (char *const *)command);
        }
        perror(command[0]);
        _exit(127);
    }
    return child;
}

static double seconds_of(struct timeval time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

process_result process_wait(pid_t child)
{
    int status = 0;
    struct rusage used;
    require(wait4(child, &status, 0, &used) == child, "wait for a process");
    return (process_result){WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                            seconds_of(used.ru_utime) + seconds_of(used.ru_stime), 0,
                            (double)used.ru_maxrss / 1024};
}

process_result process_run(const char *const *command)
{
    struct timespec start;
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    process_result result = process_wait(process_start(command));
    clock_gettime(CLOCK_MONOTONIC, &end);
    result.wall_seconds =
        (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
    return result;
}

double process_cpu_seconds(pid_t child)
{
    clockid_t clock = 0;
    struct timespec used;
    require(clock_getcpuclockid(child, &clock) == 0 && clock_gettime(clock, &used) == 0,
            "read a process's clock");
    return (double)used.tv_sec + (double)used.tv_nsec / 1e9;
}
