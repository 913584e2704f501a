#include "content/profile/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/json_fields.h"
#include "base/json_writer.h"

enum {
    MAX_ENTRIES = 10000 /* of each list; it keeps their linear searches quick */
};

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

bool progress_add_level(progress *saved, const char *id, int32_t coins)
{
    finished_level added = {.coins = coins};
    text_copy(added.id, sizeof added.id, id);
    finished_level *known = find_level(saved, added.id);
    if (known != NULL) {
        known->coins = int_max(known->coins, coins);
        return true;
    }
    if (saved->level_count == MAX_ENTRIES ||
        !ARRAY_RESERVE(saved->levels, saved->level_capacity, saved->level_count + 1)) {
        return false;
    }
    saved->levels[saved->level_count++] = added;
    return true;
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

/* Both return false only if there was no room for a valid entry. */
typedef bool entry_reader(progress *found, json_document *document, const cJSON *entry);

static bool read_level(progress *found, json_document *document, const cJSON *entry)
{
    static const char *const known[] = {"id", "coins", NULL};
    const char *id = NULL;
    int32_t coins = 0;
    json_check_keys(document, entry, known);
    json_as_integer(document, json_member(entry, "coins"), 0, INT32_MAX, &coins);
    return !json_as_string(document, json_require(document, entry, "id"), &id) ||
           progress_add_level(found, id, coins);
}

static bool read_time(progress *found, json_document *document, const cJSON *entry)
{
    static const char *const known[] = {"level_hash", "tuning_hash", "ticks",
                                        "deaths",     "coins",       NULL};
    best_time run = {0};
    json_check_keys(document, entry, known);
    bool valid = json_as_hash(document, json_require(document, entry, "level_hash"),
                              &run.time_key.level_hash);
    valid &= json_as_hash(document, json_require(document, entry, "tuning_hash"),
                          &run.time_key.tuning_hash);
    valid &=
        json_as_integer(document, json_require(document, entry, "ticks"), 1, INT32_MAX, &run.ticks);
    json_as_integer(document, json_member(entry, "deaths"), 0, INT32_MAX, &run.deaths);
    json_as_integer(document, json_member(entry, "coins"), 0, INT32_MAX, &run.coins);
    return !valid || progress_add_time(found, run);
}

static void read_list(progress *found, json_document *document, const char *key,
                      entry_reader *read_entry)
{
    const cJSON *list = json_as_array(document, json_member(document->root, key));
    if (cJSON_GetArraySize(list) > MAX_ENTRIES) {
        json_error(document, list, "\"%s\" has more than %d entries", key, MAX_ENTRIES);
        return;
    }
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, list) {
        if (json_as_object(document, entry) != NULL && !read_entry(found, document, entry)) {
            json_error(document, entry, "there is no room for more progress");
        }
    }
}

bool progress_read(progress *saved, json_document *document)
{
    static const char *const known[] = {"format", "finished", "best_times", NULL};
    if (json_read_format(document, PROGRESS_FORMAT) == 0) {
        return false;
    }
    json_check_keys(document, document->root, known);
    read_list(saved, document, "finished", read_level);
    read_list(saved, document, "best_times", read_time);
    return !document->failed;
}

bool progress_save(const progress *saved, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", PROGRESS_FORMAT);
    json_begin_array(&writer, "finished", JSON_LINES);
    for (int32_t i = 0; i < saved->level_count; i++) {
        json_begin_object(&writer, NULL, JSON_ONE_LINE);
        json_put_string(&writer, "id", saved->levels[i].id);
        json_put_integer(&writer, "coins", saved->levels[i].coins);
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_begin_array(&writer, "best_times", JSON_LINES);
    for (int32_t i = 0; i < saved->time_count; i++) {
        const best_time *run = &saved->times[i];
        json_begin_object(&writer, NULL, JSON_ONE_LINE);
        json_put_hash(&writer, "level_hash", run->time_key.level_hash);
        json_put_hash(&writer, "tuning_hash", run->time_key.tuning_hash);
        json_put_integer(&writer, "ticks", run->ticks);
        json_put_integer(&writer, "deaths", run->deaths);
        json_put_integer(&writer, "coins", run->coins);
        json_end_object(&writer);
    }
    json_end_array(&writer);
    json_end_object(&writer);
    return json_save(&writer, path, report);
}
