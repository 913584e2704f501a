#include "content/import/sidecar.h"

#include <string.h>

#include "base/file.h"
#include "content/import/role_properties.h"

enum {
    MOST_ENTRIES = 4096, /* in each list */
    LONGEST_HINTED = 64  /* bytes of a name */
};

const char *const sidecar_section_keys[SIDECAR_SECTION_COUNT] = {"layers", "tiles", "objects"};

static void *allocate_entries(sidecar *result, const cJSON *list, size_t size)
{
    const int count = cJSON_GetArraySize(list);
    if (count > MOST_ENTRIES) {
        json_error(result->document, list, "there are %d entries; the limit is %d", count,
                   MOST_ENTRIES);
        return NULL;
    }
    return importer_allocate(result->imp, count, size);
}

/* The members beside "role", in an entry that is an object. */
static void read_entry_values(sidecar *result, sidecar_entry *entry)
{
    const role_properties known = role_list_properties(entry->assigned);
    const char *keys[ROLE_MAX_PROPERTIES + 3] = {SIDECAR_ROLE_KEY};
    for (int32_t i = 0; i < known.count; i++) {
        keys[i + 1] = known.list[i].key;
        const cJSON *value = json_member(entry->member, known.list[i].key);
        property *added = value != NULL ? importer_allocate(result->imp, 1, sizeof *added) : NULL;
        if (added != NULL) {
            *added = (property){value->string, cJSON_IsString(value) ? value->valuestring : "",
                                value, entry->properties};
            entry->properties = added;
        }
    }
    if (entry->assigned == CY_CELL_SOLID) {
        keys[known.count + 1] = SIDECAR_KEEP_GUESS_KEY;
        entry->keeps_guess =
            field_flag(result->document, entry->member, SIDECAR_KEEP_GUESS_KEY, false);
    }
    json_check_keys(result->document, entry->member, keys);
}

static void read_section(sidecar *result, sidecar_section section)
{
    json_document *document = result->document;
    const cJSON *object =
        json_as_object(document, json_member(document->root, sidecar_section_keys[section]));
    sidecar_entry *list = allocate_entries(result, object, sizeof *list);
    if (list == NULL) {
        return;
    }
    result->entries[section] = list;
    const cJSON *member = NULL;
    cJSON_ArrayForEach (member, object) {
        int32_t assigned = 0;
        const bool has_values = cJSON_IsObject(member);
        const cJSON *name = has_values ? json_require(document, member, SIDECAR_ROLE_KEY) : member;
        if (!cJSON_IsNull(name) &&
            json_as_choice(document, name, role_list_names().names, &assigned)) {
            sidecar_entry *entry = &list[result->entry_counts[section]++];
            *entry = (sidecar_entry){.member = member, .assigned = (role)assigned};
            if (has_values) {
                read_entry_values(result, entry);
            }
        }
    }
}

sidecar_patch sidecar_read_patch(json_document *document, const cJSON *object)
{
    static const char *const keys[] = {"x", "y", "width", "height", "role", NULL};
    json_check_keys(document, object, keys);
    sidecar_patch patch = {.source = object};
    json_as_integer(document, json_require(document, object, "x"), 0, WORLD_MAX_SIDE, &patch.x);
    json_as_integer(document, json_require(document, object, "y"), 0, WORLD_MAX_SIDE, &patch.y);
    patch.width = field_integer(document, object, "width", 1, WORLD_MAX_SIDE, 1);
    patch.height = field_integer(document, object, "height", 1, WORLD_MAX_SIDE, 1);
    const cJSON *name = json_require(document, object, "role");
    int32_t assigned = 0;
    if (json_as_choice(document, name, role_list_names().names, &assigned) &&
        !role_is_cell((role)assigned)) {
        json_error(document, name, "\"%s\" is not a kind of cell", role_name((role)assigned));
    }
    patch.assigned = (role)assigned;
    return patch;
}

static void read_patches(sidecar *result)
{
    json_document *document = result->document;
    const cJSON *list = field_array(document, document->root, "cells");
    result->patches = allocate_entries(result, list, sizeof *result->patches);
    const cJSON *object = NULL;
    cJSON_ArrayForEach (object, list) {
        if (result->patches != NULL && json_as_object(document, object) != NULL) {
            result->patches[result->patch_count++] = sidecar_read_patch(document, object);
        }
    }
}

static void read_document(sidecar *result)
{
    static const char *const keys[] = {"format", "name",  "theme",   "tuning",    "room",
                                       "guess",  "art",   "spawn",   "cell_size", "layers",
                                       "tiles",  "cells", "objects", "needs",     NULL};
    json_document *document = result->document;
    const cJSON *root = document->root;
    json_check_keys(document, root, keys);
    result->name = field_text(document, root, "name", NULL);
    result->room = field_text(document, root, "room", NULL);
    json_as_choice(document, json_member(root, "theme"), level_theme_names, &result->theme);
    tuning_read_values(document, json_member(root, "tuning"), &result->tuning);
    result->has_needs = json_member(root, "needs") != NULL;
    tuning_read_keys(document, json_member(root, "needs"), result->needs);
    result->guess = field_flag(document, root, "guess", true);
    result->art = field_flag(document, root, "art", true);
    result->cell_size = field_integer(document, root, "cell_size", 1, LARGEST_TILE, 0);
    result->spawn_source = json_member(root, "spawn");
    json_as_vector(document, result->spawn_source, 0, WORLD_MAX_SIDE, &result->spawn);
    for (int section = 0; section < SIDECAR_SECTION_COUNT; section++) {
        read_section(result, (sidecar_section)section);
    }
    read_patches(result);
}

static bool take_document(sidecar *result, json_document *document)
{
    result->document = document;
    if (document != NULL && json_read_format(document, SIDECAR_FORMAT) != 0) {
        read_document(result);
    }
    return importer_has_no_errors(result->imp) && document != NULL && !document->failed;
}

bool sidecar_check(json_document *document)
{
    importer imp = {.document = document};
    sidecar checked = {.imp = &imp};
    const bool is_good = take_document(&checked, document);
    return importer_close(&imp) && is_good;
}

bool sidecar_read(sidecar *result, importer *imp)
{
    *result = (sidecar){.imp = imp, .theme = -1, .guess = true, .art = true};
    const char *name = importer_format(imp, "%s" SIDECAR_SUFFIX, path_name(imp->document->path));
    const char *path = importer_path(imp, imp->document, name);
    if (imp->options->sidecar != NULL) {
        return take_document(result, imp->options->sidecar);
    }
    if (path == NULL || !file_exists(path)) {
        return path != NULL;
    }
    const char *problem = file_read_problem(path);
    if (problem != NULL) {
        return diagnostics_fail(imp->document->report, path, "cannot read the sidecar: %s",
                                problem);
    }
    return take_document(result, importer_open_path(imp, path));
}

static void apply_entries(sidecar *overrides, sidecar_section section, const char *key,
                          metadata *target)
{
    const int32_t count = overrides->entry_counts[section];
    if (!importer_spend(overrides->imp, BUDGET_WORK, count * (int64_t)(strlen(key) / 32 + 1))) {
        return;
    }
    for (int32_t i = 0; i < count; i++) {
        sidecar_entry *entry = &overrides->entries[section][i];
        if (strcmp(entry->member->string, key) == 0) {
            entry->used = true;
            target->explicit_role = entry->assigned;
            target->explicit_name = entry->member->string;
            target->by_sidecar = true;
            target->entry = entry;
        }
    }
}

static void remember_name(sidecar *overrides, sidecar_section section, const char *name)
{
    const char **names = overrides->names[section];
    int32_t i = 0;
    while (names[i] != NULL && strncmp(names[i], name, LONGEST_HINTED) != 0) {
        i++;
    }
    if (importer_spend(overrides->imp, BUDGET_WORK, i) && i < SIDECAR_MOST_NAMES) {
        names[i] = name;
    }
}

void sidecar_override(sidecar *overrides, sidecar_section section, const char *key,
                      metadata *target)
{
    target->keys.text = key[0] != '\0' ? key : target->keys.text;
    if (overrides->entry_counts[section] > 0 && key[0] != '\0') {
        remember_name(overrides, section, key);
        apply_entries(overrides, section, key, target);
    }
}

numbered_key sidecar_numbered_key(const char *prefix, int64_t number)
{
    numbered_key key;
    snprintf(key.text, sizeof key.text, "%.200s:%lld", prefix, (long long)number);
    return key;
}

void sidecar_override_numbered(sidecar *overrides, sidecar_section section, const char *prefix,
                               int64_t number, metadata *target)
{
    target->keys.prefix = prefix;
    target->keys.number = number;
    if (overrides->entry_counts[section] > 0) {
        apply_entries(overrides, section, sidecar_numbered_key(prefix, number).text, target);
    }
}

void sidecar_check_used(const sidecar *overrides)
{
    for (int section = 0; section < SIDECAR_SECTION_COUNT && !overrides->partial; section++) {
        for (int32_t i = 0; i < overrides->entry_counts[section]; i++) {
            const sidecar_entry *entry = &overrides->entries[section][i];
            const char *key = entry->member->string;
            if (!entry->used) {
                json_report(
                    overrides->document, SEVERITY_WARNING, json_at_key(entry->member),
                    "\"%.80s\" is none of the %s that the map uses%s", key,
                    sidecar_section_keys[section],
                    json_hint(overrides->document, SEVERITY_WARNING, overrides->names[section], key)
                        .text);
            }
        }
    }
}
