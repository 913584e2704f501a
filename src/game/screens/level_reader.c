#include "game/screens/level_reader.h"

#include <stdio.h>
#include <string.h>

#include "game/screens/level_preview.h"

static void describe_problem(level_summary *summary, const diagnostic *worst)
{
    char text[DIAGNOSTIC_CAUSE_SIZE + 32];
    if (worst != NULL && worst->line > 0) {
        snprintf(text, sizeof text, "Line %d: %s", (int)worst->line, worst->cause);
    } else {
        text_copy(text, sizeof text, worst != NULL ? worst->cause : "It cannot be read.");
    }
    text_copy(summary->problem, sizeof summary->problem, text);
}

static level_summary read_summary(const level_request *request, cy_tuning tuning)
{
    level_summary summary = {.row = request->row, .is_previewed = request->preview_size.x > 0};
    level lvl;
    diagnostics report = {0};
    if (level_load(&lvl, request->path, &(level_options){.room = request->room}, &report)) {
        text_copy(summary.name, sizeof summary.name, lvl.name);
        summary.theme = lvl.theme;
        summary.coin_count = lvl.world->coin_count;
        summary.world_hash = world_hash(lvl.world);
        summary.tuning = lvl.tuning;
        if (summary.is_previewed) {
            tuning_apply_overrides(&tuning, &lvl.tuning);
            summary.preview = level_preview_draw(&lvl, &tuning, request->preview_size);
        }
    } else {
        text_copy(summary.name, sizeof summary.name, path_name(request->path));
        describe_problem(&summary, diagnostics_worst(&report));
    }
    diagnostics_free(&report);
    level_free(&lvl);
    return summary;
}

static void read_batch(void *context)
{
    level_reader *r = context;
    for (int i = 0; i < r->batch.count && !worker_is_cancelled(&r->worker); i++) {
        r->summaries[i] = read_summary(&r->batch.requests[i], r->batch.tuning);
        SDL_AtomicIncRef(&r->ready);
    }
}

static bool has_summary(level_reader *r)
{
    return !r->is_abandoned && r->taken < SDL_AtomicGet(&r->ready);
}

bool level_reader_is_busy(level_reader *r)
{
    return worker_is_busy(&r->worker) || has_summary(r);
}

void level_reader_start(level_reader *r, const level_batch *batch)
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

bool level_reader_take(level_reader *r, level_summary *summary)
{
    if (!has_summary(r)) {
        return false;
    }
    *summary = r->summaries[r->taken++];
    return true;
}

void level_reader_stop(level_reader *r)
{
    worker_cancel(&r->worker);
}

void level_reader_abandon(level_reader *r)
{
    level_reader_stop(r);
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
