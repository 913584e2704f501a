#include "game/screens/level_summary.h"

#include <stdio.h>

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

static void describe_level(const screen_context *with, level_summary *summary, const level *lvl,
                           const char *path)
{
    const progress *achieved = &with->profile->progress;
    const cy_tuning tuning = session_tuning_for(with->session, lvl);
    const best_time *best =
        progress_find_time(achieved, (time_key){world_hash(lvl->world), tuning_hash(&tuning)});
    char id[LEVEL_ID_SIZE];
    level_list_level_id(with->levels, path, id);
    const finished_level *finished = progress_find_level(achieved, id);

    summary->finished = finished != NULL;
    summary->coin_count = lvl->world->coin_count;
    summary->coins = finished != NULL ? int_min(finished->coins, summary->coin_count) : 0;
    summary->best_ticks = best != NULL ? best->ticks : 0;
}

level_summary level_summary_read(const screen_context *with, const char *path, level *lvl)
{
    level_summary summary = {.known = true};
    diagnostics report = {0};
    const level_options how = {.room = level_list_room(with->levels, path)};
    const bool loaded = level_load(lvl, path, &how, &report);
    text_copy(summary.name, sizeof summary.name, loaded ? lvl->name : path_name(path));
    if (loaded) {
        describe_level(with, &summary, lvl, path);
    } else {
        describe_problem(&summary, diagnostics_worst(&report));
    }
    diagnostics_free(&report);
    return summary;
}
