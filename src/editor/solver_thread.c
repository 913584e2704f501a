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
    SDL_mutex *lock; /* guards all below, and is held only to hand things over */
    SDL_cond *wakeup;
    uint32_t request; /* counts the calls, each of which ends the search before it */
    bool has_work, quits;
    cy_world *next_world;
    cy_tuning tuning;
    bool has_report;
    reach_report report;
};

/* The thread's own. */
typedef struct search_job {
    solver_thread *owner;
    uint32_t request;
    cy_world *world;
    cy_tuning tuning;
    Uint32 started, reported;
} search_job;

/* Takes over the report's marks. */
static void publish(const search_job *job, reach_report report)
{
    solver_thread *s = job->owner;
    uint8_t *unwanted = report.marks;
    SDL_LockMutex(s->lock);
    if (s->request == job->request) {
        unwanted = s->report.marks;
        s->report = report;
        s->has_report = true;
    }
    SDL_UnlockMutex(s->lock);
    free(unwanted);
}

static bool goes_on(void *context, const solver_progress *progress)
{
    search_job *job = context;
    const Uint32 now = SDL_GetTicks();
    if (now - job->reported >= REPORT_INTERVAL_MS) {
        const size_t size = (size_t)job->world->width * (size_t)job->world->height;
        uint8_t *marks = malloc(size);
        if (marks != NULL) {
            memcpy(marks, progress->marks, size);
            publish(job, (reach_report){.solved = progress->solved, .marks = marks});
        }
        job->reported = now;
    }
    SDL_LockMutex(job->owner->lock);
    const bool is_wanted = job->owner->request == job->request;
    SDL_UnlockMutex(job->owner->lock);
    return is_wanted && now - job->started < TIME_LIMIT_MS;
}

static void run_search(search_job *job)
{
    solver_options options = solver_defaults();
    options.memory = SEARCH_MEMORY;
    options.cover_ticks = SOLVER_THOROUGH_COVER;
    options.wants_route = false;
    options.goes_on = goes_on;
    options.context = job;
    job->started = job->reported = SDL_GetTicks();
    solver_result result;
    const bool ended =
        solver_run(job->world, &job->tuning, &options, &result) && !result.marks_are_partial;
    publish(job,
            (reach_report){
                .status = ended ? REACH_DONE : REACH_GAVE_UP,
                .solved = result.solved,
                .items_missed = result.unreached_coins.count + result.unreached_checkpoints.count,
                .marks = result.marks,
            });
    result.marks = NULL;
    solver_result_free(&result);
}

/* False when it is time to quit. */
static bool wait_for_request(search_job *job)
{
    solver_thread *s = job->owner;
    SDL_LockMutex(s->lock);
    while (!s->has_work && !s->quits) {
        SDL_CondWait(s->wakeup, s->lock);
    }
    cy_world *world = s->next_world;
    const bool quits = s->quits;
    job->request = s->request;
    job->tuning = s->tuning;
    s->next_world = NULL;
    s->has_work = false;
    SDL_UnlockMutex(s->lock);
    if (world != NULL) {
        cy_world_destroy(job->world);
        job->world = world;
    }
    return !quits;
}

static int work(void *context)
{
    search_job job = {.owner = context};
    while (wait_for_request(&job)) {
        if (job.world != NULL) {
            run_search(&job);
        }
    }
    cy_world_destroy(job.world);
    return 0;
}

solver_thread *solver_thread_create(void)
{
    solver_thread *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return NULL;
    }
    s->lock = SDL_CreateMutex();
    s->wakeup = SDL_CreateCond();
    s->thread = s->lock != NULL && s->wakeup != NULL ? SDL_CreateThread(work, "solver", s) : NULL;
    if (s->thread == NULL) {
        solver_thread_destroy(s);
        return NULL;
    }
    return s;
}

void solver_thread_destroy(solver_thread *s)
{
    if (s->thread != NULL) {
        SDL_LockMutex(s->lock);
        s->request++;
        s->quits = true;
        SDL_CondSignal(s->wakeup);
        SDL_UnlockMutex(s->lock);
        SDL_WaitThread(s->thread, NULL);
    }
    SDL_DestroyCond(s->wakeup);
    SDL_DestroyMutex(s->lock);
    cy_world_destroy(s->next_world);
    free(s->report.marks);
    free(s);
}

static cy_world *copy_world(const level *lvl)
{
    const cy_world *world = lvl->world;
    cy_entity *entities = calloc((size_t)world->entity_count + 1, sizeof *entities);
    if (entities == NULL) {
        return NULL;
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        entities[i] = lvl->entities[i].definition;
    }
    const cy_world_def definition = {world->width, world->height, world->cells,
                                     world->spawn, entities,      world->entity_count};
    cy_world *copy = cy_world_create(&definition, NULL);
    free(entities);
    return copy;
}

bool solver_thread_start(solver_thread *s, const level *lvl, const cy_tuning *tuning)
{
    cy_world *world = lvl != NULL ? copy_world(lvl) : NULL;
    if (lvl != NULL && world == NULL) {
        solver_thread_cancel(s);
        return false;
    }
    SDL_LockMutex(s->lock);
    cy_world *unwanted = world != NULL ? s->next_world : NULL;
    s->next_world = world != NULL ? world : s->next_world;
    s->tuning = *tuning;
    s->request++;
    s->has_work = true;
    s->has_report = false;
    SDL_CondSignal(s->wakeup);
    SDL_UnlockMutex(s->lock);
    cy_world_destroy(unwanted);
    return true;
}

void solver_thread_cancel(solver_thread *s)
{
    SDL_LockMutex(s->lock);
    s->request++;
    s->has_work = false;
    s->has_report = false;
    SDL_UnlockMutex(s->lock);
}

bool solver_thread_poll(solver_thread *s, reach_report *report)
{
    uint8_t *unwanted = NULL;
    if (SDL_TryLockMutex(s->lock) != 0) {
        return false;
    }
    const bool has_report = s->has_report;
    if (has_report) {
        unwanted = report->marks;
        *report = s->report;
        s->report.marks = NULL;
        s->has_report = false;
    }
    SDL_UnlockMutex(s->lock);
    free(unwanted);
    return has_report;
}
