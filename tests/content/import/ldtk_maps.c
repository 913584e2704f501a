#include "content/import/ldtk_maps.h"

#include <string.h>

const char *value_layer(const char *name, int grid, const char *rows)
{
    const size_t width = strcspn(rows, ";");
    return scratch_format("{'__identifier': '%s', '__type': 'IntGrid', 'layerDefUid': 1, "
                          "'__gridSize': %d, '__cWid': %zu, '__cHei': %zu, 'intGridCsv': [%s]},",
                          name, grid, width, (strlen(rows) + 1) / (width + 1), ids_of(rows));
}

const char *entity_layer(const char *entities)
{
    return scratch_format("{'__identifier': 'Things', '__gridSize': 10, 'entityInstances': [%s]},",
                          entities);
}

const char *ldtk_room(const char *name, box area, const char *fields, const char *layers)
{
    return scratch_format("{'identifier': '%s', 'iid': 'iid-%s', 'worldX': %d, 'worldY': %d, "
                          "'pxWid': %d, 'pxHei': %d, 'fieldInstances': [%s], "
                          "'layerInstances': [%s]},",
                          name, name, 10 * area.left, 10 * area.top, 10 * (area.right - area.left),
                          10 * (area.bottom - area.top), fields, layers);
}

const char *ldtk_project(const char *rooms)
{
    return scratch_format(
        "{'jsonVersion': '1.5.3', 'defaultGridSize': 10, 'defs': {'layers': [{'uid': 1, "
        "'__type': 'IntGrid', 'gridSize': 10, 'intGridValues': [{'value': 1, 'identifier': "
        "'rock'}, {'value': 2, 'identifier': 'spike'}, {'value': 3, 'identifier': 'ladder'}, "
        "{'value': 4, 'identifier': 'platform'}]}]}, 'levels': [%s]}",
        rooms);
}
