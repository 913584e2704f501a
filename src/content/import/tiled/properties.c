/* The name, class and custom properties that a map, layer, tile or object can have. */
#include "content/import/tiled/tiled.h"

void tiled_read_properties(tiled_reader *reader, json_document *document, const cJSON *properties,
                           metadata *meta)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, properties) {
        if (cJSON_IsObject(properties)) { /* before Tiled 1.2, and the members of a class */
            metadata_add_property(reader->imp, meta, item->string, item);
            continue;
        }
        const cJSON *value = json_member(item, "value");
        if (cJSON_IsObject(value)) {
            tiled_read_properties(reader, document, value, meta);
        } else {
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
