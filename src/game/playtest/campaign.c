#include "game/playtest/campaign.h"

#include <stdlib.h>

#include "base/file.h"

void campaign_open(campaign *c, const level_list *levels)
{
    campaign_close(c);
    c->rows = calloc((size_t)levels->files.count + 1, sizeof *c->rows);
    for (int32_t i = 0; c->rows != NULL && i < levels->files.count; i++) {
        const char *path = levels->files.paths[i];
        if (path_list_add(&c->paths, path) && c->paths.count > c->count) {
            c->rows[c->count] =
                (campaign_row){c->paths.paths[c->count], .room = level_list_room(levels, path)};
            c->count++;
        }
    }
}

void campaign_close(campaign *c)
{
    path_list_free(&c->paths);
    free(c->rows);
    *c = (campaign){0};
}

static uint64_t hash_for_level(const campaign *c, const tuning_overrides *level_values)
{
    const cy_tuning tuning = tuning_layers_apply(&c->tuning, level_values);
    return tuning_hash(&tuning);
}

/* A level that sets a value itself is not played again when that value's slider moves. */
static void check_row(const campaign *c, campaign_row *row)
{
    const file_answer *answer = &row->answer;
    row->is_current =
        row->has_answer && !row->is_edited &&
        (!answer->is_loaded || answer->tuning_hash == hash_for_level(c, &answer->level_values));
}

static bool same_layers(const tuning_layers *a, const tuning_layers *b)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const bool is_same = a->base.value[key] == b->base.value[key] &&
                             a->forced.has[key] == b->forced.has[key] &&
                             (!a->forced.has[key] || a->forced.value[key] == b->forced.value[key]);
        if (!is_same && !tuning_is_cosmetic(key)) {
            return false;
        }
    }
    return true;
}

bool campaign_set_tuning(campaign *c, const tuning_layers *tuning)
{
    if (same_layers(&c->tuning, tuning)) {
        return false;
    }
    c->tuning = *tuning;
    for (int32_t i = 0; i < c->count; i++) {
        check_row(c, &c->rows[i]);
    }
    return true;
}

void campaign_notice_level(campaign *c, const char *path, const level *lvl)
{
    for (int32_t i = 0; i < c->count; i++) {
        campaign_row *row = &c->rows[i];
        if (row->has_answer && file_is_same(row->path, path)) {
            row->is_edited =
                !row->answer.is_loaded || row->answer.world_hash != world_hash(lvl->world);
            row->answer.level_values = lvl->tuning;
            check_row(c, row);
        }
    }
}

void campaign_set_answer(campaign *c, int32_t row, const file_answer *answer)
{
    c->rows[row].answer = *answer;
    c->rows[row].has_answer = true;
    c->rows[row].is_edited = false;
    check_row(c, &c->rows[row]);
}

int32_t campaign_next_row(const campaign *c)
{
    int32_t row = 0;
    while (row < c->count && c->rows[row].is_current) {
        row++;
    }
    return row;
}

const char *campaign_row_name(const campaign_row *row)
{
    return row->answer.is_loaded ? row->answer.name : path_name(row->path);
}
