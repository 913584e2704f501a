#include "game/playtest/playtest_thread.h"

#include <stdlib.h>

#include "analysis/playtest/playtest.h"
#include "base/worker.h"
#include "content/level/level.h"

enum {
    ROUTE_TIME_LIMIT_MS = 10000, /* the whole playtest then goes on looking */
    WHOLE_TIME_LIMIT_MS = 60000
};

typedef struct request {
    int ticket;
    shared_world *world; /* or else a file */
    uint32_t series;
    char *path;
    const char *room;
    tuning_layers tuning; /* for a world, its base alone */
} request;

struct playtest_thread {
    worker worker;
    SDL_atomic_t ticket; /* of the one request that is still wanted */

    SDL_SpinLock lock; /* guards the next five */
    bool has_request, has_answer;
    request waiting;
    playtest_answer answer;
    playtest_report *discarded;

    /* Only the worker uses these. */
    route_guide *guide;
    uint32_t guide_series;
};

/* One call of playtest_run. */
typedef struct run_limits {
    playtest_thread *thread;
    int ticket;
    Uint32 started, most_ms;
} run_limits;

static void free_request(const request *r)
{
    shared_world_release(r->world);
    SDL_free(r->path);
}

static bool is_wanted(playtest_thread *t, int ticket)
{
    return SDL_AtomicGet(&t->ticket) == ticket;
}

/* The lock must be held. */
static void add_discarded(playtest_thread *t, playtest_report *report)
{
    if (report != NULL) {
        report->next_discarded = t->discarded;
        t->discarded = report;
    }
}

/* The lock must be held. */
static void drop_answer(playtest_thread *t)
{
    add_discarded(t, t->has_answer ? t->answer.report : NULL);
    t->has_answer = false;
}

static void free_discarded(playtest_thread *t)
{
    SDL_AtomicLock(&t->lock);
    playtest_report *report = t->discarded;
    t->discarded = NULL;
    SDL_AtomicUnlock(&t->lock);
    while (report != NULL) {
        playtest_report *next = report->next_discarded;
        report_destroy(report);
        report = next;
    }
}

static void publish(playtest_thread *t, int ticket, const playtest_answer *answer)
{
    SDL_AtomicLock(&t->lock);
    if (is_wanted(t, ticket)) {
        drop_answer(t);
        t->answer = *answer;
        t->has_answer = true;
    } else {
        add_discarded(t, answer->report);
    }
    SDL_AtomicUnlock(&t->lock);
}

static bool keep_going(void *context, const playtest_progress *progress)
{
    (void)progress;
    const run_limits *limits = context;
    return is_wanted(limits->thread, limits->ticket) &&
           SDL_GetTicks() - limits->started < limits->most_ms;
}

/* Without memory, the result knows nothing. */
static playtest_result run(playtest_thread *t, int ticket, const cy_world *world,
                           const cy_tuning *tuning, uint32_t parts, const route_guide *guide)
{
    run_limits limits = {t, ticket, SDL_GetTicks(),
                         parts == PART_ROUTE ? ROUTE_TIME_LIMIT_MS : WHOLE_TIME_LIMIT_MS};
    playtest_options options = playtest_defaults();
    options.parts = parts;
    options.threads = int_max(SDL_GetCPUCount() - 1, 1); /* one core is the game's */
    options.guide = guide;
    options.keep_going = keep_going;
    options.context = &limits;
    playtest_result result;
    if (!playtest_run(world, tuning, &options, &result)) {
        playtest_result_free(&result);
        result = (playtest_result){.has_goal = world->goal_count > 0};
    }
    return result;
}

static void replace_guide(playtest_thread *t, route_guide *guide)
{
    route_guide_free(t->guide);
    t->guide = guide;
}

static void answer_world(playtest_thread *t, const request *r, uint32_t parts)
{
    const cy_tuning *tuning = &r->tuning.base;
    const bool is_last = parts == PART_ALL;
    playtest_result result = run(t, r->ticket, shared_world_get(r->world), tuning, parts, t->guide);
    if (result.guide != NULL) {
        replace_guide(t, result.guide);
        result.guide = NULL;
    }
    const bool has_news = is_last || result.solved || (result.known_parts & PART_ROUTE) != 0;
    if (has_news && is_wanted(t, r->ticket)) {
        publish(t, r->ticket,
                &(playtest_answer){is_last,
                                   .report = report_create(r->world, tuning, &result, is_last)});
    }
    playtest_result_free(&result);
}

static void playtest_world(playtest_thread *t, const request *r)
{
    if (r->series != t->guide_series) {
        replace_guide(t, NULL);
        t->guide_series = r->series;
    }
    answer_world(t, r, PART_ROUTE);
    if (is_wanted(t, r->ticket)) {
        answer_world(t, r, PART_ALL);
    }
}

static void playtest_file(playtest_thread *t, const request *r)
{
    playtest_answer answer = {.is_last = true};
    file_answer *file = &answer.file;
    level lvl = {0};
    file->is_loaded =
        r->path != NULL && level_load(&lvl, r->path, &(level_options){.room = r->room}, NULL);
    if (file->is_loaded) {
        const cy_tuning tuning = tuning_layers_apply(&r->tuning, &lvl.tuning);
        playtest_result result =
            run(t, r->ticket, lvl.world, &tuning, PART_ALL & ~(uint32_t)PART_NEEDS, NULL);
        text_copy(file->name, sizeof file->name, lvl.name);
        file->world_hash = world_hash(lvl.world);
        file->level_values = lvl.tuning;
        file->tuning_hash = tuning_hash(&tuning);
        file->summary = summary_of(&result, true);
        playtest_result_free(&result);
    }
    level_free(&lvl);
    publish(t, r->ticket, &answer);
}

static bool take_request(playtest_thread *t, request *r)
{
    SDL_AtomicLock(&t->lock);
    const bool has_request = t->has_request;
    if (has_request) {
        *r = t->waiting;
        t->has_request = false;
    }
    SDL_AtomicUnlock(&t->lock);
    return has_request;
}

/* It takes the next request by itself, so that a cancelled playtest does not cost a frame's wait.
 */
static void serve_requests(void *context)
{
    playtest_thread *t = context;
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    request r;
    while (take_request(t, &r)) {
        (r.world != NULL ? playtest_world : playtest_file)(t, &r);
        free_request(&r);
        free_discarded(t);
    }
}

/* A request can come just as the worker ends, so every frame looks for one that was left. */
static void start_worker_if_needed(playtest_thread *t)
{
    if (worker_is_busy(&t->worker) || !t->has_request ||
        worker_start(&t->worker, "playtest", serve_requests, t)) {
        return;
    }
    t->has_request = false;
    free_request(&t->waiting);
    publish(t, t->waiting.ticket, &(playtest_answer){.is_last = true});
}

playtest_thread *playtest_thread_create(void)
{
    return calloc(1, sizeof(playtest_thread));
}

void playtest_thread_cancel(playtest_thread *t)
{
    request unstarted;
    if (take_request(t, &unstarted)) {
        free_request(&unstarted);
    }
    SDL_AtomicLock(&t->lock);
    SDL_AtomicIncRef(&t->ticket);
    drop_answer(t);
    SDL_AtomicUnlock(&t->lock);
}

void playtest_thread_destroy(playtest_thread *t)
{
    if (t != NULL) {
        playtest_thread_cancel(t);
        worker_close(&t->worker);
        free_discarded(t);
        route_guide_free(t->guide);
        free(t);
    }
}

static void ask(playtest_thread *t, const request *r)
{
    playtest_thread_cancel(t);
    SDL_AtomicLock(&t->lock);
    t->waiting = *r;
    t->waiting.ticket = SDL_AtomicGet(&t->ticket);
    t->has_request = true;
    SDL_AtomicUnlock(&t->lock);
    start_worker_if_needed(t);
}

void playtest_thread_ask_world(playtest_thread *t, shared_world *world, const cy_tuning *tuning,
                               uint32_t series)
{
    ask(t, &(request){.world = world, .series = series, .tuning.base = *tuning});
}

void playtest_thread_ask_file(playtest_thread *t, const char *path, const char *room,
                              const tuning_layers *tuning)
{
    ask(t, &(request){.path = SDL_strdup(path), .room = room, .tuning = *tuning});
}

bool playtest_thread_take(playtest_thread *t, playtest_answer *answer)
{
    start_worker_if_needed(t);
    SDL_AtomicLock(&t->lock);
    const bool has_answer = t->has_answer;
    if (has_answer) {
        *answer = t->answer;
        t->has_answer = false;
    }
    SDL_AtomicUnlock(&t->lock);
    return has_answer;
}

void playtest_thread_discard(playtest_thread *t, playtest_report *report)
{
    SDL_AtomicLock(&t->lock);
    add_discarded(t, report);
    SDL_AtomicUnlock(&t->lock);
}
