#include "lab/tuning_store.h"

#include <stdlib.h>
#include <string.h>

#include <SDL.h>

#include "base/file.h"
#include "content/tuning/tuning_edit.h"
#include "game/profile.h"

#define REMINDER_SECONDS 0.25 /* before a notice ends, a broken file's takes its place */

static const char extension[] = ".json";

/* The name stays good whatever folder the game is next started from. */
static void name_file(source *origin, const char *path)
{
    char *absolute = file_absolute(path);
    text_copy(origin->name, sizeof origin->name, absolute != NULL ? absolute : path);
    free(absolute);
}

void source_set_name(source *origin, const char *name)
{
    if (tuning_is_preset(name)) {
        text_copy(origin->name, sizeof origin->name, name);
    } else {
        name_file(origin, name);
    }
}

bool source_load(source *result, const char *name, diagnostics *report)
{
    source loaded = {0};
    if (!tuning_load(&loaded.values, name, report)) {
        return false;
    }
    source_set_name(&loaded, name);
    *result = loaded;
    return true;
}

void store_list(tuning_store *s, path_list *names)
{
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        path_list_add(names, tuning_preset_name(i));
    }
    if (s->given != NULL) {
        path_list_add(names, s->given);
    }
    path_list files = {0};
    profile_list_tunings(s->user_folder, &files);
    for (int32_t i = 0; i < files.count; i++) {
        source found;
        name_file(&found, files.paths[i]);
        path_list_add(names, found.name);
    }
    path_list_free(&files);
}

char *store_user_path(tuning_store *s, const char *folder_name, const char *stem,
                      const char *ending, diagnostics *report)
{
    if (s->user_folder == NULL) {
        diagnostics_fail(report, folder_name, "there is no user folder to write in");
        return NULL;
    }
    char name[2 * TUNING_LABEL_SIZE];
    snprintf(name, sizeof name, "%s%s", stem, ending);
    char *folder = path_join(s->user_folder, folder_name);
    char *path = folder != NULL && folder_create(folder, report) ? path_join(folder, name) : NULL;
    free(folder);
    return path;
}

/* The slot's label, a word and the first number with which no saved tuning is named. */
static tuning_label unused_label(tuning_store *s, const slot *named, const char *word)
{
    char stem[TUNING_LABEL_SIZE / 2];
    text_copy(stem, sizeof stem, tuning_label_of(named->origin.name).text);
    tuning_label label;
    bool taken = true;
    for (int number = 1; taken; number++) {
        snprintf(label.text, sizeof label.text, "%s%s-%d", stem, word, number);
        char *path = store_user_path(s, PROFILE_TUNINGS_FOLDER, label.text, extension, NULL);
        taken = path != NULL && file_exists(path);
        free(path);
    }
    return label;
}

bool store_keep_changes(tuning_store *s, const slot *changed, tuning_label *label)
{
    *label = unused_label(s, changed, "-unsaved");
    char *path = store_user_path(s, PROFILE_TUNINGS_FOLDER, label->text, extension, NULL);
    char *text = tuning_to_json(&changed->own);
    const bool kept =
        path != NULL && text != NULL && file_write_new(path, text, strlen(text), NULL);
    free(text);
    free(path);
    return kept;
}

/* Undo does not outlast a quit, so unsaved changes that are in the way get a file. What happened is
 * a translated sentence. */
static void announce_replacement(tuning_store *s, const slot *old, bool loses_changes,
                                 const char *what)
{
    tuning_label label;
    if (!loses_changes) {
        notice_post(s->notices, NOTICE_STATUS, SEVERITY_NOTE, TR_PARTS("{1}", what));
    } else if (store_keep_changes(s, old, &label)) {
        notice_say(s->notices, NOTICE_STATUS, "{1} Your changes are in the list as “{2}”.", what,
                   label.text);
    } else {
        notice_warn(s->notices, NOTICE_STATUS, "{1} Only Undo brings your unsaved changes back.",
                    what);
    }
}

static void replace_slot(tuning_store *s, const slot *contents, const char *what)
{
    const slot *old = slots_active(s->slots);
    announce_replacement(s, old, slot_count_changes(old) > 0, what);
    slots_replace(s->slots, s->slots->active, contents);
}

bool store_load(tuning_store *s, const char *name)
{
    diagnostics report = {0};
    source chosen;
    const bool loaded = source_load(&chosen, name, &report);
    if (loaded) {
        replace_slot(s, &(slot){.origin = chosen, .own = chosen.values},
                     tr_format("Loaded {1}.", tuning_label_of(name).text).text);
    }
    notice_report(s->notices, NOTICE_STATUS, loaded ? "Loaded, with a warning" : "Not loaded",
                  &report);
    return loaded;
}

void store_copy_other_slot(tuning_store *s)
{
    replace_slot(s, &s->slots->slot[!s->slots->active], tr("Both slots now hold the same tuning."));
}

void store_close(tuning_store *s)
{
    for (int index = 0; index < SLOT_COUNT; index++) {
        file_watch_clear(&s->watches[index]);
    }
}

static bool save_to(tuning_store *s, const char *path, diagnostics *report)
{
    tuning_slots *slots = s->slots;
    source saved = {.values = slots_saved_values(slots)};
    if (!tuning_save_over(&saved.values, path, report)) {
        return false;
    }
    name_file(&saved, path);
    store_close(s); /* the watches would take this save for an edit */
    slot *active = &slots->slot[slots->active];
    const bool had_set =
        memcmp(active->own.value, saved.values.value, sizeof active->own.value) != 0;
    active->own = saved.values;
    slots_rebase(slots, slots->active, &saved);
    if (strcmp(slots->slot[!slots->active].origin.name, saved.name) == 0) {
        slots_rebase(slots, !slots->active,
                     &saved); /* or it would take this for an edit, and follow it */
    }
    notice_say(s->notices, NOTICE_STATUS,
               had_set ? "Saved {1}, with the values from --set" : "Saved {1}", saved.name);
    return true;
}

bool store_needs_name(tuning_store *s)
{
    const tuning_slots *slots = s->slots;
    const char *name = slots_active(slots)->origin.name;
    return tuning_is_preset(name) ||
           (slots->active != 0 && strcmp(name, slots->slot[0].origin.name) == 0);
}

static void merge_outside_edit(tuning_store *s, int index, const source *edited)
{
    const slot *before = &s->slots->slot[index];
    slot merged = *before;
    merged.origin = *edited;
    bool loses_changes = false;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const cy_fixed was = before->origin.values.value[key];
        const cy_fixed own = before->own.value[key];
        const cy_fixed now = edited->values.value[key];
        if (now != was) {
            loses_changes |= own != was && own != now;
            tuning_set(&merged.own, key, now);
        }
    }
    announce_replacement(s, before, loses_changes,
                         tr_format("Reloaded {1}.", path_name(edited->name)).text);
    slots_rebase(s->slots, index, edited);
    slots_replace(s->slots, index, &merged);
}

/* Unless the file is known to have been saved, says nothing if its values are the same. */
static void reload_slot(tuning_store *s, int index, bool was_saved)
{
    const source *origin = &s->slots->slot[index].origin;
    /* A missing file is most likely in the middle of being saved by renaming. */
    if (tuning_is_preset(origin->name) || !file_is_regular(origin->name)) {
        return;
    }
    diagnostics report = {0};
    source edited;
    s->is_broken[index] = !source_load(&edited, origin->name, &report);
    if (s->is_broken[index]) {
        notice_report(s->notices, NOTICE_STATUS, "Not reloaded", &report);
    } else if (was_saved ||
               memcmp(edited.values.value, origin->values.value, sizeof edited.values.value) != 0) {
        merge_outside_edit(s, index, &edited);
        notice_report(s->notices, NOTICE_STATUS, "Reloaded, with a warning", &report);
    }
    diagnostics_free(&report);
}

bool store_save(tuning_store *s)
{
    reload_slot(s, s->slots->active, false);
    const source origin = slots_active(s->slots)->origin;
    diagnostics report = {0};
    /* A file that no longer reads holds someone's unfinished edit. */
    cy_tuning on_disk;
    const bool replaceable =
        !file_exists(origin.name) || tuning_load(&on_disk, origin.name, &report);
    const bool saved = replaceable && save_to(s, origin.name, &report);
    if (saved) {
        diagnostics_free(&report);
    }
    notice_report(s->notices, NOTICE_STATUS,
                  "Not saved; the file is as it was. Save as still works", &report);
    return saved;
}

/* Adds to the notice of a save. A preset would win over the bare name. */
static void say_how_to_load(tuning_store *s, const char *name)
{
    const notice *saved = notices_current(s->notices, NOTICE_STATUS);
    const tr_text first = saved != NULL ? saved->message : (tr_text){""};
    const char *quote = strchr(name, ' ') != NULL ? "\"" : "";
    const tr_text word =
        tr_fill("{1}{2}{3}{1}", quote, name, tuning_is_preset(name) ? extension : "");
    notice_say(s->notices, NOTICE_STATUS, "{1}\nOn the command line, --tuning {2} finds it.",
               first.text, word.text);
}

save_result store_save_as(tuning_store *s, const char *name, bool replace)
{
    if (name[0] == '\0' || name[0] == '.' || strpbrk(name, "/\\:*?\"<>|\t") != NULL) {
        notice_warn(s->notices, NOTICE_STATUS,
                    "A name cannot be empty, start with a dot, or hold / \\ : * ? \" < > |");
        return SAVE_FAILED;
    }
    diagnostics report = {0};
    save_result result = SAVE_FAILED;
    const tuning_label label = tuning_label_of(name);
    char *path = store_user_path(s, PROFILE_TUNINGS_FOLDER, label.text, extension, &report);
    if (path != NULL && !replace && file_exists(path)) {
        notice_warn(s->notices, NOTICE_STATUS, "“{1}” exists. Press Enter again to replace it.",
                    label.text);
        result = SAVE_NAME_TAKEN;
    } else if (path != NULL && save_to(s, path, &report)) {
        say_how_to_load(s, label.text);
        result = SAVE_DONE;
    }
    free(path);
    notice_report(s->notices, NOTICE_STATUS, "Not saved", &report);
    return result;
}

void store_save_numbered(tuning_store *s)
{
    const slot *active = slots_active(s->slots);
    store_save_as(s, unused_label(s, active, "").text, false);
}

void store_watch(tuning_store *s, double seconds)
{
    for (int index = 0; index < SLOT_COUNT; index++) {
        char *name = s->slots->slot[index].origin.name;
        file_watch *watch = &s->watches[index];
        const notice *shown = notices_current(s->notices, NOTICE_STATUS);
        if (watch->files.count == 0 || strcmp(watch->files.paths[0], name) != 0) {
            file_watch_clear(watch);
            file_watch_add(watch, &(path_list){.paths = &name, .count = 1});
            s->is_broken[index] = false;
            reload_slot(s, index, false);
        } else if (file_watch_poll(watch, seconds) ||
                   (s->is_broken[index] &&
                    (shown == NULL || shown->seconds_left < REMINDER_SECONDS))) {
            reload_slot(s, index, true);
        }
    }
}

bool store_put_on_clipboard(tuning_store *s, char *text)
{
    const bool put = text != NULL && SDL_SetClipboardText(text) == 0;
    if (!put) {
        notice_warn(s->notices, NOTICE_STATUS, "Not copied: {1}",
                    text != NULL ? SDL_GetError() : tr("out of memory"));
    }
    free(text);
    return put;
}

void store_copy(tuning_store *s)
{
    const cy_tuning values = slots_saved_values(s->slots);
    if (store_put_on_clipboard(s, tuning_to_json(&values))) {
        notice_say(s->notices, NOTICE_STATUS, "Copied the tuning to the clipboard as JSON.");
    }
}

void store_paste(tuning_store *s)
{
    char *clipboard = SDL_GetClipboardText();
    const char *text = clipboard != NULL ? clipboard : "";
    slot pasted = {.origin = slots_active(s->slots)->origin};
    diagnostics report = {0};
    json_document document;
    const bool read = json_open_bytes(&document, "clipboard", text, strlen(text), &report) &&
                      tuning_read(&pasted.own, &document);
    json_close(&document);
    SDL_free(clipboard);
    if (read) {
        replace_slot(s, &pasted, tr("Pasted a tuning."));
    }
    notice_report(s->notices, NOTICE_STATUS, read ? "Pasted, with a warning" : "Not pasted",
                  &report);
}
