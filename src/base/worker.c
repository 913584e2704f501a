#include "base/worker.h"

static int run_job(void *context)
{
    worker *w = context;
    w->job(w->context);
    SDL_AtomicSet(&w->has_ended, 1);
    return 0;
}

bool worker_start(worker *w, const char *name, worker_job *job, void *context)
{
    *w = (worker){.job = job, .context = context};
    w->thread = SDL_CreateThread(run_job, name, w);
    return w->thread != NULL;
}

static void join(worker *w)
{
    SDL_WaitThread(w->thread, NULL);
    w->thread = NULL;
}

bool worker_is_busy(worker *w)
{
    if (SDL_AtomicGet(&w->has_ended)) {
        join(w);
    }
    return w->thread != NULL;
}

void worker_cancel(worker *w)
{
    SDL_AtomicSet(&w->is_cancelled, 1);
}

bool worker_is_cancelled(worker *w)
{
    return SDL_AtomicGet(&w->is_cancelled) != 0;
}

void worker_close(worker *w)
{
    worker_cancel(w);
    join(w);
}
