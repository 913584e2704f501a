/* The name, class and custom properties that a map, layer, tile or object can have. */
#include <string.h>

#include "content/import/tiled/tiled.h"

void tiled_read_properties(tiled_reader *reader, json_document *document, const cJSON *properties,
                           metadata *meta)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, properties) {
        /* Values go by their keys before Tiled 1.2, and in a class. */
        const bool is_keyed = cJSON_IsObject(properties);
        const cJSON *value = is_keyed ? item : json_member(item, "value");
        const cJSON *members = cJSON_IsObject(value) ? value : json_member(item, "properties");
        if (members != NULL) { /* of a class, which XML lists as properties of the property */
            tiled_read_properties(reader, document, members, meta);
        } else if (is_keyed) {
            metadata_add_property(reader->imp, meta, item->string, value);
        } else if (value != NULL || strcmp(field_text(document, item, "type", ""), "class") != 0) {
            metadata_add_property(reader->imp, meta, field_text(document, item, "name", ""), value);
        }
    }
}

void tiled_read_metadata(tiled_reader *reader, json_document *document, const cJSON *object,
                         const char *name, bool type_is_class, metadata *meta)
{
    const char *class_name = field_text(document, object, "class", "");
    if (class_name[0] == '\0' && type_is_class) {
        class_name = field_text(document, object, "type", "");
    }
    metadata_init(reader->imp, meta, name, class_name);
    tiled_read_properties(reader, document, json_member(object, "properties"), meta);
}
