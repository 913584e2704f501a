#include "content/import/tiled/tiled.h"

#include <math.h>
#include <string.h>

static const double strongest_parallax = 1000;

static const solid_rule tiled_rules[] = {RULE_EXPLICIT,        RULE_LAYER_PROPERTY,
                                         RULE_COLLISION_LAYER, RULE_TILE_PROPERTY,
                                         RULE_GROUND_LAYER,    RULE_STATIC_BODY,
                                         RULE_ANY_TILE,        RULE_GROUND_OBJECTS,
                                         RULE_FULLEST_LAYER,   RULE_NONE};

static double read_parallax(json_document *document, const cJSON *source, const char *key,
                            double inherited)
{
    const double own =
        field_number(document, source, key, -strongest_parallax, strongest_parallax, 1);
    return fmin(fmax(own * inherited, -strongest_parallax), strongest_parallax);
}

/* A layer that SDL cannot blend is left out, since drawn plainly it would hide the level.
 */
static void read_blend(json_document *document, const cJSON *source, layer_style *style)
{
    static const char *const modes[] = {[ART_BLEND_NORMAL] = "normal",
                                        [ART_BLEND_ADD] = "add",
                                        [ART_BLEND_MULTIPLY] = "multiply",
                                        NULL};
    const char *mode = field_text(document, source, "mode", "normal");
    const int32_t found = names_find(modes, mode);
    if (found > ART_BLEND_NORMAL) {
        style->blend = (art_blend)found;
    } else if (found < 0 && style->visible) {
        style->is_left_out = true;
        json_warning(document, json_member(source, "mode"),
                     "the layer \"%.80s\" is not drawn: its blend mode is \"%.40s\", and Coyote "
                     "has only normal, add and multiply",
                     field_text(document, source, "name", ""), mode);
    }
}

static layer_style read_style(json_document *document, const cJSON *source, layer_style style)
{
    style.offset.x += field_pixels(document, source, "offsetx", 0);
    style.offset.y += field_pixels(document, source, "offsety", 0);
    style.parallax.x = read_parallax(document, source, "parallaxx", style.parallax.x);
    style.parallax.y = read_parallax(document, source, "parallaxy", style.parallax.y);
    style.tint =
        art_colour_multiply(style.tint, field_colour(document, source, "tintcolor", ART_WHITE));
    style.tint = art_colour_multiply(
        style.tint, art_colour_of_opacity(field_number(document, source, "opacity", 0, 1, 1)));
    style.visible = field_flag(document, source, "visible", true) && style.visible;
    read_blend(document, source, &style);
    return style;
}

static void read_image_layer(tiled_reader *reader, const cJSON *source, map_layer *layer)
{
    json_document *document = reader->document;
    imported_map *map = reader->map;
    if (!layer->style.visible) {
        return;
    }
    const art_colour key = field_colour(document, source, "transparentcolor", (art_colour){0});
    const int32_t image = imported_map_add_image(map, document, json_member(source, "image"), key);
    if (image == ART_NO_IMAGE || !imported_map_allocate_objects(map, layer, 1)) {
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
    layer->objects[layer->object_count++] = (map_object){
        .picture = {imported_map_whole_image(map, image), ART_WHITE, area, 0}, .visible = true};
}

/* Layers may share a name or have none. Before Tiled 1.2 they had no id either. */
static void override_by_number(tiled_reader *reader, const cJSON *source, bool is_group,
                               metadata *meta)
{
    imported_map *map = reader->map;
    const cJSON *id = json_member(source, "id");
    if (cJSON_IsNumber(id) && id->valuedouble >= 1 && id->valuedouble <= INT32_MAX) {
        sidecar_override_numbered(map->overrides, SIDECAR_LAYERS, "id", (int64_t)id->valuedouble,
                                  meta);
    } else if (!is_group) {
        sidecar_override_numbered(map->overrides, SIDECAR_LAYERS, "index", map->layer_count, meta);
    }
}

static void read_layers(tiled_reader *reader, const cJSON *list, const metadata *group,
                        layer_style inherited);

static void read_layer(tiled_reader *reader, const cJSON *source, const metadata *group,
                       layer_style inherited)
{
    static const struct {
        const char *type;
        layer_kind kind;
        void (*read)(tiled_reader *, const cJSON *, map_layer *);
    } kinds[] = {{"tilelayer", LAYER_TILES, tiled_read_grid},
                 {"objectgroup", LAYER_OBJECTS, tiled_read_objects},
                 {"imagelayer", LAYER_PICTURES, read_image_layer}};
    json_document *document = reader->document;
    const char *type = "";
    metadata *meta = importer_allocate(reader->imp, 1, sizeof *meta);
    if (meta == NULL || !json_as_string(document, json_require(document, source, "type"), &type)) {
        return;
    }
    tiled_read_metadata(reader, document, source, field_text(document, source, "name", ""), false,
                        meta);
    sidecar_override(reader->map->overrides, SIDECAR_LAYERS, meta->name, meta);
    const bool is_group = strcmp(type, "group") == 0;
    override_by_number(reader, source, is_group, meta);
    if (is_group) {
        metadata_limit_to_group_hints(meta);
    }
    if (group != NULL) {
        metadata_inherit_group(meta, group);
    }
    const layer_style style = read_style(document, source, inherited);
    if (is_group) {
        if (importer_spend(reader->imp, BUDGET_LAYERS, 1)) {
            read_layers(reader, field_array(document, source, "layers"), meta, style);
        }
        return;
    }
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        if (strcmp(type, kinds[i].type) == 0) {
            map_layer *layer = imported_map_add_layer(reader->map, kinds[i].kind, meta, style);
            if (layer != NULL) {
                kinds[i].read(reader, source, layer);
            }
            return;
        }
    }
    json_warning(document, source, "a layer of the unknown type \"%.40s\" is left out", type);
}

static void read_layers(tiled_reader *reader, const cJSON *list, const metadata *group,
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

static bool has_type(const cJSON *root, const char *type)
{
    const char *found = cJSON_GetStringValue(json_member(root, "type"));
    return found != NULL && strcmp(found, type) == 0;
}

bool tiled_is_template(const cJSON *root)
{
    return has_type(root, "template") && json_member(root, "object") != NULL;
}

static bool check_kind(tiled_reader *reader)
{
    json_document *document = reader->document;
    const cJSON *root = document->root;
    if (json_member(root, "layers") == NULL &&
        (has_type(root, "tileset") || json_member(root, "tilecount") != NULL)) {
        return json_error(document, NULL, "this is a Tiled tileset; open a map that uses it");
    }
    if (tiled_is_template(root)) {
        return json_error(document, NULL, "this is a Tiled template; open a map that uses it");
    }
    if (document->is_xml && !has_type(root, "map")) {
        return json_error(document, root,
                          "this is XML, but not a Tiled map, which begins with <map>");
    }
    if (tiled_is_world(root)) {
        return json_error(document, NULL, "this is a Tiled world; open one of its maps");
    }
    const char *orientation = field_text(document, root, "orientation", "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0) {
        return json_error(document, json_member(root, "orientation"),
                          "the map is %.40s; Coyote plays only orthogonal maps", orientation);
    }
    const char *room = reader->imp->options->room;
    return room == NULL ||
           json_error(document, NULL, "there is no room \"%.80s\": only LDtk projects have rooms",
                      room);
}

static bool read_size(tiled_reader *reader)
{
    json_document *document = reader->document;
    const cJSON *root = document->root;
    imported_map *map = reader->map;
    int32_t tile_width = 1;
    int32_t tile_height = 1;
    json_as_integer(document, json_require(document, root, "tilewidth"), 1, LARGEST_TILE,
                    &tile_width);
    json_as_integer(document, json_require(document, root, "tileheight"), 1, LARGEST_TILE,
                    &tile_height);
    reader->tile_size = map->cell_size = (art_point){tile_width, tile_height};
    map->is_infinite = field_flag(document, root, "infinite", false);
    if (map->is_infinite) {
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

/*
 * A map is made to look right in the editor. Tiled 1.8 subtracts the parallax origin from the
 * middle of the view, as its manual says, and later versions add it.
 */
static art_point read_parallax_anchor(json_document *document)
{
    const cJSON *root = document->root;
    const char *version = cJSON_GetStringValue(json_member(root, "tiledversion"));
    const double sign = version != NULL && strncmp(version, "1.8.", strlen("1.8.")) == 0 ? 1 : -1;
    return (art_point){sign * field_pixels(document, root, "parallaxoriginx", 0),
                       sign * field_pixels(document, root, "parallaxoriginy", 0)};
}

bool tiled_read(imported_map *map)
{
    importer *imp = map->imp;
    json_document *document = imp->document;
    const cJSON *root = document->root;
    tiled_reader *reader = importer_allocate(imp, 1, sizeof *reader);
    if (reader == NULL) {
        return false;
    }
    reader->map = map;
    reader->imp = imp;
    reader->document = document;
    if (!check_kind(reader) || !read_size(reader)) {
        return false;
    }
    const char *order = field_text(document, root, "renderorder", "right-down");
    reader->leftward = strstr(order, "left") != NULL;
    reader->upward = strstr(order, "up") != NULL;
    map->rules = tiled_rules;
    map->background = field_colour(document, root, "backgroundcolor", (art_colour){0});
    metadata_add_class(imp, &map->meta, field_text(document, root, "class", ""));
    tiled_read_properties(reader, document, json_member(root, "properties"), &map->meta);

    const cJSON *tilesets = field_array(document, root, "tilesets");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, tilesets) {
        if (diagnostics_has_room(document->report, SEVERITY_ERROR) || !document->failed) {
            tiled_use_tileset(reader, document, entry, &reader->tilesets);
        }
    }
    if (!importer_has_no_errors(imp)) {
        return false;
    }
    layer_style style = DEFAULT_LAYER_STYLE;
    style.anchor = read_parallax_anchor(document);
    read_layers(reader, json_as_array(document, json_require(document, root, "layers")), NULL,
                style);
    tiled_link_paths(reader);
    return !document->failed;
}
