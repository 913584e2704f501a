#include "game/screens/level_reader.h"

#include <string.h>

#include "content/replay/par.h"
#include "game/screens/level_preview.h"

static void read_par(level_summary *summary, const char *path, const cy_world *world)
{
    par loaded;
    if (par_load(&loaded, path, world, NULL) == PAR_FITS) {
        summary->par_ticks = par_time(loaded.route_ticks);
        summary->par_tuning_hash = tuning_hash(&loaded.recording.tuning);
    }
    par_free(&loaded);
}

static level_summary read_summary(const level_request *request, const tuning_layers *layers)
{
    level_summary summary = {.at = request->at, .is_previewed = request->preview_size.x > 0};
    level lvl;
    diagnostics report = {0};
    if (level_load(&lvl, request->path, &(level_options){.room = request->room}, &report)) {
        text_copy(summary.name, sizeof summary.name, lvl.name);
        summary.theme = lvl.theme;
        summary.coin_count = lvl.world->coin_count;
        summary.world_hash = world_hash(lvl.world);
        summary.tuning = lvl.tuning;
        read_par(&summary, request->path, lvl.world);
        if (summary.is_previewed) {
            const cy_tuning tuning = tuning_layers_apply(layers, &lvl.tuning);
            summary.preview = level_preview_draw(&lvl, &tuning, request->preview_size);
        }
    } else {
        problem_describe(summary.problem, &report, request->path);
    }
    diagnostics_free(&report);
    level_free(&lvl);
    return summary;
}

static void read_batch(void *context)
{
    level_reader *r = context;
    for (int i = 0; i < r->batch.count && !worker_is_cancelled(&r->worker); i++) {
        r->summaries[i] = read_summary(&r->batch.requests[i], &r->batch.tuning);
        SDL_AtomicIncRef(&r->ready);
    }
}

static bool has_summary(level_reader *r)
{
    return !r->is_abandoned && r->taken < SDL_AtomicGet(&r->ready);
}

static void start_batch(level_reader *r, const level_batch *batch)
{
    level_reader_close(r);
    r->batch = *batch;
    for (int i = 0; i < batch->count; i++) {
        const char *path = batch->requests[i].path;
        r->batch.requests[i].path = arena_copy(&r->paths, path, strlen(path));
        if (r->batch.requests[i].path == NULL) {
            return;
        }
    }
    worker_start(&r->worker, "levels", read_batch, r);
}

static bool has_request(const level_batch *batch, const level_request *wanted)
{
    for (int i = 0; i < batch->count; i++) {
        const level_request *request = &batch->requests[i];
        if (level_position_equals(request->at, wanted->at) &&
            request->preview_size.x >= wanted->preview_size.x) {
            return true;
        }
    }
    return false;
}

void level_reader_follow(level_reader *r, const level_batch *wanted)
{
    if (wanted->count == 0) {
        return;
    }
    if (!worker_is_busy(&r->worker) && !has_summary(r)) {
        start_batch(r, wanted);
    } else if (!has_request(&r->batch, &wanted->requests[0])) {
        worker_cancel(&r->worker);
    }
}

bool level_reader_take(level_reader *r, level_summary *summary)
{
    if (!has_summary(r)) {
        return false;
    }
    *summary = r->summaries[r->taken++];
    return true;
}

void level_reader_abandon(level_reader *r)
{
    worker_cancel(&r->worker);
    r->is_abandoned = true;
}

void level_reader_close(level_reader *r)
{
    worker_close(&r->worker);
    for (int i = r->taken; i < SDL_AtomicGet(&r->ready); i++) {
        SDL_FreeSurface(r->summaries[i].preview);
    }
    arena_free(&r->paths);
    *r = (level_reader){0};
}
