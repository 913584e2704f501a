#include "content/profile/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/json_fields.h"
#include "base/json_writer.h"

#define NO_ROOM "there is no room for more progress"

enum {
    FORMAT_WITHOUT_MEDALS = 1,
    MAX_ENTRIES = 10000 /* of each list; it keeps their linear searches quick */
};

static const char *const medal_names[MEDAL_COUNT + 1] = {"time", "coins", "no_deaths", NULL};

void progress_free(progress *saved)
{
    free(saved->levels);
    free(saved->times);
    *saved = (progress){0};
}

static finished_level *find_level(const progress *saved, const char *id)
{
    for (int32_t i = 0; i < saved->level_count; i++) {
        if (strcmp(saved->levels[i].id, id) == 0) {
            return &saved->levels[i];
        }
    }
    return NULL;
}

static best_time *find_time(const progress *saved, time_key key)
{
    for (int32_t i = 0; i < saved->time_count; i++) {
        if (time_key_equals(saved->times[i].time_key, key)) {
            return &saved->times[i];
        }
    }
    return NULL;
}

const finished_level *progress_find_level(const progress *saved, const char *id)
{
    return find_level(saved, id);
}

const best_time *progress_find_time(const progress *saved, time_key key)
{
    return find_time(saved, key);
}

medal_set progress_medals(const progress *saved, const char *id, time_key intended,
                          medal_targets targets)
{
    const finished_level *finish = find_level(saved, id);
    if (finish == NULL) {
        return 0;
    }
    const best_time *best = find_time(saved, intended);
    medal_set medals = finish->medals;
    if (best != NULL) {
        medals |= medals_earned(targets, best_time_figures(*best));
    }
    if (finish->coins_before_medals >= targets.coin_count) {
        medals |= medal_bit(MEDAL_COINS);
    }
    return medals & medals_offered(targets);
}

static bool merge_level(progress *saved, const finished_level *added)
{
    finished_level *known = find_level(saved, added->id);
    if (known != NULL) {
        known->coins = int_max(known->coins, added->coins);
        known->coins_before_medals =
            int_max(known->coins_before_medals, added->coins_before_medals);
        known->medals |= added->medals;
        if (added->finishes >= known->finishes && added->latest.ticks > 0) {
            known->finishes = added->finishes;
            known->latest = added->latest;
        }
        return true;
    }
    if (saved->level_count == MAX_ENTRIES ||
        !ARRAY_RESERVE(saved->levels, saved->level_capacity, saved->level_count + 1)) {
        return false;
    }
    saved->levels[saved->level_count++] = *added;
    return true;
}

bool progress_add_finish(progress *saved, const char *id, run_figures run, medal_set earned)
{
    finished_level added = {.coins = run.coins, .medals = earned, .latest = run};
    text_copy(added.id, sizeof added.id, id);
    const finished_level *known = find_level(saved, added.id);
    added.finishes = (known != NULL ? int_min(known->finishes, INT32_MAX - 1) : 0) + 1;
    return merge_level(saved, &added);
}

bool progress_add_time(progress *saved, best_time run)
{
    best_time *known = find_time(saved, run.time_key);
    if (known != NULL) {
        *known = run.ticks < known->ticks ? run : *known;
        return true;
    }
    if (saved->time_count == MAX_ENTRIES ||
        !ARRAY_RESERVE(saved->times, saved->time_capacity, saved->time_count + 1)) {
        return false;
    }
    saved->times[saved->time_count++] = run;
    return true;
}

/* Whether the object has its ticks. */
static bool read_figures(json_document *document, const cJSON *object, run_figures *run)
{
    json_as_integer(document, json_member(object, "deaths"), 0, INT32_MAX, &run->deaths);
    json_as_integer(document, json_member(object, "coins"), 0, INT32_MAX, &run->coins);
    return json_as_integer(document, json_require(document, object, "ticks"), 1, INT32_MAX,
                           &run->ticks);
}

static medal_set read_medals(json_document *document, const cJSON *list)
{
    medal_set medals = 0;
    const cJSON *name = NULL;
    cJSON_ArrayForEach (name, list) {
        int32_t kind = 0;
        if (json_as_choice(document, name, medal_names, &kind)) {
            medals |= medal_bit((medal_kind)kind);
        }
    }
    return medals;
}

/* This and read_time return false only if there was no room for a valid entry. */
static bool read_level(progress *found, json_document *document, const cJSON *entry, int32_t format)
{
    static const char *const known[] = {
        "id", "coins", "coins_before_medals", "medals", "finishes", "latest", NULL};
    static const char *const known_of_latest[] = {"ticks", "deaths", "coins", NULL};
    finished_level read = {0};
    json_check_keys(document, entry, known);
    json_as_integer(document, json_member(entry, "coins"), 0, INT32_MAX, &read.coins);
    json_as_integer(document, json_member(entry, "coins_before_medals"), 0, INT32_MAX,
                    &read.coins_before_medals);
    if (format == FORMAT_WITHOUT_MEDALS) {
        read.coins_before_medals = read.coins;
    }
    read.medals = read_medals(document, json_as_array(document, json_member(entry, "medals")));
    json_as_integer(document, json_member(entry, "finishes"), 0, INT32_MAX, &read.finishes);
    const cJSON *latest = json_as_object(document, json_member(entry, "latest"));
    if (latest != NULL) {
        json_check_keys(document, latest, known_of_latest);
        read_figures(document, latest, &read.latest);
    }
    const char *id = NULL;
    if (!json_as_string(document, json_require(document, entry, "id"), &id)) {
        return true;
    }
    text_copy(read.id, sizeof read.id, id);
    return merge_level(found, &read);
}

static bool read_time(progress *found, json_document *document, const cJSON *entry)
{
    static const char *const known[] = {"level_hash", "tuning_hash", "ticks",
                                        "deaths",     "coins",       NULL};
    time_key key = {0};
    run_figures run = {0};
    json_check_keys(document, entry, known);
    bool valid =
        json_as_hash(document, json_require(document, entry, "level_hash"), &key.level_hash);
    valid &= json_as_hash(document, json_require(document, entry, "tuning_hash"), &key.tuning_hash);
    valid &= read_figures(document, entry, &run);
    return !valid || progress_add_time(found, (best_time){key, run.ticks, run.deaths, run.coins});
}

/* The list's first entry, or NULL if it has none or too many. */
static const cJSON *first_entry(json_document *document, const char *key)
{
    const cJSON *list = json_as_array(document, json_member(document->root, key));
    if (cJSON_GetArraySize(list) > MAX_ENTRIES) {
        json_error(document, list, "\"%s\" has more than %d entries", key, MAX_ENTRIES);
        return NULL;
    }
    return list != NULL ? list->child : NULL;
}

bool progress_read(progress *saved, json_document *document)
{
    static const char *const known[] = {"format", "finished", "best_times", NULL};
    const int32_t format = json_read_format(document, PROGRESS_FORMAT);
    if (format == 0) {
        return false;
    }
    json_check_keys(document, document->root, known);
    for (const cJSON *at = first_entry(document, "finished"); at != NULL; at = at->next) {
        if (json_as_object(document, at) != NULL && !read_level(saved, document, at, format)) {
            json_error(document, at, NO_ROOM);
        }
    }
    for (const cJSON *at = first_entry(document, "best_times"); at != NULL; at = at->next) {
        if (json_as_object(document, at) != NULL && !read_time(saved, document, at)) {
            json_error(document, at, NO_ROOM);
        }
    }
    return !document->failed;
}

static void put_figures(json_writer *writer, run_figures run)
{
    json_put_integer(writer, "ticks", run.ticks);
    json_put_integer(writer, "deaths", run.deaths);
    json_put_integer(writer, "coins", run.coins);
}

static void put_level(json_writer *writer, const finished_level *finish)
{
    json_begin_object(writer, NULL, JSON_ONE_LINE);
    json_put_string(writer, "id", finish->id);
    json_put_integer(writer, "coins", finish->coins);
    if (finish->coins_before_medals > 0) {
        json_put_integer(writer, "coins_before_medals", finish->coins_before_medals);
    }
    if (finish->medals != 0) {
        json_begin_array(writer, "medals", JSON_ONE_LINE);
        for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
            if (medals_have(finish->medals, kind)) {
                json_put_string(writer, NULL, medal_names[kind]);
            }
        }
        json_end_array(writer);
    }
    if (finish->latest.ticks > 0) {
        json_put_integer(writer, "finishes", finish->finishes);
        json_begin_object(writer, "latest", JSON_ONE_LINE);
        put_figures(writer, finish->latest);
        json_end_object(writer);
    }
    json_end_object(writer);
}

bool progress_save(const progress *saved, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", PROGRESS_FORMAT);
    json_begin_array(&writer, "finished", JSON_LINES);
    for (int32_t i = 0; i < saved->level_count; i++) {
        put_level(&writer, &saved->levels[i]);
    }
    json_end_array(&writer);
    json_begin_array(&writer, "best_times", JSON_LINES);
    for (int32_t i = 0; i < saved->time_count; i++) {
        const best_time *run = &saved->times[i];
        json_begin_object(&writer, NULL, JSON_ONE_LINE);
        json_put_hash(&writer, "level_hash", run->time_key.level_hash);
        json_put_hash(&writer, "tuning_hash", run->time_key.tuning_hash);
        put_figures(&writer, best_time_figures(*run));
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_end_object(&writer);
    return json_save(&writer, path, report);
}
