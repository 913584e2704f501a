#include "content/import/tiled/tiled.h"

#include <math.h>
#include <string.h>

#include "content/import/tiled/reader.h"

static const double strongest_parallax = 1000;

static const solid_rule tiled_rules[] = {RULE_ASKED,           RULE_LAYER_PROPERTY,
                                         RULE_COLLISION_LAYER, RULE_TILE_PROPERTY,
                                         RULE_GROUND_LAYER,    RULE_STATIC_BODY,
                                         RULE_ANY_TILE,        RULE_GROUND_OBJECTS,
                                         RULE_FULLEST_LAYER,   RULE_NONE};

void tiled_read_properties(tiled_reader *reader, json_document *document, const cJSON *properties,
                           label *made)
{
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, properties) {
        if (cJSON_IsObject(properties)) { /* before Tiled 1.2, and the members of a class */
            label_add_property(reader->in, made, item->string, item);
            continue;
        }
        const cJSON *value = json_member(item, "value");
        if (cJSON_IsObject(value)) {
            tiled_read_properties(reader, document, value, made);
        } else {
            label_add_property(reader->in, made, field_text(document, item, "name", ""), value);
        }
    }
}

void tiled_read_label(tiled_reader *reader, json_document *document, const cJSON *object,
                      const char *name, bool type_is_class, label *made)
{
    const char *class_name = field_text(document, object, "class", "");
    if (class_name[0] == '\0' && type_is_class) {
        class_name = field_text(document, object, "type", "");
    }
    label_start(reader->in, made, name, class_name);
    tiled_read_properties(reader, document, json_member(object, "properties"), made);
}

static double read_parallax(json_document *document, const cJSON *source, const char *key,
                            double inherited)
{
    const double own =
        field_number(document, source, key, -strongest_parallax, strongest_parallax, 1);
    return fmin(fmax(own * inherited, -strongest_parallax), strongest_parallax);
}

static layer_style read_style(json_document *document, const cJSON *source, layer_style style)
{
    style.offset.x += field_pixels(document, source, "offsetx", 0);
    style.offset.y += field_pixels(document, source, "offsety", 0);
    style.parallax.x = read_parallax(document, source, "parallaxx", style.parallax.x);
    style.parallax.y = read_parallax(document, source, "parallaxy", style.parallax.y);
    style.tint = colour_times(style.tint, field_colour(document, source, "tintcolor", ART_WHITE));
    style.tint = colour_times(
        style.tint, colour_of_opacity(field_number(document, source, "opacity", 0, 1, 1)));
    style.visible = field_flag(document, source, "visible", true) && style.visible;
    return style;
}

static void read_image_layer(tiled_reader *reader, const cJSON *source, foreign_layer *layer)
{
    json_document *document = reader->document;
    foreign_map *map = reader->map;
    if (!layer->style.visible) {
        return;
    }
    const art_colour key = field_colour(document, source, "transparentcolor", (art_colour){0});
    const int32_t image = foreign_add_image(map, document, json_member(source, "image"), key);
    if (image == ART_NO_IMAGE || !foreign_allocate_objects(map, layer, 1)) {
        return;
    }
    /* "x" and "y" are the old form of the offset, and a map that was upgraded holds both. */
    const cJSON *old =
        json_member(source, "offsetx") == NULL && json_member(source, "offsety") == NULL ? source
                                                                                         : NULL;
    const art_point corner = {layer->style.offset.x + field_pixels(document, old, "x", 0),
                              layer->style.offset.y + field_pixels(document, old, "y", 0)};
    const art_box area = {corner.x, corner.y, corner.x + map->images[image].width,
                          corner.y + map->images[image].height};
    layer->repeat_x = field_flag(document, source, "repeatx", false);
    layer->repeat_y = field_flag(document, source, "repeaty", false);
    layer->objects[layer->object_count++] = (foreign_object){
        .picture = {foreign_whole_image(map, image), ART_WHITE, area, 0}, .visible = true};
}

static void read_layers(tiled_reader *reader, const cJSON *list, const label *group,
                        layer_style inherited);

static void read_layer(tiled_reader *reader, const cJSON *source, const label *group,
                       layer_style inherited)
{
    static const struct {
        const char *type;
        layer_kind kind;
        void (*read)(tiled_reader *, const cJSON *, foreign_layer *);
    } kinds[] = {{"tilelayer", LAYER_TILES, tiled_read_grid},
                 {"objectgroup", LAYER_OBJECTS, tiled_read_objects},
                 {"imagelayer", LAYER_PICTURES, read_image_layer}};
    json_document *document = reader->document;
    const char *type = "";
    label *named = importer_allocate(reader->in, &reader->in->scratch, 1, sizeof *named);
    if (named == NULL || !json_as_string(document, json_require(document, source, "type"), &type)) {
        return;
    }
    tiled_read_label(reader, document, source, field_text(document, source, "name", ""), false,
                     named);
    sidecar_override(reader->map->choices, SIDECAR_LAYERS, named->name, named);
    const bool is_group = strcmp(type, "group") == 0;
    if (is_group) {
        label_make_group(named);
    }
    if (group != NULL) {
        label_join_group(named, group);
    }
    const layer_style style = read_style(document, source, inherited);
    if (is_group) {
        if (importer_spend(reader->in, BUDGET_LAYERS, 1)) {
            read_layers(reader, field_array(document, source, "layers"), named, style);
        }
        return;
    }
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (strcmp(type, kinds[i].type) == 0) {
            foreign_layer *layer = foreign_add_layer(reader->map, kinds[i].kind, named, style);
            if (layer != NULL) {
                kinds[i].read(reader, source, layer);
            }
            return;
        }
    }
    json_warning(document, source, "a layer of the unknown type \"%.40s\" is left out", type);
}

static void read_layers(tiled_reader *reader, const cJSON *list, const label *group,
                        layer_style inherited)
{
    const cJSON *source = NULL;
    cJSON_ArrayForEach (source, list) {
        if (!reader->document->failed && json_as_object(reader->document, source) != NULL) {
            read_layer(reader, source, group, inherited);
        }
    }
}

bool tiled_is_world(const cJSON *root)
{
    return (json_member(root, "maps") != NULL || json_member(root, "patterns") != NULL) &&
           json_member(root, "tiles") == NULL && json_member(root, "layers") == NULL;
}

static bool check_kind(tiled_reader *reader)
{
    json_document *document = reader->document;
    const cJSON *root = document->root;
    if (json_member(root, "layers") == NULL && json_member(root, "tilecount") != NULL) {
        return json_error(document, NULL, "this is a Tiled tileset; open a map that uses it");
    }
    if (tiled_is_world(root)) {
        return json_error(document, NULL, "this is a Tiled world; open one of its maps");
    }
    const char *orientation = field_text(document, root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        return json_error(document, json_member(root, "orientation"),
                          "the map is %.40s; Coyote plays only orthogonal maps", orientation);
    }
    const char *room = reader->in->options->room;
    return room == NULL ||
           json_error(document, NULL, "there is no room \"%.80s\": only LDtk projects have rooms",
                      room);
}

static bool read_size(tiled_reader *reader)
{
    json_document *document = reader->document;
    const cJSON *root = document->root;
    foreign_map *map = reader->map;
    int32_t tile_width = 1;
    int32_t tile_height = 1;
    json_as_integer(document, json_require(document, root, "tilewidth"), 1, LARGEST_TILE,
                    &tile_width);
    json_as_integer(document, json_require(document, root, "tileheight"), 1, LARGEST_TILE,
                    &tile_height);
    reader->tile_size = map->cell_size = (art_point){tile_width, tile_height};
    map->is_endless = field_flag(document, root, "infinite", false);
    if (map->is_endless) {
        return !document->failed;
    }
    int32_t width = 0;
    int32_t height = 0;
    json_as_integer(document, json_require(document, root, "width"), 0, INT32_MAX, &width);
    json_as_integer(document, json_require(document, root, "height"), 0, INT32_MAX, &height);
    map->bounds = (art_box){0, 0, (double)width * tile_width, (double)height * tile_height};
    return !document->failed &&
           level_check_size(document, json_member(root, "width"), width, height);
}

bool tiled_read(foreign_map *map)
{
    importer *in = map->in;
    json_document *document = in->document;
    const cJSON *root = document->root;
    tiled_reader *reader = importer_allocate(in, &in->scratch, 1, sizeof *reader);
    if (reader == NULL) {
        return false;
    }
    reader->map = map;
    reader->in = in;
    reader->document = document;
    if (!check_kind(reader) || !read_size(reader)) {
        return false;
    }
    const char *order = field_text(document, root, "renderorder", "right-down");
    reader->leftward = strstr(order, "left") != NULL;
    reader->upward = strstr(order, "up") != NULL;
    map->rules = tiled_rules;
    map->background = field_colour(document, root, "backgroundcolor", (art_colour){0});
    tiled_read_properties(reader, document, json_member(root, "properties"), &map->label);

    const cJSON *tilesets = field_array(document, root, "tilesets");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, tilesets) {
        if (diagnostics_has_room(document->report, SEVERITY_ERROR) || !document->failed) {
            tiled_use_tileset(reader, document, entry, &reader->tilesets);
        }
    }
    if (!importer_is_sound(in)) {
        return false;
    }
    layer_style style = PLAIN_STYLE;
    style.anchor = (art_point){field_pixels(document, root, "parallaxoriginx", 0),
                               field_pixels(document, root, "parallaxoriginy", 0)};
    read_layers(reader, json_as_array(document, json_require(document, root, "layers")), NULL,
                style);
    tiled_link_routes(reader);
    return !document->failed;
}
