#include "cli/tuning_names.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/tuning/tuning_file.h"
#include "game/profile.h"

enum {
    LONGEST_LIST = 300 /* bytes of names, which leaves room in a message for its other words */
};

static const char extension[] = ".json";

/* As in the lab's Save as, a name may have the extension or not. */
static const char *find_saved(const path_list *saved, const char *name)
{
    const bool has_extension = strcmp(path_extension(name), extension) == 0;
    for (int32_t i = 0; i < saved->count; i++) {
        const char *file = path_name(saved->paths[i]);
        if (strncmp(file, name, strlen(name)) == 0 &&
            strcmp(file + strlen(name), has_extension ? "" : extension) == 0) {
            return saved->paths[i];
        }
    }
    return NULL;
}

static void list_names(const path_list *saved, path_list *names)
{
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        path_list_add(names, tuning_preset_name(i));
    }
    for (int32_t i = 0; i < saved->count; i++) {
        path_list_add(names, tuning_label_of(saved->paths[i]).text);
    }
}

static void append_hint(text_buffer *text, const char *const *names, int32_t count,
                        const char *word)
{
    const char *nearest = names_nearest(names, word);
    if (nearest != NULL) {
        text_append_format(text, "; did you mean \"%s\"?", nearest);
        return;
    }
    int32_t listed = 0;
    for (; listed < count && text->length + strlen(names[listed]) < LONGEST_LIST; listed++) {
        const char *between = listed + 1 < count ? ", " : " or ";
        text_append_format(text, "%s%s", listed == 0 ? "; expected " : between, names[listed]);
    }
    if (listed < count) {
        text_append_format(text, " or one of %d more", (int)(count - listed));
    }
}

static void refuse_name(const char *name, const path_list *saved, diagnostics *report)
{
    path_list known = {0};
    list_names(saved, &known);
    text_buffer hint = {0};
    const char **names = calloc((size_t)known.count + 1, sizeof *names);
    if (names != NULL) {
        for (int32_t i = 0; i < known.count; i++) {
            names[i] = known.paths[i];
        }
        append_hint(&hint, names, known.count, name);
    }
    diagnostics_fail(report, name, "there is no preset or file of this name, nor a saved tuning%s",
                     hint.data != NULL ? hint.data : "");
    free(names);
    text_buffer_free(&hint);
    path_list_free(&known);
}

static bool is_file(const char *path)
{
    return file_exists(path) && !file_is_folder(path);
}

static void resolve_preset(text_buffer *result, const char *name, diagnostics *report)
{
    const file_place place = {.file = name};
    const bool file_wins = is_file(name) && tuning_preset_yields_to_file(name);
    if (file_wins) {
        diagnostics_add(report, SEVERITY_WARNING, place,
                        "this is the file ./%s; rename it to use the preset of that name", name);
    } else if (is_file(name)) {
        diagnostics_add(report, SEVERITY_WARNING, place,
                        "this is the preset; for the file of that name, write ./%s", name);
    }
    text_append_format(result, "%s%s", file_wins ? "./" : "", name);
}

static void resolve_saved(text_buffer *result, const char *name, diagnostics *report)
{
    char *user_folder = profile_user_folder();
    path_list all_saved = {0};
    profile_list_tunings(user_folder, &all_saved);
    const char *saved = find_saved(&all_saved, name);
    if (saved != NULL) {
        text_append(result, saved);
    } else if (file_exists(name) || path_extension(name)[0] != '\0') {
        text_append(result, name); /* its reader says what is wrong with it */
    } else {
        refuse_name(name, &all_saved, report);
    }
    path_list_free(&all_saved);
    SDL_free(user_folder);
}

char *tuning_name_resolve(const char *name, diagnostics *report)
{
    if (name == NULL) {
        return NULL;
    }
    text_buffer result = {0};
    if (tuning_is_preset(name)) {
        resolve_preset(&result, name, report);
    } else if (is_file(name) || path_name(name) != name) {
        text_append(&result, name);
    } else {
        resolve_saved(&result, name, report);
    }
    if (result.failed) {
        diagnostics_fail(report, name, "out of memory");
    }
    return result.data;
}
