#include "content/import/xml/xml_elements.h"

#include <string.h>

#include "base/names.h"

/* The first that fits is taken. A map may hold millions of the first two. */
static const element_rule rules[] = {
    {"data", "tile", AS_TILE_ID, NULL, NULL},
    {"chunk", "tile", AS_TILE_ID, NULL, NULL},
    {"", "map", AS_MERGED, NULL, NULL},
    {"", "tileset", AS_MERGED, NULL, NULL},
    {"", "template", AS_MERGED, NULL, NULL},
    {"map", "tileset", AS_ITEM, "tilesets", NULL},
    {"template", "tileset", AS_MEMBER, "tileset", NULL},
    {"template", "object", AS_MEMBER, "object", NULL},
    {"tileset", "tileoffset", AS_MEMBER, "tileoffset", NULL},
    {"tileset", "tile", AS_ITEM, "tiles", NULL},
    {"tile", "objectgroup", AS_MEMBER, "objectgroup", NULL},
    {"tile", "animation", AS_MERGED, NULL, NULL},
    {"animation", "frame", AS_ITEM, "animation", NULL},
    {"layer", "data", AS_MERGED, NULL, "data"},
    {"data", "chunk", AS_ITEM, "chunks", "data"},
    {"objectgroup", "object", AS_ITEM, "objects", NULL},
    {"object", "text", AS_MEMBER, "text", "text"},
    {"object", "ellipse", AS_FLAG, "ellipse", NULL},
    {"object", "capsule", AS_FLAG, "capsule", NULL},
    {"object", "point", AS_FLAG, "point", NULL},
    {"object", "polygon", AS_POINTS, "polygon", NULL},
    {"object", "polyline", AS_POINTS, "polyline", NULL},
    {"image", "data", AS_PIXELS, NULL, NULL},
    {NULL, "image", AS_IMAGE, NULL, NULL},
    {NULL, "properties", AS_MERGED, NULL, NULL},
    {NULL, "property", AS_PROPERTY, "properties", "value"},
    {NULL, "layer", AS_LAYER, "tilelayer", NULL},
    {NULL, "objectgroup", AS_LAYER, "objectgroup", NULL},
    {NULL, "imagelayer", AS_LAYER, "imagelayer", NULL},
    {NULL, "group", AS_LAYER, "group", NULL},
};

const element_rule *xml_element_rule(const char *parent, const char *name)
{
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        const element_rule *rule = &rules[i];
        if (rule->name[0] == name[0] && strcmp(rule->name, name) == 0 &&
            (rule->parent != NULL ? strcmp(rule->parent, parent) == 0 : parent[0] != '\0')) {
            return rule;
        }
    }
    return NULL;
}

value_kind xml_attribute_kind(const char *key)
{
    static const char *const numbers[] = {
        "id",         "x",         "y",          "width",           "height",
        "gid",        "rotation",  "opacity",    "firstgid",        "tilewidth",
        "tileheight", "margin",    "spacing",    "columns",         "tilecount",
        "tileid",     "duration",  "imagewidth", "imageheight",     "offsetx",
        "offsety",    "parallaxx", "parallaxy",  "parallaxoriginx", "parallaxoriginy",
        NULL};
    static const char *const flags[] = {"visible", "infinite", "repeatx", "repeaty", NULL};
    if (names_find(numbers, key) >= 0) {
        return VALUE_NUMBER;
    }
    return names_find(flags, key) >= 0 ? VALUE_FLAG : VALUE_TEXT;
}

value_kind xml_property_kind(const char *type)
{
    static const char *const numbers[] = {"int", "float", "object", NULL};
    if (names_find(numbers, type) >= 0) {
        return VALUE_NUMBER;
    }
    return strcmp(type, "bool") == 0 ? VALUE_FLAG : VALUE_TEXT;
}

const char *xml_image_key(const char *attribute)
{
    static const char *const attributes[] = {"source", "width", "height", "trans", NULL};
    static const char *const keys[] = {"image", "imagewidth", "imageheight", "transparentcolor"};
    const int32_t found = names_find(attributes, attribute);
    return found >= 0 ? keys[found] : attribute;
}
