/* Turns a map's visible layers into the level's art, in the game's units. */
#include <stdlib.h>

#include "content/import/builder/level_builder.h"

typedef struct art_builder {
    const level_builder *layout;
    imported_map *map;
    importer *imp;
    map_art *art;
    uint32_t *pieces;         /* for each tile of the current layer, what is drawn for it */
    bool *is_over_empty_cell; /* for each tile, whether it is also placed over an empty cell */
    bool has_uncovered_cells;
    bool has_pictures;
} art_builder;

/* The game draws the player, and moves the entities' pictures itself. */
static uint32_t piece_for(const imported_map *map, uint32_t tile, classification found)
{
    if (map->tiles[tile].is_marker || map->tiles[tile].piece.image == ART_NO_IMAGE ||
        found.role == ROLE_SPAWN || (role_is_entity(found.role) && !role_is_unseen(found.role))) {
        return 0;
    }
    return tile | (role_can_vanish(found.role) ? ART_VANISHES : 0);
}

/* The cells that this tile is never the picture of, so that a sky cannot hide spikes. */
static uint32_t traits_never_covered(const art_builder *builder, const map_layer *layer,
                                     uint32_t tile)
{
    if (builder->is_over_empty_cell[tile]) {
        return TRAIT_HAZARD | TRAIT_LADDER;
    }
    const bool is_distant =
        layer->kind == LAYER_PICTURES || (metadata_hints(&layer->meta) & HINT(BACKGROUND)) != 0;
    return is_distant ? TRAIT_HAZARD : 0;
}

/* A picture that lies over a cell is taken to show it, so the game draws no tile there. */
static void mark_covered_cells(art_builder *builder, const map_layer *layer, uint32_t piece,
                               art_box area)
{
    const int32_t image = builder->map->tiles[piece & ~ART_VANISHES].piece.image;
    builder->has_pictures = builder->has_pictures || image >= 0;
    if (!builder->has_uncovered_cells || image < 0 || layer->is_backdrop ||
        layer_has_parallax(layer)) {
        return;
    }
    const cell_box cells = builder_cells_in(builder->layout, area);
    const int64_t width = cells.right - cells.left;
    const int64_t count = width > 0 ? width * (cells.bottom - cells.top) : 0;
    if (count <= 0 || (count > 1 && !importer_spend(builder->imp, BUDGET_WORK, count))) {
        return;
    }
    const uint32_t excluded = traits_never_covered(builder, layer, piece & ~ART_VANISHES);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        uint16_t *shown_by =
            &builder->layout->shown_by[(ptrdiff_t)row * builder->layout->parts.width];
        for (int32_t column = cells.left; column < cells.right; column++) {
            if ((shown_by[column] & SHOWN_UNLESS_COVERED) != 0 &&
                (builder_traits_at(builder->layout, column, row) & excluded) == 0) {
                shown_by[column] =
                    (uint16_t)(SHOWN_UNLESS_COVERED + SHOWN_BY_IMAGE + (uint32_t)image);
            }
        }
    }
}

static art_box picture_box(const art_builder *builder, const map_layer *layer, uint32_t piece,
                           int32_t column, int32_t row)
{
    const art_box from_bottom = builder->map->tiles[piece & ~ART_VANISHES].piece.box;
    const art_point corner = layer_tile_corner(layer, column, row);
    const double bottom = corner.y + layer->step.y;
    return builder_box_in_cells(
        builder->layout, (art_box){corner.x + from_bottom.left, bottom + from_bottom.top,
                                   corner.x + from_bottom.right, bottom + from_bottom.bottom});
}

/* Returns whether the layer's tiles are drawn as anything but themselves. */
static bool choose_pieces(art_builder *builder, const map_layer *layer)
{
    bool changed = false;
    for (int32_t i = 0; i < layer->use_count; i++) {
        const tile_usage *use = &layer->uses[i];
        const uint32_t piece = piece_for(builder->map, use->tile, use->classification);
        builder->pieces[use->tile] = piece;
        changed = changed || piece != use->tile;
        if (piece != 0 && layer->positions == NULL) {
            builder->has_pictures = true;
            builder->art->reach =
                art_box_union(builder->art->reach, builder->art->pieces[use->tile].box);
        }
    }
    return changed;
}

static void add_grid(art_builder *builder, map_layer *layer, art_layer *drawn)
{
    const art_point cell = builder->map->cell_size;
    drawn->grid = (art_grid){layer->tiles,
                             layer->columns,
                             layer->rows,
                             builder_point_in_cells(builder->layout, layer->style.offset),
                             {layer->step.x / cell.x, layer->step.y / cell.y},
                             layer->style.tint,
                             layer->leftward,
                             layer->upward};
    if (!choose_pieces(builder, layer) && !builder->has_uncovered_cells) {
        return;
    }
    uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            *tile = builder->pieces[*tile];
            if (*tile != 0 && builder->has_uncovered_cells) {
                mark_covered_cells(builder, layer, *tile,
                                   picture_box(builder, layer, *tile, column, row));
            }
        }
    }
}

static void add_sprite(art_builder *builder, const map_layer *layer, art_layer *drawn,
                       art_sprite sprite)
{
    if (sprite.piece != 0) {
        sprite.tint = art_colour_multiply(sprite.tint, layer->style.tint);
        drawn->sprites[drawn->sprite_count++] = sprite;
        mark_covered_cells(builder, layer, sprite.piece, art_sprite_bounds(&sprite));
    }
}

static void add_free_tiles(art_builder *builder, const map_layer *layer, art_layer *drawn)
{
    choose_pieces(builder, layer);
    for (int32_t i = 0; i < layer->columns; i++) {
        const cell_box under =
            builder_cells_in(builder->layout, picture_box(builder, layer, layer->tiles[i], i, 0));
        builder->is_over_empty_cell[layer->tiles[i]] |=
            builder_traits_at(builder->layout, under.left, under.top) == 0;
    }
    for (int32_t i = 0; i < layer->columns; i++) {
        const uint32_t piece = builder->pieces[layer->tiles[i]];
        const art_colour tint = {UINT8_MAX, UINT8_MAX, UINT8_MAX, layer->opacities[i]};
        add_sprite(builder, layer, drawn,
                   (art_sprite){piece, tint, picture_box(builder, layer, piece, i, 0), 0});
    }
}

static int compare_depths(const void *first, const void *second)
{
    const map_object *a = *(const map_object *const *)first;
    const map_object *b = *(const map_object *const *)second;
    const int order = (a->depth > b->depth) - (a->depth < b->depth);
    return order != 0 ? order : (a > b) - (a < b);
}

static void add_objects(art_builder *builder, const map_layer *layer, art_layer *drawn)
{
    const map_object **sorted =
        importer_allocate(builder->imp, layer->object_count, sizeof(void *));
    if (sorted == NULL) {
        return;
    }
    for (int32_t i = 0; i < layer->object_count; i++) {
        sorted[i] = &layer->objects[i];
    }
    qsort(sorted, (size_t)layer->object_count, sizeof(void *), compare_depths);
    for (int32_t i = 0; i < layer->object_count; i++) {
        const map_object *object = sorted[i];
        art_sprite sprite = object->picture;
        sprite.piece =
            object->visible ? piece_for(builder->map, sprite.piece, object->classification) : 0;
        sprite.box = builder_box_in_cells(builder->layout, sprite.box);
        add_sprite(builder, layer, drawn, sprite);
    }
}

static bool is_drawn(const map_layer *layer)
{
    return layer->style.visible && !layer->style.is_left_out && layer->style.tint.alpha > 0 &&
           layer->kind != LAYER_VALUES && layer->use_count + layer->object_count > 0;
}

static void add_layer(art_builder *builder, map_layer *layer)
{
    importer *imp = builder->imp;
    art_layer *drawn = &builder->art->layers[builder->art->layer_count++];
    *drawn = (art_layer){.repeat_x = layer->repeat_x,
                         .repeat_y = layer->repeat_y,
                         .blend = layer->style.blend,
                         .parallax = layer->style.parallax,
                         .anchor = builder_point_in_cells(builder->layout, layer->style.anchor)};
    if (layer->tiles != NULL && layer->positions == NULL) {
        add_grid(builder, layer, drawn);
        return;
    }
    drawn->sprites =
        importer_allocate_art(imp, layer->columns + layer->object_count, sizeof *drawn->sprites);
    if (drawn->sprites == NULL) {
        return;
    }
    if (layer->tiles != NULL) {
        add_free_tiles(builder, layer, drawn);
    } else {
        add_objects(builder, layer, drawn);
    }
    if (!art_layer_index(drawn, &imp->art_memory)) {
        importer_out_of_memory(imp);
    }
}

static void add_layers(art_builder *builder, int32_t first, int32_t end)
{
    for (int32_t i = first; i < end && !builder->imp->document->failed; i++) {
        if (is_drawn(builder->map->layers[i])) {
            add_layer(builder, builder->map->layers[i]);
        }
    }
}

/* The first layer named for the foreground that has no block or ladder in it or above it. */
static int32_t first_foreground_layer(const imported_map *map)
{
    int32_t first = map->layer_count;
    for (int32_t i = map->layer_count - 1; i >= 0; i--) {
        const map_layer *layer = map->layers[i];
        for (int32_t j = 0; j < layer->use_count && layer->style.visible; j++) {
            if ((role_traits(layer->uses[j].classification.role) & (TRAIT_LADDER | TRAIT_BLOCK)) !=
                0) {
                return first;
            }
        }
        first = (metadata_hints(&layer->meta) & HINT(FOREGROUND)) != 0 ? i : first;
    }
    return first;
}

static void add_entity_sprites(art_builder *builder)
{
    for (int32_t i = 0; i < builder->layout->parts.entity_count; i++) {
        const map_object *object = builder->layout->entity_objects[i];
        if (object != NULL && object->visible && !role_is_unseen(object->classification.role)) {
            art_sprite *body = &builder->art->bodies[i];
            *body = object->picture;
            body->piece = piece_for(builder->map, body->piece, (classification){.role = ROLE_NONE});
            body->box = builder_box_in_cells(builder->layout, body->box);
        }
    }
}

static bool start_art(art_builder *builder)
{
    const imported_map *map = builder->map;
    importer *imp = builder->imp;
    map_art *art = importer_allocate_art(imp, 1, sizeof *art);
    if (art == NULL) {
        return false;
    }
    *art = (map_art){.images = map->images,
                     .image_count = map->image_count,
                     .pieces = importer_allocate_art(imp, map->tile_count, sizeof *art->pieces),
                     .piece_count = map->tile_count,
                     .layers = importer_allocate_art(imp, map->layer_count, sizeof *art->layers),
                     .background = map->background,
                     .shown_by = builder->layout->shown_by,
                     .bodies = importer_allocate_art(imp, builder->layout->parts.entity_count,
                                                     sizeof *art->bodies)};
    builder->art = art;
    builder->pieces = importer_allocate(imp, map->tile_count, sizeof *builder->pieces);
    builder->is_over_empty_cell =
        importer_allocate(imp, map->tile_count, sizeof *builder->is_over_empty_cell);
    if (imp->exhausted) {
        return false;
    }
    for (int32_t i = 0; i < map->tile_count; i++) {
        const art_box area = map->tiles[i].piece.box;
        art->pieces[i] = map->tiles[i].piece;
        art->pieces[i].box =
            (art_box){area.left / map->cell_size.x, area.top / map->cell_size.y,
                      area.right / map->cell_size.x, area.bottom / map->cell_size.y};
    }
    return true;
}

bool art_builder_run(level_builder *layout, map_art **result)
{
    imported_map *map = layout->map;
    art_builder builder = {.layout = layout, .map = map, .imp = map->imp};
    if (!map->overrides->art || map->image_count == 0) {
        return true;
    }
    if (!start_art(&builder)) {
        return false;
    }
    const int32_t cell_count = layout->parts.width * layout->parts.height;
    unsigned all = 0;
    for (int32_t i = 0; i < cell_count; i++) {
        all |= layout->shown_by[i];
    }
    builder.has_uncovered_cells = (all & SHOWN_UNLESS_COVERED) != 0;

    const int32_t in_front = first_foreground_layer(map);
    add_layers(&builder, 0, in_front);
    builder.art->layers_behind = builder.art->layer_count;
    add_layers(&builder, in_front, map->layer_count);
    add_entity_sprites(&builder);
    for (int32_t i = 0; i < cell_count && builder.has_uncovered_cells; i++) {
        layout->shown_by[i] &= (uint16_t)~SHOWN_UNLESS_COVERED;
    }
    if (builder.imp->document->failed || !builder.has_pictures) {
        return !builder.imp->document->failed;
    }
    builder.art->memory = builder.imp->art_memory;
    builder.imp->art_memory = (arena){0};
    *result = builder.art;
    return true;
}
