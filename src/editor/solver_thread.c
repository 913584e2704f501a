#include "editor/solver_thread.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/solver.h"

enum {
    REPORT_INTERVAL_MS = 300, /* a search that is quicker shows only its end, and so no flicker */
    PATIENCE_MS = 60000,
    SCOUT_MEMORY = 192 * 1024 * 1024
};

struct scout {
    SDL_Thread *thread;
    SDL_mutex *lock; /* guards all below, and is held only to hand things over */
    SDL_cond *called;
    uint32_t errand; /* counts the calls, each of which ends the search before it */
    bool has_work, quits;
    cy_world *next_world;
    cy_tuning tuning;
    bool has_report;
    scout_report report;
};

/* The thread's own. */
typedef struct outing {
    scout *owner;
    uint32_t errand;
    cy_world *world;
    cy_tuning tuning;
    Uint32 started, reported;
} outing;

/* Takes over the report's marks. */
static void hand_in(const outing *trip, scout_report report)
{
    scout *s = trip->owner;
    uint8_t *unwanted = report.marks;
    SDL_LockMutex(s->lock);
    if (s->errand == trip->errand) {
        unwanted = s->report.marks;
        s->report = report;
        s->has_report = true;
    }
    SDL_UnlockMutex(s->lock);
    free(unwanted);
}

static bool goes_on(void *context, const solver_progress *progress)
{
    outing *trip = context;
    const Uint32 now = SDL_GetTicks();
    if (now - trip->reported >= REPORT_INTERVAL_MS) {
        const size_t size = (size_t)trip->world->width * (size_t)trip->world->height;
        uint8_t *marks = malloc(size);
        if (marks != NULL) {
            memcpy(marks, progress->marks, size);
            hand_in(trip, (scout_report){.solved = progress->solved, .marks = marks});
        }
        trip->reported = now;
    }
    SDL_LockMutex(trip->owner->lock);
    const bool is_wanted = trip->owner->errand == trip->errand;
    SDL_UnlockMutex(trip->owner->lock);
    return is_wanted && now - trip->started < PATIENCE_MS;
}

static void go_out(outing *trip)
{
    solver_options options = solver_defaults();
    options.memory = SCOUT_MEMORY;
    options.cover_ticks = SOLVER_THOROUGH_COVER;
    options.wants_route = false;
    options.goes_on = goes_on;
    options.context = trip;
    trip->started = trip->reported = SDL_GetTicks();
    solver_result result;
    const bool ended =
        solver_run(trip->world, &trip->tuning, &options, &result) && !result.marks_are_partial;
    hand_in(trip,
            (scout_report){
                .status = ended ? SCOUT_DONE : SCOUT_GAVE_UP,
                .solved = result.solved,
                .items_missed = result.unreached_coins.count + result.unreached_checkpoints.count,
                .marks = result.marks,
            });
    result.marks = NULL;
    solver_result_free(&result);
}

/* False when it is time to quit. */
static bool await_errand(outing *trip)
{
    scout *s = trip->owner;
    SDL_LockMutex(s->lock);
    while (!s->has_work && !s->quits) {
        SDL_CondWait(s->called, s->lock);
    }
    cy_world *world = s->next_world;
    const bool quits = s->quits;
    trip->errand = s->errand;
    trip->tuning = s->tuning;
    s->next_world = NULL;
    s->has_work = false;
    SDL_UnlockMutex(s->lock);
    if (world != NULL) {
        cy_world_destroy(trip->world);
        trip->world = world;
    }
    return !quits;
}

static int work(void *context)
{
    outing trip = {.owner = context};
    while (await_errand(&trip)) {
        if (trip.world != NULL) {
            go_out(&trip);
        }
    }
    cy_world_destroy(trip.world);
    return 0;
}

scout *scout_create(void)
{
    scout *s = calloc(1, sizeof *s);
    if (s == NULL) {
        return NULL;
    }
    s->lock = SDL_CreateMutex();
    s->called = SDL_CreateCond();
    s->thread = s->lock != NULL && s->called != NULL ? SDL_CreateThread(work, "scout", s) : NULL;
    if (s->thread == NULL) {
        scout_destroy(s);
        return NULL;
    }
    return s;
}

void scout_destroy(scout *s)
{
    if (s->thread != NULL) {
        SDL_LockMutex(s->lock);
        s->errand++;
        s->quits = true;
        SDL_CondSignal(s->called);
        SDL_UnlockMutex(s->lock);
        SDL_WaitThread(s->thread, NULL);
    }
    SDL_DestroyCond(s->called);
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

bool scout_send(scout *s, const level *lvl, const cy_tuning *tuning)
{
    cy_world *world = lvl != NULL ? copy_world(lvl) : NULL;
    if (lvl != NULL && world == NULL) {
        scout_recall(s);
        return false;
    }
    SDL_LockMutex(s->lock);
    cy_world *unwanted = world != NULL ? s->next_world : NULL;
    s->next_world = world != NULL ? world : s->next_world;
    s->tuning = *tuning;
    s->errand++;
    s->has_work = true;
    s->has_report = false;
    SDL_CondSignal(s->called);
    SDL_UnlockMutex(s->lock);
    cy_world_destroy(unwanted);
    return true;
}

void scout_recall(scout *s)
{
    SDL_LockMutex(s->lock);
    s->errand++;
    s->has_work = false;
    s->has_report = false;
    SDL_UnlockMutex(s->lock);
}

bool scout_collect(scout *s, scout_report *report)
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
