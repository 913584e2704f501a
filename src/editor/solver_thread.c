#include "editor/solver_thread.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/playtest.h"
#include "base/worker.h"

enum {
    TIME_LIMIT_MS = 60000,
    SEARCH_MEMORY = 192 * 1024 * 1024
};

struct solver_thread {
    worker worker;

    /* The next search waits for the last to stop, so only one at a time holds SEARCH_MEMORY. */
    bool has_next;
    cy_world *next_world; /* NULL to keep the last one's */
    cy_tuning next_tuning;

    SDL_SpinLock lock; /* guards the next two */
    bool has_report;
    reach_report report;

    /* Only the worker uses these while it is busy. */
    cy_world *world;
    cy_tuning tuning;
    Uint32 started;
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

static bool keep_going(void *context, const playtest_progress *progress)
{
    (void)progress;
    solver_thread *s = context;
    return !worker_is_cancelled(&s->worker) && SDL_GetTicks() - s->started < TIME_LIMIT_MS;
}

static void run_search(void *context)
{
    solver_thread *s = context;
    playtest_options options = playtest_defaults();
    options.parts = PART_ROUTE | PART_REACH | PART_TRAPS;
    options.memory = SEARCH_MEMORY;
    options.keep_going = keep_going;
    options.context = s;
    s->started = SDL_GetTicks();
    playtest_result result;
    const bool ended = playtest_run(s->world, &s->tuning, &options, &result) &&
                       (result.known_parts & PART_REACH) != 0;
    const size_t missed = result.unreached_coins.count + result.unreached_checkpoints.count;
    publish(
        s, (reach_report){ended ? REACH_DONE : REACH_GAVE_UP, result.solved, missed, result.marks});
    result.marks = NULL;
    playtest_result_free(&result);
}

static void start_next_search(solver_thread *s)
{
    if (s->next_world != NULL) {
        cy_world_destroy(s->world);
        s->world = s->next_world;
        s->next_world = NULL;
    }
    s->tuning = s->next_tuning;
    s->has_next = false;
    s->has_report = false;
    if (!worker_start(&s->worker, "solver", run_search, s)) {
        publish(s, (reach_report){.status = REACH_GAVE_UP});
    }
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
    if (*current == NULL) {
        *current = calloc(1, sizeof **current);
    }
    solver_thread *s = *current;
    if (s == NULL) {
        return false;
    }
    solver_thread_cancel(s);
    if (lvl != NULL) {
        cy_world_destroy(s->next_world);
        s->next_world = copy_world(lvl);
    }
    s->next_tuning = *tuning;
    s->has_next = lvl == NULL || s->next_world != NULL;
    return s->has_next;
}

void solver_thread_cancel(solver_thread *s)
{
    if (s != NULL) {
        worker_cancel(&s->worker);
        s->has_next = false;
    }
}

void solver_thread_destroy(solver_thread *s)
{
    if (s != NULL) {
        worker_close(&s->worker);
        cy_world_destroy(s->world);
        cy_world_destroy(s->next_world);
        free(s->report.marks);
        free(s);
    }
}

bool solver_thread_poll(solver_thread *s, reach_report *report)
{
    if (s != NULL && s->has_next && !worker_is_busy(&s->worker)) {
        start_next_search(s);
    }
    if (s == NULL || worker_is_cancelled(&s->worker)) {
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
