#include "content/import/builder/art_builder.h"

#include <stdlib.h>
#include <string.h>

typedef struct studio {
    draft *made;
    foreign_map *map;
    importer *in;
    map_art *art;
    uint32_t *pieces;  /* for each tile of the layer at hand, what is drawn for it */
    bool *lies_on_air; /* for each tile, whether it is also placed over an empty cell */
    bool has_uncovered_cells;
    bool has_pictures;
} studio;

typedef struct stacked_object {
    const foreign_object *object;
} stacked_object;

/* The game draws the player, and moves the entities' pictures itself. */
static uint32_t piece_for(const foreign_map *map, uint32_t tile, verdict found)
{
    if (map->tiles[tile].is_marker || map->tiles[tile].piece.image == ART_NO_IMAGE ||
        found.role == ROLE_SPAWN || (role_is_entity(found.role) && found.role != ROLE_TRIGGER)) {
        return 0;
    }
    return tile | (found.role == CY_CELL_COIN || found.role == CY_CELL_CRUMBLE ? ART_VANISHES : 0);
}

/* A background may well show a floor, but a sky or a blank tile must not hide what matters more. */
static uint32_t traits_not_shown(const studio *s, const foreign_layer *layer, uint32_t tile)
{
    if (s->lies_on_air[tile]) {
        return TRAIT_HAZARD | TRAIT_LADDER;
    }
    const bool is_distant =
        layer->kind == LAYER_PICTURES || (label_hints(&layer->label) & HINT(BACKGROUND)) != 0;
    return is_distant ? TRAIT_HAZARD : 0;
}

/* Notes that a picture lies over some cells, which it is then taken to show. */
static void cover(studio *s, const foreign_layer *layer, uint32_t piece, art_box area)
{
    const int32_t image = s->map->tiles[piece & ~ART_VANISHES].piece.image;
    s->has_pictures = s->has_pictures || image >= 0;
    if (!s->has_uncovered_cells || image < 0 || layer->is_backdrop || layer_has_parallax(layer)) {
        return;
    }
    const cell_box cells = draft_cells_in(s->made, area);
    const int64_t width = cells.right - cells.left;
    const int64_t count = width > 0 ? width * (cells.bottom - cells.top) : 0;
    if (count <= 0 || (count > 1 && !importer_spend(s->in, BUDGET_WORK, count))) {
        return;
    }
    const uint32_t unshown = traits_not_shown(s, layer, piece & ~ART_VANISHES);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        uint16_t *shown_by = &s->made->shown_by[(ptrdiff_t)row * s->made->parts.width];
        for (int32_t column = cells.left; column < cells.right; column++) {
            if ((shown_by[column] & SHOWN_UNLESS_COVERED) != 0 &&
                (draft_traits(s->made, column, row) & unshown) == 0) {
                shown_by[column] =
                    (uint16_t)(SHOWN_UNLESS_COVERED + SHOWN_BY_IMAGE + (uint32_t)image);
            }
        }
    }
}

static art_box picture_box(const studio *s, const foreign_layer *layer, uint32_t piece,
                           int32_t column, int32_t row)
{
    const art_box from_foot = s->map->tiles[piece & ~ART_VANISHES].piece.box;
    const art_point corner = layer_tile_corner(layer, column, row);
    const double foot = corner.y + layer->step.y;
    return draft_box(s->made, (art_box){corner.x + from_foot.left, foot + from_foot.top,
                                        corner.x + from_foot.right, foot + from_foot.bottom});
}

/* Returns whether the layer's tiles are drawn as anything but themselves. */
static bool choose_pieces(studio *s, const foreign_layer *layer)
{
    bool changed = false;
    for (int32_t i = 0; i < layer->use_count; i++) {
        const tile_use *use = &layer->uses[i];
        const uint32_t piece = piece_for(s->map, use->tile, use->verdict);
        s->pieces[use->tile] = piece;
        changed = changed || piece != use->tile;
        if (piece != 0 && layer->spots == NULL) {
            s->has_pictures = true;
            s->art->reach = art_box_union(s->art->reach, s->art->pieces[use->tile].box);
        }
    }
    return changed;
}

static void add_grid(studio *s, foreign_layer *layer, art_layer *drawn)
{
    const art_point cell = s->map->cell_size;
    drawn->grid = (art_grid){layer->tiles,
                             layer->columns,
                             layer->rows,
                             draft_point(s->made, layer->style.offset),
                             {layer->step.x / cell.x, layer->step.y / cell.y},
                             layer->style.tint,
                             layer->leftward,
                             layer->upward};
    if (!choose_pieces(s, layer) && !s->has_uncovered_cells) {
        return;
    }
    uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            *tile = s->pieces[*tile];
            if (*tile != 0 && s->has_uncovered_cells) {
                cover(s, layer, *tile, picture_box(s, layer, *tile, column, row));
            }
        }
    }
}

static void add_sprite(studio *s, const foreign_layer *layer, art_layer *drawn, art_sprite sprite)
{
    if (sprite.piece != 0) {
        sprite.tint = colour_times(sprite.tint, layer->style.tint);
        drawn->sprites[drawn->sprite_count++] = sprite;
        cover(s, layer, sprite.piece, art_sprite_bounds(&sprite));
    }
}

static void add_spots(studio *s, const foreign_layer *layer, art_layer *drawn)
{
    choose_pieces(s, layer);
    for (int32_t i = 0; i < layer->columns; i++) {
        const cell_box under =
            draft_cells_in(s->made, picture_box(s, layer, layer->tiles[i], i, 0));
        s->lies_on_air[layer->tiles[i]] |= draft_traits(s->made, under.left, under.top) == 0;
    }
    for (int32_t i = 0; i < layer->columns; i++) {
        const uint32_t piece = s->pieces[layer->tiles[i]];
        const art_colour tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, layer->opacities[i]};
        add_sprite(s, layer, drawn,
                   (art_sprite){piece, tint, picture_box(s, layer, piece, i, 0), 0});
    }
}

static int compare_depths(const void *first, const void *second)
{
    const foreign_object *a = ((const stacked_object *)first)->object;
    const foreign_object *b = ((const stacked_object *)second)->object;
    const int order = (a->depth > b->depth) - (a->depth < b->depth);
    return order != 0 ? order : (a > b) - (a < b);
}

static void add_objects(studio *s, const foreign_layer *layer, art_layer *drawn)
{
    stacked_object *stack =
        importer_allocate(s->in, &s->in->scratch, layer->object_count, sizeof *stack);
    if (stack == NULL) {
        return;
    }
    for (int32_t i = 0; i < layer->object_count; i++) {
        stack[i].object = &layer->objects[i];
    }
    qsort(stack, (size_t)layer->object_count, sizeof *stack, compare_depths);
    for (int32_t i = 0; i < layer->object_count; i++) {
        const foreign_object *object = stack[i].object;
        art_sprite sprite = object->picture;
        sprite.piece = object->visible ? piece_for(s->map, sprite.piece, object->verdict) : 0;
        sprite.box = draft_box(s->made, sprite.box);
        add_sprite(s, layer, drawn, sprite);
    }
}

static bool is_drawn(const foreign_layer *layer)
{
    return layer->style.visible && layer->style.tint.alpha > 0 && layer->kind != LAYER_VALUES &&
           layer->use_count + layer->object_count > 0;
}

static bool is_grid(const foreign_layer *layer)
{
    return layer->tiles != NULL && layer->spots == NULL;
}

/*
 * Loose sprites that move with the level share a layer, so that many rooms cost no more than one.
 */
static bool can_share(const foreign_layer *layer)
{
    return !is_grid(layer) && !layer_has_parallax(layer) && !layer->repeat_x && !layer->repeat_y;
}

/* Draws the map's layers from first up to end, or up to one that needs a layer of its own. */
static int32_t add_layer(studio *s, int32_t first, int32_t end)
{
    foreign_layer **layers = s->map->layers;
    art_layer *drawn = &s->art->layers[s->art->layer_count++];
    *drawn = (art_layer){.repeat_x = layers[first]->repeat_x,
                         .repeat_y = layers[first]->repeat_y,
                         .parallax = layers[first]->style.parallax,
                         .anchor = draft_point(s->made, layers[first]->style.anchor)};
    if (is_grid(layers[first])) {
        add_grid(s, layers[first], drawn);
        return first + 1;
    }
    int32_t next = first;
    int64_t count = 0;
    do {
        count += is_drawn(layers[next]) ? layers[next]->columns + layers[next]->object_count : 0;
        next++;
    } while (next < end && can_share(layers[first]) &&
             (can_share(layers[next]) || !is_drawn(layers[next])));
    drawn->sprites = importer_allocate(s->in, &s->in->kept, count, sizeof *drawn->sprites);
    for (int32_t i = first; i < next && drawn->sprites != NULL; i++) {
        if (is_drawn(layers[i])) {
            (layers[i]->spots != NULL ? add_spots : add_objects)(s, layers[i], drawn);
        }
    }
    if (!art_layer_index(drawn, &s->in->kept)) {
        json_error(s->in->document, NULL, "out of memory");
    }
    return next;
}

static void add_layers(studio *s, int32_t first, int32_t end)
{
    while (first < end && !s->in->document->failed) {
        first = is_drawn(s->map->layers[first]) ? add_layer(s, first, end) : first + 1;
    }
}

/* The first layer that is named for the foreground, with nothing to stand on or take from it up. */
static int32_t first_in_front(const foreign_map *map)
{
    int32_t first = map->layer_count;
    for (int32_t i = map->layer_count - 1; i >= 0; i--) {
        const foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < layer->use_count && layer->style.visible; j++) {
            if ((role_traits(layer->uses[j].verdict.role) & (TRAIT_LADDER | TRAIT_BLOCK)) != 0) {
                return first;
            }
        }
        first = (label_hints(&layer->label) & HINT(FOREGROUND)) != 0 ? i : first;
    }
    return first;
}

static void add_bodies(studio *s)
{
    for (int32_t i = 0; i < s->made->parts.entity_count; i++) {
        const foreign_object *object = s->made->entity_objects[i];
        if (object != NULL && object->visible && object->verdict.role != ROLE_TRIGGER) {
            art_sprite *body = &s->art->bodies[i];
            *body = object->picture;
            body->piece = piece_for(s->map, body->piece, (verdict){.role = ROLE_NONE});
            body->box = draft_box(s->made, body->box);
        }
    }
}

static bool start_art(studio *s)
{
    const foreign_map *map = s->map;
    importer *in = s->in;
    map_art *art = importer_allocate(in, &in->kept, 1, sizeof *art);
    if (art == NULL) {
        return false;
    }
    *art =
        (map_art){.images = importer_allocate(in, &in->kept, map->image_count, sizeof *art->images),
                  .image_count = map->image_count,
                  .pieces = importer_allocate(in, &in->kept, map->tile_count, sizeof *art->pieces),
                  .piece_count = map->tile_count,
                  .layers = importer_allocate(in, &in->kept, map->layer_count, sizeof *art->layers),
                  .background = map->background,
                  .shown_by = s->made->shown_by,
                  .bodies = importer_allocate(in, &in->kept, s->made->parts.entity_count,
                                              sizeof *art->bodies)};
    s->art = art;
    s->pieces = importer_allocate(in, &in->scratch, map->tile_count, sizeof *s->pieces);
    s->lies_on_air = importer_allocate(in, &in->scratch, map->tile_count, sizeof *s->lies_on_air);
    if (in->exhausted) {
        return false;
    }
    memcpy(art->images, map->images, (size_t)map->image_count * sizeof *art->images);
    for (int32_t i = 0; i < map->tile_count; i++) {
        const art_box area = map->tiles[i].piece.box;
        art->pieces[i] = map->tiles[i].piece;
        art->pieces[i].box =
            (art_box){area.left / map->cell_size.x, area.top / map->cell_size.y,
                      area.right / map->cell_size.x, area.bottom / map->cell_size.y};
    }
    return true;
}

bool artwork_make(draft *made, map_art **result)
{
    foreign_map *map = made->map;
    studio s = {.made = made, .map = map, .in = map->in};
    if (!map->choices->art || map->image_count == 0) {
        return true;
    }
    if (!start_art(&s)) {
        return false;
    }
    const int32_t cell_count = made->parts.width * made->parts.height;
    unsigned all = 0;
    for (int32_t i = 0; i < cell_count; i++) {
        all |= made->shown_by[i];
    }
    s.has_uncovered_cells = (all & SHOWN_UNLESS_COVERED) != 0;

    const int32_t in_front = first_in_front(map);
    add_layers(&s, 0, in_front);
    s.art->layers_behind = s.art->layer_count;
    add_layers(&s, in_front, map->layer_count);
    add_bodies(&s);
    for (int32_t i = 0; i < cell_count && s.has_uncovered_cells; i++) {
        made->shown_by[i] &= (uint16_t)~SHOWN_UNLESS_COVERED;
    }
    if (s.in->document->failed || !s.has_pictures) {
        return !s.in->document->failed;
    }
    s.art->memory = s.in->kept;
    s.in->kept = (arena){0};
    *result = s.art;
    return true;
}
