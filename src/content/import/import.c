#include "content/import/import.h"

#include <string.h>

#include "base/file.h"
#include "content/import/builder/level_builder.h"
#include "content/import/classify/classify_map.h"
#include "content/import/import_report.h"
#include "content/import/import_warnings.h"
#include "content/import/ldtk/ldtk.h"
#include "content/import/map_settings.h"
#include "content/import/parts/list_parts.h"
#include "content/import/tiled/tiled.h"

static bool build(imported_map *map, level *result)
{
    map_settings_apply(map, result);
    sidecar_check_used(map->overrides);

    level_builder builder = {.map = map};
    if (!classify_map(map) || !level_builder_run(&builder)) {
        return false;
    }
    import_report(&builder);
    import_warnings(&builder);
    map_parts *parts = map->imp->options->parts;
    if ((parts != NULL && !list_parts(&builder, parts)) ||
        !art_builder_run(&builder, &result->art)) {
        return false;
    }
    builder.parts.name = map->name;
    return level_build(result, &builder.parts, map->imp->document->path,
                       map->imp->document->report);
}

static bool is_ldtk(const cJSON *root)
{
    return json_member(root, "jsonVersion") != NULL || json_member(root, "layerInstances") != NULL;
}

bool import_is_map(const cJSON *root)
{
    return is_ldtk(root) || tiled_is_world(root) || tiled_is_template(root) ||
           json_member(root, "tilewidth") != NULL || json_member(root, "tiledversion") != NULL ||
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
