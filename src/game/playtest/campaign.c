#include "game/playtest/campaign.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "core/hash.h"

static uint64_t hash_listing(uint64_t hash, const pack *p)
{
    for (int32_t i = 0; i < p->level_count; i++) {
        const pack_level *listed = &p->levels[i];
        hash = hash_text(hash, listed->problem == NULL ? listed->path : listed->name);
    }
    return hash;
}

/* A level that cannot be opened has its answer from the start. */
static void add_rows(campaign *c, const level_list *levels, const pack *p)
{
    for (int32_t i = 0; i < p->level_count; i++) {
        const pack_level *listed = &p->levels[i];
        campaign_row row = {.name = arena_copy(&c->texts, listed->name, strlen(listed->name))};
        if (listed->problem == NULL) {
            row.path = arena_copy(&c->texts, listed->path, strlen(listed->path));
            row.room = level_list_room(levels, listed->path);
        }
        row.has_answer = row.is_current = row.path == NULL;
        if (row.name != NULL) {
            c->rows[c->count++] = row;
        }
    }
}

bool campaign_open(campaign *c, const level_list *levels, int32_t pack_index)
{
    static const pack none = {0};
    const bool is_loose = pack_index < 0 || listed_pack_is_loose(&levels->packs[pack_index]);
    const int32_t shipped = is_loose ? level_list_find_kind(levels, LISTED_CAMPAIGN) : -1;
    const pack *first = shipped >= 0 ? &levels->packs[shipped].contents : &none;
    const pack *second = pack_index >= 0 ? &levels->packs[pack_index].contents : &none;
    const uint64_t listing = hash_listing(hash_listing(HASH_START, first), second);
    if (listing == c->listing) {
        return false;
    }
    campaign_close(c);
    c->listing = listing;
    c->rows = calloc((size_t)first->level_count + (size_t)second->level_count + 1, sizeof *c->rows);
    if (c->rows != NULL) {
        add_rows(c, levels, first);
        add_rows(c, levels, second);
    }
    return true;
}

void campaign_close(campaign *c)
{
    arena_free(&c->texts);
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
        if (row->has_answer && row->path != NULL && file_is_same(row->path, path)) {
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
    return row->answer.is_loaded ? row->answer.name : row->name;
}
