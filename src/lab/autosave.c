#include "lab/autosave.h"

#include <stdlib.h>
#include <string.h>

#include "base/draft.h"
#include "base/json_fields.h"
#include "core/hash.h"

enum {
    AUTOSAVE_FORMAT = 1
};

static const char *const slot_names[SLOT_COUNT + 1] = {"a", "b", NULL};

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = hash_byte(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

static uint64_t hash_slots(const tuning_slots *slots)
{
    uint64_t hash = hash_bytes(HASH_START, &slots->active, sizeof slots->active);
    for (int i = 0; i < SLOT_COUNT; i++) {
        const slot *s = &slots->slot[i];
        hash = hash_bytes(hash, s->origin.name, strlen(s->origin.name));
        hash = hash_bytes(hash, s->origin.values.value, sizeof s->origin.values.value);
        hash = hash_bytes(hash, s->own.value, sizeof s->own.value);
    }
    return hash;
}

static void put_slot(json_writer *writer, const char *name, const slot *s)
{
    json_begin_object(writer, name, JSON_LINES);
    json_put_string(writer, "source", s->origin.name);
    json_begin_object(writer, "changes", JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (s->own.value[key] != s->origin.values.value[key]) {
            tuning_put_value(writer, tuning_describe(key)->key, key, s->own.value[key]);
        }
    }
    json_end_object(writer);
    tuning_put_values(writer, "source_values", &s->origin.values);
    json_end_object(writer);
}

/* The changes go on top of the source as it is today, or as it was if it cannot be read. */
static void read_slot(json_document *document, const cJSON *object, slot *s)
{
    const char *name = NULL;
    if (!json_as_string(document, json_require(document, object, "source"), &name)) {
        return;
    }
    tuning_overrides stored = {0};
    tuning_overrides changes = {0};
    tuning_read_values(document, json_member(object, "source_values"), &stored);
    tuning_read_values(document, json_member(object, "changes"), &changes);
    if (!source_load(&s->origin, name, NULL)) {
        s->origin = (source){0};
        text_copy(s->origin.name, sizeof s->origin.name, name);
        tuning_load_preset(&s->origin.values, "classic");
        tuning_apply_overrides(&s->origin.values, &stored);
    }
    s->own = s->origin.values;
    tuning_apply_overrides(&s->own, &changes);
}

static bool read_autosave(const char *path, slot saved[SLOT_COUNT], int32_t *active,
                          diagnostics *report)
{
    json_document document;
    if (json_open(&document, path, report) && json_read_format(&document, AUTOSAVE_FORMAT) != 0) {
        json_as_choice(&document, json_member(document.root, "active"), slot_names, active);
        for (int i = 0; i < SLOT_COUNT; i++) {
            const cJSON *member = json_require(&document, document.root, slot_names[i]);
            read_slot(&document, json_as_object(&document, member), &saved[i]);
        }
    }
    return json_close(&document);
}

static void restore(autosave *saver, tuning_store *s)
{
    tuning_slots *slots = s->slots;
    slot saved[SLOT_COUNT] = {0};
    int32_t active = 0;
    diagnostics report = {0};
    if (!read_autosave(saver->path, saved, &active, &report)) {
        char *aside = file_set_aside(saver->path);
        if (aside == NULL) {
            autosave_close(saver);
        }
        notice_report(s->notices, NOTICE_STATUS,
                      aside != NULL
                          ? "The unsaved tuning could not be read, and was set aside"
                          : "The unsaved tuning could not be read; new changes will not be kept",
                      &report);
        free(aside);
        return;
    }
    diagnostics_free(&report);
    const int changes = slot_count_changes(&saved[0]) + slot_count_changes(&saved[1]);
    if (s->given != NULL && changes == 0) {
        return; /* with no work to rescue, --tuning means just what it says */
    }
    saved[active].forced = slots_active(slots)->forced;
    memcpy(slots->slot, saved, sizeof saved);
    slots->active = active;
    slots_refresh(slots);
    if (changes > 0) {
        notice_say(s->notices, NOTICE_STATUS,
                   changes == 1 ? "Restored {1} unsaved change to the tuning. F1 shows the panel."
                                : "Restored {1} unsaved changes to the tuning. F1 shows the panel.",
                   number_of_integer(changes).text);
    } else if (strcmp(slots_active(slots)->origin.name, "default") != 0) {
        notice_say(s->notices, NOTICE_STATUS,
                   "Playing with the tuning “{1}”, as last time. F1 shows the panel.",
                   tuning_label_of(slots_active(slots)->origin.name).text);
    }
}

/* The draft goes only once all its changes have files; until then, each start tries again. */
static void move_to_list(tuning_store *s, const char *path)
{
    slot saved[SLOT_COUNT] = {0};
    int32_t active = 0;
    diagnostics report = {0};
    if (!read_autosave(path, saved, &active, &report)) {
        free(file_set_aside(path));
        notice_report(s->notices, NOTICE_TOP, "Another window's unsaved tuning could not be read",
                      &report);
        return;
    }
    diagnostics_free(&report);
    for (int i = 0; i < SLOT_COUNT; i++) {
        tuning_label label;
        if (slot_count_changes(&saved[i]) == 0) {
            continue;
        }
        if (!store_keep_changes(s, &saved[i], &label)) {
            notice_warn(
                s->notices, NOTICE_TOP,
                "Another window's unsaved changes could not be listed, and are still in {1}", path);
            return;
        }
        notice_say(s->notices, NOTICE_TOP,
                   "Another window's unsaved changes are in the list of tunings as “{1}”.",
                   label.text);
    }
    remove(path);
}

static void collect_closed_windows_drafts(tuning_store *s, const draft_series *drafts, int own)
{
    file_lock lock = {0};
    for (int number = draft_lock_abandoned(drafts, own, &lock); number != 0;
         number = draft_lock_abandoned(drafts, number, &lock)) {
        char *path = draft_path(drafts, number);
        if (path != NULL) {
            move_to_list(s, path);
        }
        free(path);
        file_lock_release(&lock);
    }
}

void autosave_open(autosave *saver, tuning_store *s)
{
    *saver = (autosave){0};
    if (s->user_folder != NULL) {
        const draft_series drafts = draft_series_of(s->user_folder, "tuning", s->given);
        const int number = draft_lock_first(&drafts, &saver->lock, &saver->problem);
        saver->path = draft_path(&drafts, number);
        if (number > 1) {
            notice_say(s->notices, NOTICE_STATUS,
                       "Another window is open. Each keeps its own unsaved changes to the tuning.");
        }
        if (saver->path != NULL && file_exists(saver->path)) {
            restore(saver, s);
        }
        collect_closed_windows_drafts(s, &drafts, number);
    }
    saver->kept = hash_slots(s->slots);
    saver->revision = s->slots->revision;
}

static bool write_autosave(const char *path, const tuning_slots *slots, diagnostics *report)
{
    char *folder = path_folder(path);
    const bool has_folder = folder != NULL && folder_create(folder, report);
    free(folder);
    if (!has_folder) {
        return false;
    }
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", AUTOSAVE_FORMAT);
    json_put_string(&writer, "active", slot_names[slots->active]);
    for (int i = 0; i < SLOT_COUNT; i++) {
        put_slot(&writer, slot_names[i], &slots->slot[i]);
    }
    json_end_object(&writer);
    return json_save(&writer, path, report);
}

bool autosave_write(autosave *saver, tuning_store *s)
{
    if (saver->path == NULL || saver->revision == s->slots->revision) {
        return false;
    }
    saver->revision = s->slots->revision;
    const uint64_t hash = hash_slots(s->slots);
    if (hash == saver->kept) {
        return false;
    }
    if (saver->lock.is_held && write_autosave(saver->path, s->slots, &saver->problem)) {
        saver->kept = hash;
    } else if (!saver->warned) {
        saver->warned = true;
        notice_report(s->notices, NOTICE_STATUS, "Unsaved changes will be lost on quitting",
                      &saver->problem);
    }
    diagnostics_free(&saver->problem);
    return true;
}

void autosave_close(autosave *saver)
{
    file_lock_release(&saver->lock);
    diagnostics_free(&saver->problem);
    free(saver->path);
    saver->path = NULL;
}
