#include "editor/solver_thread.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/solver.h"

enum {
    REPORT_INTERVAL_MS = 300, /* a search that is quicker shows only its end, and so no flicker */
    TIME_LIMIT_MS = 60000,
    SEARCH_MEMORY = 192 * 1024 * 1024
};

struct solver_thread {
    SDL_Thread *thread;
    SDL_atomic_t cancelled;

    SDL_SpinLock lock; /* guards the next two */
    bool has_report;
    reach_report report;

    /* Only the thread uses these while it runs. */
    solver_thread *previous; /* the search that this one replaced, which may still be stopping */
    cy_world *world;
    cy_tuning tuning;
    Uint32 started, reported;
};

/* Takes over the report's marks. */
static void publish(solver_thread *s, reach_report report)
{
    SDL_AtomicLock(&s->lock);
    uint8_t *unread = s->report.marks;
    s->report = report;
    s->has_report = true;
    SDL_AtomicUnlock(&s->lock);
    free(unread);
}

static bool keep_going(void *context, const solver_progress *progress)
{
    solver_thread *s = context;
    const Uint32 now = SDL_GetTicks();
    if (now - s->reported >= REPORT_INTERVAL_MS) {
        const size_t size = (size_t)s->world->width * (size_t)s->world->height;
        uint8_t *marks = malloc(size);
        if (marks != NULL) {
            memcpy(marks, progress->marks, size);
            publish(s, (reach_report){.solved = progress->solved, .marks = marks});
        }
        s->reported = now;
    }
    return !SDL_AtomicGet(&s->cancelled) && now - s->started < TIME_LIMIT_MS;
}

static void run_search(solver_thread *s)
{
    solver_options options = solver_defaults();
    options.memory = SEARCH_MEMORY;
    options.cover_ticks = SOLVER_THOROUGH_COVER;
    options.wants_route = false;
    options.keep_going = keep_going;
    options.context = s;
    s->started = s->reported = SDL_GetTicks();
    solver_result result;
    const bool ended =
        solver_run(s->world, &s->tuning, &options, &result) && !result.marks_are_partial;
    const size_t missed = result.unreached_coins.count + result.unreached_checkpoints.count;
    publish(
        s, (reach_report){ended ? REACH_DONE : REACH_GAVE_UP, result.solved, missed, result.marks});
    result.marks = NULL;
    solver_result_free(&result);
}

/* Its thread must have ended, or never have begun. */
static void release(solver_thread *s)
{
    cy_world_destroy(s->world);
    free(s->report.marks);
    free(s);
}

/* Waits for the previous search to stop, so that only one at a time holds SEARCH_MEMORY. */
static int work(void *context)
{
    solver_thread *s = context;
    if (s->previous != NULL) {
        SDL_WaitThread(s->previous->thread, NULL);
        if (s->world == NULL) {
            s->world = s->previous->world;
            s->previous->world = NULL;
        }
        release(s->previous);
    }
    if (s->world != NULL && !SDL_AtomicGet(&s->cancelled)) {
        run_search(s);
    }
    return 0;
}

static cy_world *copy_world(const level *lvl)
{
    const cy_world *world = lvl->world;
    const level_parts parts = {lvl->name,    world->width,  world->height,      world->cells,
                               world->spawn, lvl->entities, world->entity_count};
    return level_create_world(&parts, NULL);
}

bool solver_thread_start(solver_thread **current, const level *lvl, const cy_tuning *tuning)
{
    solver_thread_cancel(*current);
    solver_thread *s = malloc(sizeof *s);
    if (s == NULL) {
        return false;
    }
    *s = (solver_thread){.previous = *current, .tuning = *tuning};
    s->world = lvl != NULL ? copy_world(lvl) : NULL;
    s->thread = lvl == NULL || s->world != NULL ? SDL_CreateThread(work, "solver", s) : NULL;
    if (s->thread == NULL) {
        release(s);
        return false;
    }
    *current = s;
    return true;
}

void solver_thread_cancel(solver_thread *s)
{
    if (s != NULL) {
        SDL_AtomicSet(&s->cancelled, 1);
    }
}

void solver_thread_destroy(solver_thread *s)
{
    if (s != NULL) {
        solver_thread_cancel(s);
        SDL_WaitThread(s->thread, NULL);
        release(s);
    }
}

bool solver_thread_poll(solver_thread *s, reach_report *report)
{
    if (s == NULL || SDL_AtomicGet(&s->cancelled)) {
        return false;
    }
    SDL_AtomicLock(&s->lock);
    const bool has_report = s->has_report;
    if (has_report) {
        free(report->marks);
        *report = s->report;
        s->report.marks = NULL;
        s->has_report = false;
    }
    SDL_AtomicUnlock(&s->lock);
    return has_report;
}
