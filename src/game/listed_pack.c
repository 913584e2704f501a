#include "game/listed_pack.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/translate.h"
#include "core/hash.h"

/* NULL without memory. */
static const char *keep_printable(arena *memory, const char *text)
{
    char printable[PACK_MAX_PATH + 1];
    text_copy_printable(printable, sizeof printable, text);
    return arena_copy(memory, printable, strlen(printable));
}

bool listed_pack_open(listed_pack *entry, listed_kind kind, const char *folder)
{
    static const char *const loose_names[] = {[LISTED_PLAYGROUNDS] = TR_MARK("Playgrounds"),
                                              [LISTED_OWN_LEVELS] = TR_MARK("Your levels"),
                                              [LISTED_OPENED_LEVELS] = TR_MARK("Opened files")};
    *entry = (listed_pack){.kind = kind, .folder = file_absolute(folder), .contents.author = ""};
    if (entry->folder == NULL) {
        entry->folder = path_join("", folder);
    }
    if (entry->folder == NULL) {
        return false;
    }
    entry->is_read = listed_pack_is_loose(entry);
    entry->key = hash_text(hash_int(HASH_START, kind), entry->is_read ? "" : entry->folder) | 1;
    entry->contents.name = entry->is_read
                               ? loose_names[kind]
                               : keep_printable(&entry->contents.memory, path_name(folder));
    return entry->contents.name != NULL;
}

void listed_pack_close(listed_pack *entry)
{
    pack_free(&entry->contents);
    free(entry->folder);
}

const char *listed_pack_shown_text(const listed_pack *entry, const char *text)
{
    return entry->is_shipped ? tr_in("level", text) : text;
}

const char *listed_pack_shown_name(const listed_pack *entry)
{
    const char *name = entry->contents.name;
    if (listed_pack_is_loose(entry)) {
        return tr(name);
    }
    return listed_pack_shown_text(entry, name);
}

void listed_pack_read(listed_pack *entry)
{
    if (entry->is_read) {
        return;
    }
    entry->is_read = true;
    pack loaded;
    diagnostics report = {0};
    if (pack_load(&loaded, entry->folder, &report)) {
        pack_free(&entry->contents);
        entry->contents = loaded;
    } else {
        problem_describe(entry->problem, &report, entry->folder);
        pack_free(&loaded);
    }
    diagnostics_free(&report);
}

void listed_pack_set_files(listed_pack *entry, const path_list *files)
{
    pack *p = &entry->contents;
    p->levels = arena_allocate(&p->memory, ((size_t)files->count + 1) * sizeof *p->levels);
    for (int32_t i = 0; p->levels != NULL && i < files->count; i++) {
        const char *path = files->paths[i];
        const pack_level added = {keep_printable(&p->memory, path_name(path)),
                                  .path = arena_copy(&p->memory, path, strlen(path))};
        if (added.name != NULL && added.path != NULL) {
            p->levels[p->level_count++] = added;
        }
    }
}

int32_t listed_pack_find(const listed_pack *entry, const char *path)
{
    for (int32_t i = 0; i < entry->contents.level_count; i++) {
        const char *other = entry->contents.levels[i].path;
        if (other != NULL && file_is_same(path, other)) {
            return i;
        }
    }
    return -1;
}

static level_id id_with_prefix(const char *prefix, const char *name)
{
    level_id id;
    text_copy(id.text, sizeof id.text, prefix);
    text_concatenate(id.text, sizeof id.text, name);
    return id;
}

level_id loose_level_id(const char *path)
{
    return id_with_prefix("user/", path_name(path));
}

level_id listed_pack_level_id(const listed_pack *entry, int32_t index)
{
    const pack *p = &entry->contents;
    if (entry->kind == LISTED_PACK && entry->is_shipped) {
        /* By its folder, so that a user's pack of the same name shares nothing with it. */
        level_id folder = id_with_prefix(path_name(entry->folder), "/");
        return id_with_prefix(folder.text, p->levels[index].name);
    }
    if (entry->kind == LISTED_PACK) {
        char prefix[32];
        snprintf(prefix, sizeof prefix, "pack/%016" PRIx64 "/",
                 hash_text(hash_text(HASH_START, p->name), p->author));
        return id_with_prefix(prefix, p->levels[index].name);
    }
    return entry->is_shipped ? id_with_prefix("", p->levels[index].name)
                             : loose_level_id(p->levels[index].path);
}

const finished_level *listed_pack_find_finish(const listed_pack *entry, int32_t index,
                                              const progress *achieved)
{
    return progress_find_level(achieved, listed_pack_level_id(entry, index).text);
}

void problem_describe(char problem[PROBLEM_SIZE], const diagnostics *report, const char *path)
{
    const diagnostic *worst = diagnostics_worst(report);
    char text[DIAGNOSTIC_FILE_SIZE + DIAGNOSTIC_CAUSE_SIZE + 32];
    if (worst != NULL && worst->line > 0 && strcmp(worst->file, path) == 0) {
        snprintf(text, sizeof text, "line %d: %s", (int)worst->line, worst->cause);
    } else if (worst != NULL && worst->line > 0) {
        snprintf(text, sizeof text, "%s, line %d: %s", path_name(worst->file), (int)worst->line,
                 worst->cause);
    } else {
        text_copy(text, sizeof text, worst != NULL ? worst->cause : "it cannot be read");
    }
    text_copy(problem, PROBLEM_SIZE, text);
}
