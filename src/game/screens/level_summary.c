#include "game/screens/level_summary.h"

#include <stdlib.h>

#include "game/game.h"

void shelf_open(app *a)
{
    level_shelf *shelf = &a->shelf;
    app_scan_levels(a);
    shelf->summaries = calloc((size_t)a->catalogue.files.count + 1, sizeof *shelf->summaries);
    shelf->count = shelf->summaries != NULL ? a->catalogue.files.count : 0;
    shelf->preview_index = -1;
}

void shelf_close(level_shelf *shelf)
{
    postcard_close(&shelf->postcard);
    free(shelf->summaries);
    level_free(&shelf->preview);
    *shelf = (level_shelf){.theme = shelf->theme};
}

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

static void describe_level(app *a, level_summary *summary, const level *lvl, const char *path)
{
    const progress *achieved = &a->profile.progress;
    const cy_tuning tuning = workbench_tuning_for(a, lvl);
    const best_time *best =
        progress_find_time(achieved, (time_key){world_hash(lvl->world), tuning_hash(&tuning)});
    char id[LEVEL_ID_SIZE];
    catalogue_level_id(&a->catalogue, path, id);
    const finished_level *finished = progress_find_level(achieved, id);

    summary->finished = finished != NULL;
    summary->coin_count = lvl->world->coin_count;
    summary->coins = finished != NULL ? int_min(finished->coins, summary->coin_count) : 0;
    summary->best_ticks = best != NULL ? best->ticks : 0;
}

/* Leaves the level empty if it cannot be read. */
static void read_entry(app *a, int32_t index, level *lvl)
{
    const char *path = a->catalogue.files.paths[index];
    level_summary *summary = &a->shelf.summaries[index];
    diagnostics report = {0};
    const bool loaded =
        level_load(lvl, path, &(level_options){.room = app_room_of(a, path)}, &report);
    *summary = (level_summary){.known = true};
    text_copy(summary->name, sizeof summary->name, loaded ? lvl->name : path_name(path));
    if (loaded) {
        describe_level(a, summary, lvl, path);
    } else {
        describe_problem(summary, diagnostics_worst(&report));
        level_free(lvl);
        *lvl = (level){0};
    }
    diagnostics_free(&report);
}

const level_summary *shelf_summary(app *a, int32_t index)
{
    if (!a->shelf.summaries[index].known) {
        level lvl = {0};
        read_entry(a, index, &lvl);
        level_free(&lvl);
    }
    return &a->shelf.summaries[index];
}

void shelf_preview(app *a, int32_t index)
{
    level_shelf *shelf = &a->shelf;
    if (index == shelf->preview_index) {
        return;
    }
    level_free(&shelf->preview);
    shelf->preview = (level){0};
    shelf->preview_index = index;
    read_entry(a, index, &shelf->preview);
    if (shelf->preview.world != NULL) {
        const cy_tuning tuning = workbench_tuning_for(a, &shelf->preview);
        postcard_take(&shelf->postcard, a->graphics.renderer, &shelf->preview, &tuning);
        shelf->theme = shelf->preview.theme;
    }
}

void shelf_forget_preview(level_shelf *shelf)
{
    postcard_close(&shelf->postcard);
    shelf->preview_index = -1;
}
