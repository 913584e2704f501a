#include "content/import/parts/part_keys.h"

#include <string.h>

static part_key named_key(sidecar_section section, const char *text)
{
    part_key key = {section, .text = text};
    text_copy(key.name, sizeof key.name, text);
    return key;
}

static part_key key_by_number(sidecar_section section, sidecar_keys keys)
{
    part_key key = {.section = section};
    if (keys.prefix != NULL) {
        key.numbered = sidecar_numbered_key(keys.prefix, keys.number);
    }
    return key;
}

/* Such as "Bat #12". */
static void name_with_number(part_key *key, const char *name, int64_t number)
{
    char start[64];
    text_copy(start, sizeof start, name);
    snprintf(key->name, sizeof key->name, "%s #%lld", start, (long long)number);
}

static bool has_entry_named(const metadata *meta, const char *key)
{
    return meta->entry != NULL && strcmp(meta->entry->member->string, key) == 0;
}

static bool shares_name(const imported_map *map, const map_layer *layer)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (const metadata *other = &map->layers[i]->meta; other != NULL; other = other->parent) {
            if (other != &layer->meta && other->keys.text != NULL &&
                strncmp(other->keys.text, layer->meta.keys.text, sizeof(numbered_key)) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* LDtk's layers have no numbers: those of one name are one layer, in each of the rooms. */
part_key part_key_of_layer(const imported_map *map, const map_layer *layer)
{
    const sidecar_keys keys = layer->meta.keys;
    part_key numbered = key_by_number(SIDECAR_LAYERS, keys);
    const bool is_by_number =
        keys.prefix != NULL &&
        (keys.text == NULL || has_entry_named(&layer->meta, numbered.numbered.text) ||
         (!has_entry_named(&layer->meta, keys.text) && shares_name(map, layer)));
    if (!is_by_number) {
        return named_key(SIDECAR_LAYERS, keys.text != NULL ? keys.text : "");
    }
    name_with_number(&numbered, keys.text != NULL ? keys.text : "Unnamed layer", keys.number);
    return numbered;
}

bool element_is_named(const map_element *element)
{
    const metadata *own = element->own;
    return element->object != NULL ? own->class_name[0] != '\0' || own->name[0] != '\0'
                                   : own->keys.text != NULL;
}

static part_key key_of_tile(const map_tile *tile)
{
    part_key key = key_by_number(SIDECAR_TILES, tile->meta.keys);
    if (tile->file_name[0] != '\0') {
        text_copy(key.name, sizeof key.name, tile->file_name);
    } else if (tile->meta.keys.prefix != NULL) {
        /* The number comes first, since a tileset's name may fill the row. */
        char start[64];
        text_copy(start, sizeof start, tile->meta.keys.prefix);
        snprintf(key.name, sizeof key.name, "#%lld %s", (long long)tile->meta.keys.number, start);
    }
    return key;
}

part_key part_key_of_group(const map_element *element)
{
    const metadata *own = element->own;
    if (!element_is_named(element)) {
        return key_of_tile(element->tile);
    }
    if (element->object == NULL) {
        return named_key(SIDECAR_TILES, own->keys.text);
    }
    const bool is_by_name = own->class_name[0] == '\0' || has_entry_named(own, own->name);
    return named_key(SIDECAR_OBJECTS, is_by_name ? own->name : own->class_name);
}

part_key part_key_of_single(const map_element *element)
{
    const metadata *own = element->own;
    if (element->object == NULL) {
        return key_of_tile(element->tile);
    }
    const char *name = own->name[0] != '\0' ? own->name : own->class_name;
    name = name[0] != '\0' ? name : "Object";
    if (own->keys.prefix == NULL) {
        /* LDtk's iid, which is too long to show whole. */
        part_key key = {SIDECAR_OBJECTS,
                        .text = own->keys.text != own->class_name ? own->keys.text : NULL};
        char start[64];
        text_copy(start, sizeof start, name);
        snprintf(key.name, sizeof key.name, "%s %.8s", start, part_key_text(&key));
        return key;
    }
    part_key key =
        key_by_number(SIDECAR_OBJECTS, own->keys.number != 0 ? own->keys : (sidecar_keys){0});
    name_with_number(&key, name, own->keys.number);
    return key;
}
