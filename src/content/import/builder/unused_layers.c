#include "content/import/builder/unused_layers.h"

#include <math.h>

#include "content/import/classify/classify.h"
#include "content/import/import.h"

enum {
    FEWEST_CELLS = 8, /* that could be a map's ground */
    FEWEST_SHAPES = 3 /* fewer are triggers */
};

/* Where classes or the sidecar say what is solid, only a layer that is named for it is in doubt. */
static bool might_be_ground(const imported_map *map, const map_layer *layer)
{
    const hint_set hints = metadata_hints(&layer->meta);
    const hint_set never = HINT(BACKGROUND) | HINT(DECORATION) | HINT(OPEN) | HINT(OTHER_ACTOR);
    return !layer->is_derived && layer_allows_guesses(map, layer) && (hints & never) == 0 &&
           (layer->meta.denied & HINT(SOLID)) == 0 &&
           (map->rule != RULE_EXPLICIT || (hints & (HINT(SOLID) | GROUND_HINTS)) != 0);
}

/* Where some of a layer's tiles have roles, the rest were left out on purpose. */
static bool has_only_unused_tiles(const map_layer *layer)
{
    int64_t unused = 0;
    int64_t all = 0;
    for (int32_t i = 0; i < layer->use_count; i++) {
        const map_element *element = &layer->elements[i];
        const bool is_air = (metadata_hints(element->own) & (HINT(OPEN) | SCENERY_HINTS)) != 0 ||
                            (element->own->denied & HINT(SOLID)) != 0;
        if (!element->tile->is_blank) {
            all += element->use->count;
            unused += element->given->role == ROLE_NONE && !is_air ? element->use->count : 0;
        }
    }
    return unused > 0 && unused * 10 >= all * 9 && !layer_is_nearly_full(layer, unused);
}

static bool has_tile_at(const imported_map *map, const map_layer *layer, art_point pixel)
{
    const int32_t column = cell_at((pixel.x - layer->style.offset.x) / layer->step.x);
    const int32_t row = cell_at((pixel.y - layer->style.offset.y) / layer->step.y);
    const bool is_inside = column >= 0 && column < layer->columns && row >= 0 && row < layer->rows;
    const uint32_t tile = is_inside ? layer->tiles[row * layer->columns + column] : 0;
    return tile != 0 && !map->tiles[tile].is_blank;
}

/* A layer's shapes that have no role or picture, and lie over empty cells. */
typedef struct unused_shapes {
    int32_t count;
    int64_t cells;
    int32_t traced;  /* those that lie over the ground's picture */
    int32_t in_rows; /* those of them where the picture goes on to a side */
} unused_shapes;

static bool is_plain_shape(const map_object *object)
{
    return object->classification.role == ROLE_NONE && object->picture.piece == 0 &&
           (object->shape == SHAPE_AREA || object->shape == SHAPE_LINE);
}

/* Whether it is unnamed, fills a cell, and has a tile at some cells to the right of its middle. */
static bool traces_tile(const imported_map *map, const map_object *object, const map_layer *picture,
                        double across)
{
    const art_box area = object->bounds;
    const art_point cell = map->cell_size;
    return object->meta.name[0] == '\0' && object->meta.class_name[0] == '\0' &&
           fmin((area.right - area.left) / cell.x, (area.bottom - area.top) / cell.y) > 0.75 &&
           has_tile_at(map, picture,
                       (art_point){(area.left + area.right) / 2 + across * cell.x,
                                   (area.top + area.bottom) / 2});
}

/* The picture of the ground may be NULL. */
static unused_shapes find_unused_shapes(const level_builder *builder, const map_layer *layer,
                                        const map_layer *picture)
{
    /* A larger shape is a region, as for a camera. */
    const int64_t largest = (int64_t)builder->parts.width * builder->parts.height / 4;
    unused_shapes found = {0};
    for (int32_t i = 0; i < layer->object_count; i++) {
        const map_object *object = &layer->objects[i];
        const art_box area = builder_box_in_cells(builder, object->bounds);
        const cell_box cells = builder_clip(builder, cells_filled_by(area));
        const cell_box middle = cell_in_middle(area);
        const int64_t size =
            (int64_t)int_max(cells.right - cells.left, 0) * int_max(cells.bottom - cells.top, 0);
        if (!is_plain_shape(object) || size > largest ||
            builder_role_at(builder, middle.left, middle.top) != CY_CELL_EMPTY) {
            continue;
        }
        found.count++;
        found.cells += size;
        if (picture != NULL && traces_tile(builder->map, object, picture, 0)) {
            found.traced++;
            found.in_rows += traces_tile(builder->map, object, picture, -0.75) ||
                             traces_tile(builder->map, object, picture, 0.75);
        }
    }
    return found;
}

/* The layer with no role that fills the most open cells. */
typedef struct largest_layer {
    const map_layer *layer;
    int64_t cells;
} largest_layer;

static void offer(largest_layer *largest, const map_layer *layer, int64_t cells)
{
    if (cells > largest->cells) {
        *largest = (largest_layer){layer, cells};
    }
}

/* Collision layers, shapes and values are not seen, while these rules take tiles that are. */
static bool ground_needs_picture(const imported_map *map)
{
    return map->rule != RULE_GROUND_LAYER && map->rule != RULE_FULLEST_LAYER &&
           map->rule != RULE_TILE_PROPERTY && map->rule != RULE_ANY_TILE;
}

/*
 * A layer that lies over most of the ground is its picture. Returns one that shows little else, so
 * that a shape over its tiles is likely to be ground too; or NULL.
 */
static const map_layer *check_tile_layers(const level_builder *builder, int64_t ground,
                                          largest_layer *largest)
{
    const map_layer *picture = NULL;
    for (int32_t i = 0; i < builder->map->layer_count; i++) {
        const map_layer *layer = builder->map->layers[i];
        if (!might_be_ground(builder->map, layer) || !has_only_unused_tiles(layer)) {
            continue;
        }
        const layer_coverage coverage = builder_layer_coverage(builder, layer);
        const bool is_named = (metadata_hints(&layer->meta) & GROUND_HINTS) != 0;
        const bool is_picture = ground_needs_picture(builder->map) && coverage.ground * 2 > ground;
        if (!is_picture || is_named) {
            offer(largest, layer, coverage.open);
        }
        if (is_picture && coverage.open <= 2 * ground && layer->positions == NULL) {
            picture = layer;
        }
    }
    return picture;
}

static bool is_traced_layer(const map_layer *layer, unused_shapes shapes)
{
    return shapes.traced >= FEWEST_SHAPES && shapes.traced * 4 >= layer->object_count * 3;
}

static bool ground_has_guessed_shapes(const imported_map *map)
{
    bool found = false;
    for (int32_t i = 0; i < map->element_count && !found; i++) {
        const map_element *element = &map->elements[i];
        found = element->object != NULL && element->given->role == CY_CELL_SOLID;
    }
    return found && map->rule != RULE_EXPLICIT;
}

static void adopt_layer(level_builder *builder, const map_layer *layer, const map_layer *picture)
{
    for (int32_t i = 0; i < layer->object_count; i++) {
        map_object *object = &layer->objects[i];
        if (is_plain_shape(object) && traces_tile(builder->map, object, picture, 0)) {
            object->classification =
                (classification){.role = CY_CELL_SOLID,
                                 .source = "shapes over the ground's picture in layer",
                                 .name = layer->meta.name};
            builder_paint_object(builder, layer, object);
        }
    }
}

void unused_layers_adopt_shapes(level_builder *builder)
{
    const imported_map *map = builder->map;
    if (!ground_has_guessed_shapes(map)) {
        return;
    }
    const map_layer *picture = check_tile_layers(
        builder, builder_count_cells(builder, TRAIT_SOLID | TRAIT_ONE_WAY), &(largest_layer){0});
    for (int32_t i = 0; i < map->layer_count && picture != NULL; i++) {
        const map_layer *layer = map->layers[i];
        if (layer->kind != LAYER_OBJECTS || !might_be_ground(map, layer) ||
            (metadata_hints(&layer->meta) & HINT(OTHER_THING)) != 0) {
            continue;
        }
        const unused_shapes shapes = find_unused_shapes(builder, layer, picture);
        if (is_traced_layer(layer, shapes) && shapes.in_rows * 2 >= shapes.traced) {
            adopt_layer(builder, layer, picture);
        }
    }
}

void unused_layers_check(const level_builder *builder, int64_t ground)
{
    const imported_map *map = builder->map;
    largest_layer largest = {.cells = ground > FEWEST_CELLS ? ground : FEWEST_CELLS};
    const map_layer *picture = check_tile_layers(builder, ground, &largest);
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        if (layer->kind != LAYER_OBJECTS || !might_be_ground(map, layer)) {
            continue;
        }
        const unused_shapes shapes = find_unused_shapes(builder, layer, picture);
        if (picture != NULL && is_traced_layer(layer, shapes)) {
            json_warning(map->imp->document, NULL,
                         "the layer \"%.80s\" has no role, but %d of its shapes lie on tiles of "
                         "\"%.80s\", as the ground does" IMPORT_ADVICE,
                         layer->meta.name, (int)shapes.traced, picture->meta.name);
        } else if (shapes.count >= FEWEST_SHAPES) {
            offer(&largest, layer, shapes.cells);
        }
    }
    if (largest.layer != NULL) {
        json_warning(map->imp->document, NULL,
                     "the layer \"%.80s\" has no role, but fills more open cells (%lld) than the "
                     "ground has (%lld)" IMPORT_ADVICE,
                     largest.layer->meta.name, (long long)largest.cells, (long long)ground);
    }
}
