/* The real program in a real window. The script beside the benchmark gives it a private display. */
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/meter.h"
#include "bench/process.h"
#include "bench/workload.h"

enum {
    START_ROUNDS = 9,
    SETTLING_SECONDS = 2,
    IDLE_SECONDS = 5
};

static void use_software_renderer(void)
{
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
}

/* A busy machine stretches the wait, so the CPU time is given beside it. */
static bool compare_starts(const char *label)
{
    static const char *const labels[] = {NULL, "  the title screen is later by",
                                         "  a level is later by"};
    const char *const commands[][3] = {
        {BARE_WINDOW_PROGRAM, NULL}, {COYOTE_PROGRAM, NULL}, {COYOTE_PROGRAM, "window.json", NULL}};
    double wait[COUNT_OF(commands)] = {INFINITY, INFINITY, INFINITY};
    double cpu[COUNT_OF(commands)] = {INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < START_ROUNDS; round++) {
        for (size_t i = 0; i < COUNT_OF(commands); i++) {
            const double start = meter_wall_seconds();
            const process_result result = process_run(commands[i]);
            require(result.status == 0, "open a window");
            wait[i] = fmin(wait[i], (meter_wall_seconds() - start) * 1e3);
            cpu[i] = fmin(cpu[i], result.cpu_seconds * 1e3);
        }
    }
    bool met = true;
    print_figure(label, wait[0], "ms");
    for (size_t i = 1; i < COUNT_OF(commands); i++) {
        met &= print_at_most(labels[i], wait[i] - wait[0], "ms", 100);
        print_figure("", cpu[i] - cpu[0], "ms of CPU time");
    }
    return met;
}

static bool measure_start(void)
{
    workload_save(&one_room, "window.json");
    setenv("LD_PRELOAD", FIRST_FRAME_LIBRARY, 1);
    const bool met = compare_starts("a bare window, with SDL's choice of renderer");
    use_software_renderer();
    return compare_starts("a bare window, with the software renderer") && met;
}

const bench_case start_case = {.name = "start",
                               .subject = "from starting the program to its first frame",
                               .measure = measure_start};

/* Waits for a window with such a title, and then does something to it. */
static void work_window(const char *title, const char *action, const char *argument)
{
    const char *const command[] = {"timeout", "60",  "xdotool", "search", "--sync", "--onlyvisible",
                                   "--name",  title, action,    argument, NULL};
    require(process_run(command).status == 0, "work the game's window");
}

static pid_t start_game(const char *level_path)
{
    const pid_t playthrough = process_start((const char *[]){COYOTE_PROGRAM, level_path, NULL});
    work_window("^Coyote", "windowfocus", "--sync");
    return playthrough;
}

/* Also ends the game. */
static bool watch_idling(pid_t playthrough, const char *label)
{
    sleep(SETTLING_SECONDS);
    const double before = process_cpu_seconds(playthrough);
    sleep(IDLE_SECONDS);
    const double share = (process_cpu_seconds(playthrough) - before) / IDLE_SECONDS;
    kill(playthrough, SIGTERM);
    require(process_wait(playthrough).status == 0, "end the game");
    return print_at_most(label, share * 100, "% of a core", 1);
}

static bool measure_idle(void)
{
    const char *level_path = workload_save(&one_room, "window.json");
    use_software_renderer();

    pid_t playthrough = start_game(level_path);
    work_window("^Coyote", "key", "Escape");
    work_window("paused", NULL, NULL);
    bool met = watch_idling(playthrough, "paused");

    /* With no window manager, being unmapped is how SDL learns that it is minimised. */
    playthrough = start_game(level_path);
    work_window("^Coyote", "windowunmap", "--sync");
    met &= watch_idling(playthrough, "minimised in a level");

    playthrough = start_game(NULL);
    work_window("^Coyote", "windowunmap", "--sync");
    return watch_idling(playthrough, "minimised on the title screen") && met;
}

const bench_case idle_case = {
    .name = "idle", .subject = "a game that is not being played", .measure = measure_idle};
