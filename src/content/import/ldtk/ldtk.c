#include "content/import/ldtk/ldtk.h"

#include <string.h>

enum {
    DEFAULT_GRID = 16,
    MOST_LAYERS = 256 /* in a room */
};

static const solid_rule ldtk_rules[] = {RULE_EXPLICIT, RULE_TILE_PROPERTY,   RULE_COLLISION_VALUES,
                                        RULE_VALUES,   RULE_COLLISION_LAYER, RULE_GROUND_LAYER,
                                        RULE_ANY_TILE, RULE_GROUND_OBJECTS,  RULE_FULLEST_LAYER,
                                        RULE_NONE};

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
        const hint_set hints = words_hints(&name).hints;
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

static void add_picture(imported_map *map, art_sprite picture)
{
    metadata unnamed;
    metadata_init(map->imp, &unnamed, "", "");
    map_layer *layer = imported_map_add_layer(map, LAYER_PICTURES, &unnamed, DEFAULT_LAYER_STYLE);
    if (layer != NULL && imported_map_allocate_objects(map, layer, 1)) {
        layer->is_backdrop = true;
        layer->objects[layer->object_count++] = (map_object){.picture = picture, .visible = true};
    }
}

/* LDtk crops the image, scales what is left, and places that in the room. */
static void add_background_image(ldtk_reader *reader, const room *in_room)
{
    json_document *document = reader->document;
    imported_map *map = reader->map;
    const cJSON *place = json_member(in_room->entry, "__bgPos");
    const int32_t image = imported_map_add_image(
        map, document, json_member(in_room->entry, "bgRelPath"), (art_colour){0});
    if (image == ART_NO_IMAGE) {
        return;
    }
    double crop[4] = {0, 0, map->images[image].width, map->images[image].height};
    const cJSON *numbers = field_array(document, place, "cropRect");
    const cJSON *number = numbers != NULL ? numbers->child : NULL;
    for (int i = 0; i < 4 && number != NULL; i++, number = number->next) {
        json_as_number(document, number, -FARTHEST_PIXEL, FARTHEST_PIXEL, &crop[i]);
    }
    const art_point corner = field_pair(document, place, "topLeftPx");
    const art_point scale =
        place != NULL ? field_pair(document, place, "scale") : (art_point){1, 1};
    const art_point from = {in_room->area.left + corner.x, in_room->area.top + corner.y};
    const art_point size = {crop[2] * scale.x, crop[3] * scale.y};
    bool is_new = false;
    const uint32_t tile = imported_map_find_tile(map, (uint64_t)(in_room - reader->rooms), &is_new);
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

/* Layer by layer from the back, so that a tile that overhangs a room is not hidden by the next. */
static void read_rooms(ldtk_reader *reader)
{
    imported_map *map = reader->map;
    const cJSON **next = importer_allocate(reader->imp, reader->room_count, sizeof(void *));
    for (int32_t i = 0; i < reader->room_count && next != NULL; i++) {
        const room *in_room = &reader->rooms[i];
        if (in_room->taken) {
            const art_colour colour =
                field_colour(reader->document, in_room->entry, "__bgColor", map->background);
            add_picture(map, (art_sprite){imported_map_whole_image(map, ART_FLAT), colour,
                                          in_room->area, 0});
            add_background_image(reader, in_room);
            /* cJSON links the first of a list back to the last. */
            next[i] = in_room->layers->child != NULL ? in_room->layers->child->prev : NULL;
        }
    }
    for (bool any = next != NULL; any && importer_has_no_errors(reader->imp);) {
        any = false;
        importer_spend(reader->imp, BUDGET_WORK, 4 * (int64_t)reader->room_count);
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

bool ldtk_read(imported_map *map)
{
    json_document *document = map->imp->document;
    ldtk_reader reader = {.map = map, .imp = map->imp, .document = document};
    if (!check_kind(document)) {
        return false;
    }
    reader.layers = ldtk_read_definitions(&reader, "layers");
    reader.tilesets = ldtk_read_definitions(&reader, "tilesets");
    reader.entities = ldtk_read_definitions(&reader, "entities");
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
