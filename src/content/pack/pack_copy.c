#include "content/pack/pack_copy.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/file_stem.h"
#include "content/pack/pack.h"
#include "content/pack/pack_folder.h"
#include "content/pack/pack_path.h"

/* A stranger's map could name any file, and the pack will be handed on. These bound what it takes.
 */
enum {
    MOST_STEPS_UP = 2
};

static const char *const map_part_extensions[] = {".json", ".tsj",   ".tsx",  ".tj",
                                                  ".tx",   ".ldtkl", ".png",  ".bmp",
                                                  ".gif",  ".jpg",   ".jpeg", ".tga"};

static const char tuning_ending[] = ".tuning.json";

static file_stem stem_of_file(const char *path, const char *noun)
{
    char name[PACK_MAX_PATH + 1];
    text_copy(name, sizeof name, path_name(path));
    name[path_extension(name) - name] = '\0';
    return file_stem_of(name, noun);
}

static bool copy_file(const char *from, const char *to, diagnostics *report)
{
    text_buffer bytes = {0};
    char *folder = to != NULL ? path_folder(to) : NULL;
    const bool copied = folder != NULL
                            ? file_read(from, &bytes, report) && folder_create(folder, report) &&
                                  file_write_new(to, bytes.data, bytes.length, report)
                            : diagnostics_fail(report, from, "out of memory");
    free(folder);
    text_buffer_free(&bytes);
    return copied;
}

static char *name_of_copy(const char *name, diagnostics *report)
{
    char *copy = path_join("", name);
    if (copy == NULL) {
        diagnostics_fail(report, name, "out of memory");
    }
    return copy;
}

static char *copy_under_free_name(const char *folder, const char *path, const char *stem,
                                  const char *ending, diagnostics *report)
{
    char *copy = pack_folder_free_path(folder, stem, ending);
    char *name = copy_file(path, copy, report) ? name_of_copy(path_name(copy), report) : NULL;
    free(copy);
    return name;
}

/* How many folders above its start a relative path reaches. */
static int32_t count_steps_up(const char *relative)
{
    int32_t height = 0;
    int32_t highest = 0;
    for (const char *slash; (slash = strchr(relative, '/')) != NULL; relative = slash + 1) {
        if (strncmp(relative, "../", 3) == 0) {
            height++;
        } else if (slash > relative && strncmp(relative, "./", 2) != 0) {
            height--;
        }
        highest = int_max(highest, height);
    }
    return highest;
}

static bool is_map_part(const char *path)
{
    char *real_path = file_absolute(path); /* a link may hide what it is */
    bool found = false;
    for (size_t i = 0; real_path != NULL && i < SDL_arraysize(map_part_extensions); i++) {
        found |= SDL_strcasecmp(path_extension(real_path), map_part_extensions[i]) == 0;
    }
    free(real_path);
    return found && file_is_regular(path);
}

/* The files that a map uses beside its own, as paths from its folder. */
typedef struct map_parts {
    path_list names;
    int32_t steps_up;
} map_parts;

/* A listed file need not exist: the sidecar is listed so that it can be watched for. */
static bool list_map_parts(map_parts *parts, const path_list *files, diagnostics *report)
{
    const char *map = files->paths[0];
    const size_t folder_length = (size_t)(path_name(map) - map);
    for (int32_t i = 1; i < files->count; i++) {
        const char *path = files->paths[i];
        if (!file_exists(path)) {
            continue;
        }
        if (strncmp(path, map, folder_length) != 0 ||
            count_steps_up(path + folder_length) > MOST_STEPS_UP) {
            return diagnostics_fail(report, path_name(map),
                                    "it uses \"%s\" by an absolute path, or from over %d folders "
                                    "up; move that file beside the map",
                                    path_name(path), MOST_STEPS_UP);
        }
        if (!is_map_part(path)) {
            return diagnostics_fail(report, path_name(map),
                                    "it uses \"%s\", which is no picture, tileset or template",
                                    path_name(path));
        }
        parts->steps_up = int_max(parts->steps_up, count_steps_up(path + folder_length));
        if (!path_list_add(&parts->names, path + folder_length)) {
            return diagnostics_fail(report, map, "out of memory");
        }
    }
    return true;
}

/* Two paths may lead to one file, which is then copied once. */
static bool copy_map_part(const char *map, const char *map_copy, const char *name,
                          diagnostics *report)
{
    char *from = path_beside(map, name);
    char *to = path_beside(map_copy, name);
    const bool copied = from != NULL && to != NULL ? file_exists(to) || copy_file(from, to, report)
                                                   : diagnostics_fail(report, map, "out of memory");
    free(from);
    free(to);
    return copied;
}

/* The map keeps its name, which its sidecar's follows, and lies deep enough for each "..". */
static char *copy_map(const char *folder, const char *map, const map_parts *parts,
                      diagnostics *report)
{
    char *subfolder = pack_folder_free_path(folder, stem_of_file(map, "level").text, "");
    text_buffer name = {.failed = subfolder == NULL};
    text_append(&name, subfolder != NULL ? path_name(subfolder) : "");
    for (int32_t i = 0; i < parts->steps_up; i++) {
        text_append(&name, "/map");
    }
    text_append_format(&name, "/%s", path_name(map));
    char *copy = name.failed ? NULL : path_join(folder, name.data);
    const char *problem = copy != NULL ? pack_path_spelling_problem(name.data) : "out of memory";
    bool copied = problem == NULL ? copy_file(map, copy, report)
                                  : diagnostics_fail(report, path_name(map), "%s", problem);
    for (int32_t i = 0; copied && i < parts->names.count; i++) {
        copied = copy_map_part(map, copy, parts->names.paths[i], report);
    }
    free(copy);
    free(subfolder);
    if (!copied) {
        text_buffer_free(&name);
    }
    return name.data;
}

char *pack_copy_level(const char *folder, const char *path, diagnostics *report)
{
    /* What the map names by a relative path then begins with this "./", and nothing else does. */
    text_buffer marked = {0};
    text_append_format(&marked, "%.*s./%s", (int)(path_name(path) - path), path, path_name(path));
    if (marked.failed) {
        diagnostics_fail(report, path, "out of memory");
        return NULL;
    }
    level lvl;
    map_parts parts = {0};
    char *name = NULL;
    if (level_load(&lvl, marked.data, NULL, report) && list_map_parts(&parts, &lvl.files, report)) {
        const char *ending = pack_is_level_name(path_name(path)) ? path_extension(path) : ".json";
        name = parts.names.count > 0
                   ? copy_map(folder, path, &parts, report)
                   : copy_under_free_name(folder, path, stem_of_file(path, "level").text, ending,
                                          report);
    }
    path_list_free(&parts.names);
    level_free(&lvl);
    text_buffer_free(&marked);
    return name;
}

static bool holds_tuning(const char *folder, const char *name, const cy_tuning *wanted)
{
    arena memory = {0};
    const pack_file file = pack_path_resolve(&memory, folder, name);
    cy_tuning found;
    const bool holds = file.problem == NULL && tuning_load(&found, file.path, NULL) &&
                       memcmp(found.value, wanted->value, sizeof found.value) == 0;
    arena_free(&memory);
    return holds;
}

char *pack_copy_tuning(const char *folder, const char *path, diagnostics *report)
{
    cy_tuning tuning;
    if (!tuning_load(&tuning, path, report)) {
        return NULL;
    }
    const file_stem stem = stem_of_file(path, "feel");
    char name[sizeof stem.text + sizeof tuning_ending];
    snprintf(name, sizeof name, "%s%s", stem.text, tuning_ending);
    return holds_tuning(folder, name, &tuning)
               ? name_of_copy(name, report)
               : copy_under_free_name(folder, path, stem.text, tuning_ending, report);
}
