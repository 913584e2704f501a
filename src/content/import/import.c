#include "content/import/import.h"

#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "content/import/builder/level_builder.h"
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

static bool is_ldtk(const cJSON *root)
{
    return json_member(root, "jsonVersion") != NULL || json_member(root, "layerInstances") != NULL;
}

bool import_is_map(const cJSON *root)
{
    return is_ldtk(root) || tiled_is_world(root) || json_member(root, "tilewidth") != NULL ||
           json_member(root, "tiledversion") != NULL ||
           (json_member(root, "layers") != NULL && json_member(root, "tilesets") != NULL);
}

bool import_map(level *result, json_document *document, const level_options *options)
{
    importer imp = {.document = document, .result = result, .options = options};
    sidecar overrides;
    imported_map map = {0};
    const bool built = sidecar_read(&overrides, &imp) &&
                       imported_map_init(&map, &imp, &overrides) &&
                       (is_ldtk(document->root) ? ldtk_read(&map) : tiled_read(&map)) &&
                       importer_has_no_errors(&imp) && build(&map, result);
    imported_map_free(&map);
    return importer_close(&imp) && built;
}

/* The suffix counts only if the map exists too, so that a native level may have any name. */
bool import_check_not_sidecar(json_document *document)
{
    const char *path = document->path;
    const size_t length = strlen(path);
    const size_t suffix = strlen(SIDECAR_SUFFIX);
    if (length <= suffix || strcmp(path + length - suffix, SIDECAR_SUFFIX) != 0) {
        return true;
    }
    const char *map = json_add_text(document, path, length - suffix);
    return map != NULL &&
           (file_read_problem(map) != NULL ||
            json_error(document, NULL, "this is a sidecar; open the map that it is named after"));
}

bool import_check_not_xml(json_document *document)
{
    if (!xml_is_xml(&document->source)) {
        return true;
    }
    const char *path = document->path;
    const char *text = encoding_to_utf8(&document->source) == NULL ? document->source.data : "";
    if (strstr(text, "<map") == NULL &&
        (strstr(text, "<tileset") != NULL || strstr(text, "<template") != NULL)) {
        return json_error(document, NULL,
                          "this is a Tiled tileset or template; open a map that uses it");
    }
    return json_error(document, NULL,
                      "this is XML, like a .tmx map, and Coyote reads Tiled's JSON maps; save it "
                      "as .tmj in Tiled, or run: tiled --export-map json \"%s\" \"%.*s.tmj\"",
                      path, (int)(path_extension(path) - path), path);
}
