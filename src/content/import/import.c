#include "content/import/import.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "content/import/builder/art_builder.h"
#include "content/import/classify/classify_map.h"
#include "content/import/import_report.h"
#include "content/import/ldtk/ldtk.h"
#include "content/import/tiled/tiled.h"
#include "content/import/xml.h"

static void read_map_properties(imported_map *map, level *result)
{
    const property *name = metadata_find_property(&map->meta, "coyote_name");
    const property *theme = metadata_find_property(&map->meta, "coyote_theme");
    if (name != NULL && name->text[0] != '\0') {
        map->name = name->text;
    }
    if (theme == NULL || theme->text[0] == '\0') {
        return;
    }
    const int32_t found = names_find(level_theme_names, theme->text);
    if (found >= 0) {
        result->theme = (level_theme)found;
    } else {
        json_warning(map->imp->document, NULL, "there is no theme \"%.80s\"%s", theme->text,
                     names_hint(level_theme_names, theme->text).text);
    }
}

static bool build(imported_map *map, level *result)
{
    const sidecar *overrides = map->overrides;
    read_map_properties(map, result);
    sidecar_check_used(overrides);
    result->theme = overrides->theme >= 0 ? (level_theme)overrides->theme : result->theme;
    result->tuning = overrides->tuning;

    level_builder builder = {.map = map};
    if (!classify_map(map) || !level_builder_run(&builder) ||
        !art_builder_run(&builder, &result->art)) {
        return false;
    }
    import_report(&builder);
    builder.parts.name = overrides->name != NULL ? overrides->name : map->name;
    return level_build(result, &builder.parts, map->imp->document->path,
                       map->imp->document->report);
}

static bool import_with(bool (*read)(imported_map *), level *result, json_document *document,
                        const level_options *options)
{
    importer imp = {.document = document, .result = result, .options = options};
    sidecar overrides;
    imported_map map = {0};
    const bool built = sidecar_read(&overrides, &imp) &&
                       imported_map_init(&map, &imp, &overrides) && read(&map) &&
                       importer_has_no_errors(&imp) && build(&map, result);
    imported_map_free(&map);
    return importer_close(&imp) && built;
}

bool import_is_tiled(const cJSON *root)
{
    return json_member(root, "tilewidth") != NULL || json_member(root, "tiledversion") != NULL ||
           (json_member(root, "layers") != NULL && json_member(root, "tilesets") != NULL) ||
           tiled_is_world(root);
}

bool import_is_ldtk(const cJSON *root)
{
    return json_member(root, "jsonVersion") != NULL || json_member(root, "layerInstances") != NULL;
}

bool import_tiled(level *result, json_document *document, const level_options *options)
{
    return import_with(tiled_read, result, document, options);
}

bool import_ldtk(level *result, json_document *document, const level_options *options)
{
    return import_with(ldtk_read, result, document, options);
}

static void advise_on_xml(const char *file, const char *start, diagnostics *report)
{
    char *stem = path_stem(file);
    char *exported = stem != NULL ? path_beside(file, stem) : NULL;
    if (strstr(start, "<map") == NULL &&
        (strstr(start, "<tileset") != NULL || strstr(start, "<template") != NULL)) {
        diagnostics_fail(report, file,
                         "this is a Tiled tileset or template; open a map that uses it");
    } else {
        diagnostics_fail(
            report, file,
            "this is XML, like a .tmx map, and Coyote reads Tiled's JSON maps; save it "
            "as .tmj in Tiled, or run: tiled --export-map json \"%s\" \"%s.tmj\"",
            file, exported != NULL ? exported : "map");
    }
    free(stem);
    free(exported);
}

/* The suffix counts only if the map exists too, so that a native level may have any name. */
static bool is_sidecar(const char *path)
{
    const size_t length = strlen(path);
    const size_t suffix = strlen(SIDECAR_SUFFIX);
    if (length <= suffix || strcmp(path + length - suffix, SIDECAR_SUFFIX) != 0) {
        return false;
    }
    text_buffer map = {0};
    text_append_bytes(&map, path, length - suffix);
    const bool has_map = !map.failed && file_read_problem(map.data) == NULL;
    text_buffer_free(&map);
    return has_map;
}

bool import_refuses_file(const char *path, diagnostics *report)
{
    if (is_sidecar(path)) {
        return !diagnostics_fail(report, path,
                                 "this is a sidecar; open the map that it is named after");
    }
    SDL_RWops *stream = file_read_problem(path) == NULL ? SDL_RWFromFile(path, "rb") : NULL;
    if (stream == NULL) {
        return false;
    }
    char bytes[1024];
    const size_t size = SDL_RWread(stream, bytes, 1, sizeof bytes);
    SDL_RWclose(stream);
    if (!xml_is_xml(bytes, size)) {
        return false;
    }
    text_buffer start = {0};
    text_append_bytes(&start, bytes, size);
    advise_on_xml(path, encoding_to_utf8(&start) == NULL ? start.data : "", report);
    text_buffer_free(&start);
    return true;
}
