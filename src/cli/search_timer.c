#include "cli/search_timer.h"

#include <SDL.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>

#include "base/os.h"

enum {
    DEFAULT_SECONDS = 60,
    FIRST_PROGRESS_SECONDS = 1,
    LONGEST_SILENCE_SECONDS = 10
};

/* Atomic, since any of a search's threads may take the signal, and any may read this. */
/* NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler has no context */
static atomic_bool interrupted;

/* A second Ctrl-C ends the program in the usual way. A closed terminal may signal twice. */
static void interrupt(int number)
{
    interrupted = true;
    signal(number, number == SIGINT ? SIG_DFL : interrupt);
}

bool search_was_interrupted(void)
{
    return interrupted;
}

static double seconds_passed(const search_timer *timer)
{
    return (double)(SDL_GetPerformanceCounter() - timer->start) /
           (double)SDL_GetPerformanceFrequency();
}

static const char *describe_work(playtest_part part)
{
    switch (part) {
    case PART_TRAPS:
        return "; looking for traps";
    case PART_WINDOWS:
        return "; looking for the easiest";
    case PART_NEEDS:
        return "; trying without each move";
    default:
        return "";
    }
}

static void print_progress(const char *subject, double seconds, const playtest_progress *progress)
{
    fputs("coyote: ", stderr);
    if (subject != NULL) {
        fprintf(stderr, "%s: ", subject);
    }
    fprintf(stderr, "%d s, %" PRIu64 " states: %s%s", (int)seconds, progress->states,
            progress->solved ? "route found" : "no route yet", describe_work(progress->part));
    if (progress->items_left > 0 && progress->part <= PART_REACH) {
        fprintf(stderr, "; coins and checkpoints still sought: %zu", progress->items_left);
    }
    fputc('\n', stderr);
}

static bool keep_going(void *context, const playtest_progress *progress)
{
    search_timer *timer = context;
    const double seconds = seconds_passed(timer);
    if (seconds >= timer->next_progress) {
        timer->next_progress = seconds + SDL_min(seconds, LONGEST_SILENCE_SECONDS);
        print_progress(timer->subject, seconds, progress);
    }
    timer->has_stopped = interrupted || seconds >= timer->deadline;
    return !timer->has_stopped;
}

search_timer search_timer_begin(const arguments *given)
{
    signal(SIGINT, interrupt);
    if (given->output != NULL || given->map != NULL) {
        signal(SIGTERM, interrupt);
        os_outlast_terminal();
    }
    const double limit = given->seconds > 0 ? given->seconds : DEFAULT_SECONDS;
    return (search_timer){.start = SDL_GetPerformanceCounter(),
                          .limit = limit,
                          .deadline = limit,
                          .next_progress = FIRST_PROGRESS_SECONDS};
}

playtest_options search_timer_options(search_timer *timer, const arguments *given)
{
    playtest_options options = playtest_defaults();
    if (given->hold_ms > 0) {
        options.hold_ticks = int_max((given->hold_ms * CY_TICK_RATE + 500) / 1000, 1);
    }
    if (given->threads > 0) {
        options.threads = given->threads;
    }
    options.keep_going = keep_going;
    options.context = timer;
    return options;
}

void search_timer_restart(search_timer *timer, const char *subject)
{
    timer->deadline = seconds_passed(timer) + timer->limit;
    timer->subject = subject;
    timer->has_stopped = false;
}
