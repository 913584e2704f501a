#include "game/screens/level_rows.h"

#include <stdlib.h>

#include "game/hud/numbers.h"

void level_rows_close(level_rows *rows)
{
    level_reader_abandon(&rows->with->reader);
    for (int32_t i = 0; i < rows->pack_count; i++) {
        free(rows->of_pack[i]);
    }
    free((void *)rows->of_pack);
    *rows = (level_rows){.with = rows->with};
}

bool level_rows_follow_list(level_rows *rows)
{
    const level_list *levels = rows->with->levels;
    if (rows->revision == levels->revision) {
        return false;
    }
    level_rows_close(rows);
    rows->revision = levels->revision;
    rows->of_pack = (level_row **)calloc((size_t)levels->count + 1, sizeof(level_row *));
    rows->pack_count = rows->of_pack != NULL ? levels->count : 0;
    return true;
}

/* With all that the pack and the profile say. NULL without memory. */
static level_row *create_rows(const listed_pack *entry, const progress *achieved)
{
    const pack *p = &entry->contents;
    level_row *created = calloc((size_t)p->level_count + 1, sizeof *created);
    for (int32_t i = 0; created != NULL && i < p->level_count; i++) {
        level_row *row = &created[i];
        const finished_level *finish = listed_pack_find_finish(entry, i, achieved);
        text_copy(row->name, sizeof row->name, p->levels[i].name);
        if (p->levels[i].problem != NULL) {
            row->is_known = true;
            text_copy(row->problem, sizeof row->problem, p->levels[i].problem);
        } else if (finish != NULL) {
            row->is_finished = true;
            row->coins = finish->coins;
            row->latest = finish->latest;
        }
    }
    return created;
}

/* NULL without memory. */
static level_row *rows_of_pack(level_rows *rows, int32_t index)
{
    if (index >= rows->pack_count) {
        return NULL;
    }
    if (rows->of_pack[index] == NULL) {
        listed_pack *entry = &rows->with->levels->packs[index];
        listed_pack_read(entry);
        rows->of_pack[index] = create_rows(entry, &rows->with->profile->progress);
    }
    return rows->of_pack[index];
}

const level_row *level_rows_get(level_rows *rows, level_position at)
{
    static const level_row empty = {.is_known = true, .problem = "out of memory"};
    const level_row *all = rows_of_pack(rows, at.pack);
    return all != NULL ? &all[at.level] : &empty;
}

static bool is_requested(const level_batch *batch, level_position at)
{
    for (int i = 0; i < batch->count; i++) {
        if (level_position_equals(batch->requests[i].at, at)) {
            return true;
        }
    }
    return false;
}

static void add_request(const level_rows *rows, level_batch *batch, level_position at,
                        SDL_Point preview_size)
{
    const level_list *levels = rows->with->levels;
    const pack_level *listed = &levels->packs[at.pack].contents.levels[at.level];
    if (batch->count < LEVEL_BATCH_MAX && listed->problem == NULL && !is_requested(batch, at)) {
        batch->requests[batch->count++] =
            (level_request){at, listed->path, level_list_room(levels, listed->path), preview_size};
    }
}

void level_rows_request(level_rows *rows, level_batch *batch, level_position at)
{
    if (!level_rows_get(rows, at)->is_known) {
        add_request(rows, batch, at, (SDL_Point){0, 0});
    }
}

void level_rows_request_preview(level_rows *rows, level_batch *batch, level_position at,
                                SDL_Point size)
{
    batch->tuning = session_layers_for(rows->with->session, &rows->with->levels->packs[at.pack]);
    add_request(rows, batch, at, size);
}

/* Medals belong to the intended feel, whatever tuning the level would be played with. */
static void fill_medals(level_row *row, const screen_context *with, const level_summary *summary,
                        uint64_t played_hash)
{
    const listed_pack *entry = &with->levels->packs[summary->at.pack];
    const tuning_layers layers = {.base = entry->contents.tuning};
    const cy_tuning tuning = tuning_layers_apply(&layers, &summary->tuning);
    const time_key intended = {summary->world_hash, tuning_hash(&tuning)};
    const medal_targets targets = {
        summary->par_tuning_hash == intended.tuning_hash ? summary->par_ticks : 0,
        summary->coin_count};
    row->par_ticks = played_hash == intended.tuning_hash ? targets.par_ticks : 0;
    row->medals_offered = medals_offered(targets);
    row->medals =
        progress_medals(&with->profile->progress,
                        listed_pack_level_id(entry, summary->at.level).text, intended, targets);
}

static void fill_row(level_row *row, const screen_context *with, const level_summary *summary)
{
    row->is_known = true;
    text_copy(row->problem, sizeof row->problem, summary->problem);
    if (row->problem[0] != '\0') {
        row->is_finished = false;
        return;
    }
    const tuning_layers layers =
        session_layers_for(with->session, &with->levels->packs[summary->at.pack]);
    const cy_tuning tuning = tuning_layers_apply(&layers, &summary->tuning);
    const best_time *best = progress_find_time(
        &with->profile->progress, (time_key){summary->world_hash, tuning_hash(&tuning)});
    text_copy(row->name, sizeof row->name, summary->name);
    row->coin_count = summary->coin_count;
    row->coins = int_min(row->coins, row->coin_count);
    row->best_ticks = best != NULL ? best->ticks : 0;
    fill_medals(row, with, summary, tuning_hash(&tuning));
}

bool level_rows_take(level_rows *rows, level_summary *summary)
{
    if (!level_reader_take(&rows->with->reader, summary)) {
        return false;
    }
    level_row *all = rows_of_pack(rows, summary->at.pack);
    if (all != NULL) {
        fill_row(&all[summary->at.level], rows->with, summary);
    }
    return true;
}

bool level_rows_take_all(level_rows *rows)
{
    level_rows_follow_list(rows);
    bool has_news = false;
    for (level_summary summary; level_rows_take(rows, &summary); has_news = true) {
        SDL_FreeSurface(summary.preview);
    }
    return has_news;
}

pack_totals level_rows_add_up(level_rows *rows, int32_t pack_index)
{
    const level_row *all = rows_of_pack(rows, pack_index);
    pack_totals totals = {.levels = rows->with->levels->packs[pack_index].contents.level_count};
    bool lacks_par = false;
    bool timed_lacks_par = false;
    for (int32_t i = 0; all != NULL && i < totals.levels; i++) {
        const level_row *row = &all[i];
        totals.broken += row->problem[0] != '\0';
        totals.par_ticks += (uint32_t)row->par_ticks;
        lacks_par |= row->problem[0] == '\0' && row->par_ticks == 0;
        for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
            totals.medals[kind] += medals_have(row->medals, kind);
            totals.medals_offered[kind] += medals_have(row->medals_offered, kind);
        }
        if (row->is_finished) {
            totals.finished++;
            totals.unread += !row->is_known;
            totals.untimed += row->is_known && row->best_ticks == 0;
            totals.ticks += (uint32_t)row->best_ticks;
            totals.timed_par_ticks += row->best_ticks > 0 ? (uint32_t)row->par_ticks : 0;
            timed_lacks_par |= row->best_ticks > 0 && row->par_ticks == 0;
        }
    }
    totals.par_ticks = lacks_par ? 0 : totals.par_ticks;
    totals.timed_par_ticks = timed_lacks_par ? 0 : totals.timed_par_ticks;
    return totals;
}

tr_text pack_totals_add_par(pack_totals totals, const char *time)
{
    const int32_t behind = (int32_t)((int64_t)totals.ticks - totals.timed_par_ticks);
    return totals.timed_par_ticks > 0
               ? tr_format("{1} (par {2}, {3})", time, format_time(totals.timed_par_ticks).text,
                           format_gap(behind).text)
               : tr_fill("{1}", time);
}

tr_text pack_totals_add_broken(pack_totals totals, const char *count)
{
    return totals.broken > 0
               ? tr_format("{1}, {2} not playable", count, number_of_integer(totals.broken).text)
               : tr_fill("{1}", count);
}

void level_rows_request_total(level_rows *rows, level_batch *batch, int32_t pack_index)
{
    const level_row *all = rows_of_pack(rows, pack_index);
    const listed_pack *entry = &rows->with->levels->packs[pack_index];
    for (int32_t i = 0; all != NULL && i < entry->contents.level_count; i++) {
        /* An unfinished level that turns out to be broken does not keep a pack from its end. */
        if (all[i].is_finished || !listed_pack_is_loose(entry)) {
            level_rows_request(rows, batch, (level_position){pack_index, i});
        }
    }
}
