#include "content/import/ldtk/ldtk.h"

#include <stdlib.h>
#include <string.h>

#include "content/import/ldtk/reader.h"

enum {
    DEFAULT_GRID = 16,
    MOST_LAYERS = 256 /* in a room */
};

static const solid_rule ldtk_rules[] = {RULE_ASKED,    RULE_TILE_PROPERTY,   RULE_COLLISION_VALUES,
                                        RULE_VALUES,   RULE_COLLISION_LAYER, RULE_GROUND_LAYER,
                                        RULE_ANY_TILE, RULE_GROUND_OBJECTS,  RULE_FULLEST_LAYER,
                                        RULE_NONE};

static int compare_uids(const void *first, const void *second)
{
    const definition *a = first;
    const definition *b = second;
    return (a->uid > b->uid) - (a->uid < b->uid);
}

static definitions read_definitions(ldtk_reader *reader, const char *key)
{
    json_document *document = reader->document;
    const cJSON *list = field_array(document, json_member(document->root, "defs"), key);
    definitions found = {importer_allocate(reader->in, &reader->in->scratch,
                                           cJSON_GetArraySize(list), sizeof *found.list),
                         0};
    if (found.list == NULL) {
        return found;
    }
    const cJSON *source = NULL;
    cJSON_ArrayForEach (source, list) {
        found.list[found.count++] = (definition){
            .uid = field_integer(document, source, "uid", 0, INT32_MAX, -1), .source = source};
    }
    qsort(found.list, (size_t)found.count, sizeof *found.list, compare_uids);
    return found;
}

definition *ldtk_find(ldtk_reader *reader, definitions among, json_document *document,
                      const cJSON *object, const char *key)
{
    const definition wanted = {.uid = field_integer(document, object, key, -1, INT32_MAX, -1)};
    definition *found =
        wanted.uid >= 0 && among.count > 0
            ? bsearch(&wanted, among.list, (size_t)among.count, sizeof wanted, compare_uids)
            : NULL;
    /* Whoever asked will search its members. */
    const int64_t members = found != NULL ? cJSON_GetArraySize(found->source) : 0;
    return importer_spend(reader->in, BUDGET_WORK, members * 4) ? found : NULL;
}

art_point ldtk_pair(json_document *document, const cJSON *object, const char *key)
{
    const cJSON *pair = field_array(document, object, key);
    art_point point = {0, 0};
    if (pair != NULL && (pair->child == NULL || pair->child->next == NULL)) {
        json_error(document, pair, "\"%s\" must have two numbers", key);
    } else if (pair != NULL) {
        json_as_number(document, pair->child, -FARTHEST_PIXEL, FARTHEST_PIXEL, &point.x);
        json_as_number(document, pair->child->next, -FARTHEST_PIXEL, FARTHEST_PIXEL, &point.y);
    }
    return point;
}

/* The grid of the layer that is likeliest to hold the collision. */
static double choose_cell_size(ldtk_reader *reader)
{
    json_document *document = reader->document;
    const int32_t usual =
        field_integer(document, document->root, "defaultGridSize", 1, LARGEST_TILE, DEFAULT_GRID);
    int32_t size = usual;
    int best = 0;
    for (int32_t i = 0; i < reader->layers.count && i < MOST_LAYERS; i++) {
        const cJSON *layer = reader->layers.list[i].source;
        const char *type = field_text(document, layer, "__type", "");
        const words name = words_of(field_text(document, layer, "identifier", ""));
        const hint_set hints = words_suggest(&name).hints;
        const int32_t grid = field_integer(document, layer, "gridSize", 1, LARGEST_TILE, usual);
        const int score = 16 * (strcmp(type, "IntGrid") == 0) + 8 * ((hints & SCENERY_HINTS) == 0) +
                          4 * ((hints & (HINT(SOLID) | GROUND_HINTS)) != 0) + 2 * (grid == usual) +
                          1;
        if (score > best && strcmp(type, "Entities") != 0) {
            best = score;
            size = grid;
        }
    }
    return size;
}

static void add_picture(foreign_map *map, art_sprite picture)
{
    label unnamed;
    label_start(map->in, &unnamed, "", "");
    foreign_layer *layer = foreign_add_layer(map, LAYER_PICTURES, &unnamed, PLAIN_STYLE);
    if (layer != NULL && foreign_allocate_objects(map, layer, 1)) {
        layer->is_backdrop = true;
        layer->objects[layer->object_count++] =
            (foreign_object){.picture = picture, .visible = true};
    }
}

/* LDtk crops the image, scales what is left, and places that in the room. */
static void add_background_image(ldtk_reader *reader, const room *within)
{
    json_document *document = reader->document;
    foreign_map *map = reader->map;
    const cJSON *place = json_member(within->entry, "__bgPos");
    const int32_t image =
        foreign_add_image(map, document, json_member(within->entry, "bgRelPath"), (art_colour){0});
    if (image == ART_NO_IMAGE) {
        return;
    }
    double crop[4] = {0, 0, map->images[image].width, map->images[image].height};
    const cJSON *numbers = field_array(document, place, "cropRect");
    const cJSON *number = numbers != NULL ? numbers->child : NULL;
    for (int i = 0; i < 4 && number != NULL; i++, number = number->next) {
        json_as_number(document, number, -FARTHEST_PIXEL, FARTHEST_PIXEL, &crop[i]);
    }
    const art_point corner = ldtk_pair(document, place, "topLeftPx");
    const art_point scale = place != NULL ? ldtk_pair(document, place, "scale") : (art_point){1, 1};
    const art_point from = {within->area.left + corner.x, within->area.top + corner.y};
    const art_point size = {crop[2] * scale.x, crop[3] * scale.y};
    bool is_new = false;
    const uint32_t tile = foreign_find_tile(map, (uint64_t)(within - reader->rooms), &is_new);
    if (is_new && size.x > 0 && size.y > 0 && size.x + size.y < FARTHEST_PIXEL) {
        map->tiles[tile].piece = (art_piece){.image = image,
                                             .x = (int32_t)crop[0],
                                             .y = (int32_t)crop[1],
                                             .width = (int32_t)crop[2],
                                             .height = (int32_t)crop[3],
                                             .box = {0, -size.y, size.x, 0}};
        add_picture(
            map,
            (art_sprite){tile, ART_WHITE, {from.x, from.y, from.x + size.x, from.y + size.y}, 0});
    }
}

/* Layer by layer from the back, so that what one room lets overhang is not under its neighbour. */
static void read_rooms(ldtk_reader *reader)
{
    foreign_map *map = reader->map;
    const cJSON **next =
        importer_allocate(reader->in, &reader->in->scratch, reader->room_count, sizeof(void *));
    for (int32_t i = 0; i < reader->room_count && next != NULL; i++) {
        const room *within = &reader->rooms[i];
        if (within->taken) {
            const art_colour colour =
                field_colour(reader->document, within->entry, "__bgColor", map->background);
            add_picture(map,
                        (art_sprite){foreign_whole_image(map, ART_FLAT), colour, within->area, 0});
            add_background_image(reader, within);
            /* cJSON links the first of a list back to the last. */
            next[i] = within->layers->child != NULL ? within->layers->child->prev : NULL;
        }
    }
    for (bool any = next != NULL; any && importer_is_sound(reader->in);) {
        any = false;
        importer_spend(reader->in, BUDGET_WORK, 4 * (int64_t)reader->room_count);
        for (int32_t i = 0; i < reader->room_count; i++) {
            if (next[i] != NULL) {
                ldtk_read_layer(reader, &reader->rooms[i], next[i]);
                next[i] = next[i] != reader->rooms[i].layers->child ? next[i]->prev : NULL;
                any = true;
            }
        }
    }
}

static bool check_kind(json_document *document)
{
    const cJSON *root = document->root;
    if (json_member(root, "defs") == NULL && json_member(root, "layerInstances") != NULL) {
        return json_error(document, NULL,
                          "this is one level of an LDtk project; open the project's .ldtk file "
                          "with --room %.80s",
                          field_text(document, root, "identifier", "NAME"));
    }
    const char *version = field_text(document, root, "jsonVersion", "1.");
    if (strncmp(version, "1.", 2) != 0) {
        json_warning(document, json_member(root, "jsonVersion"),
                     "the project is from LDtk %.20s, and Coyote knows only 1.x", version);
    }
    return !document->failed;
}

bool ldtk_read(foreign_map *map)
{
    json_document *document = map->in->document;
    ldtk_reader reader = {.map = map, .in = map->in, .document = document};
    if (!check_kind(document)) {
        return false;
    }
    reader.layers = read_definitions(&reader, "layers");
    reader.tilesets = read_definitions(&reader, "tilesets");
    reader.entities = read_definitions(&reader, "entities");
    const double size = choose_cell_size(&reader);
    map->cell_size = (art_point){size, size};
    map->rules = ldtk_rules;
    map->background = field_colour(document, document->root, "bgColor", (art_colour){0});
    if (document->failed || !ldtk_choose_rooms(&reader)) {
        return false;
    }
    read_rooms(&reader);
    return !document->failed;
}
