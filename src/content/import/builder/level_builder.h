/* Lays a classified map's tiles and objects out on the game's grid, as the parts of a level. */
#ifndef CONTENT_IMPORT_BUILDER_LEVEL_BUILDER_H
#define CONTENT_IMPORT_BUILDER_LEVEL_BUILDER_H

#include "content/import/imported_map.h"

/* A flag on a SHOWN_BY value, which then holds unless a picture turns out to cover the cell. */
#define SHOWN_UNLESS_COVERED 0x8000U

/* Marks an explicitly empty cell until the last step, so that no guessed coin or goal takes it. */
#define CELL_CLEARED ROLE_IGNORE

typedef struct level_builder {
    imported_map *map;
    art_point origin; /* the pixel of the map at the level's top-left corner */
    level_parts parts;
    uint8_t *cells;          /* roles until the last step, and then cy_cell values */
    uint16_t *shown_by;      /* for each cell */
    bool *is_in_room;        /* for each cell; NULL if all are */
    bool *is_solid_if_thick; /* for each cell; NULL if no tile is classified so */
    level_entity entities[WORLD_MAX_ENTITIES];
    const map_object *entity_objects[WORLD_MAX_ENTITIES];   /* of each entity; NULL for a tile */
    const classification *entity_roles[WORLD_MAX_ENTITIES]; /* the object's or the tile's */

    classification spawn_classification; /* its role is ROLE_NONE if the map has no spawn */
    art_point spawn_feet;                /* tiles */
    int32_t spawn_count;
    int32_t outside_count; /* of objects with a role that lie off the grid */
    int32_t moved_counts[CELL_KIND_COUNT], lost_counts[CELL_KIND_COUNT]; /* objectives */
} level_builder;

/* Needs only the map to be set, after classify_map. */
bool level_builder_run(level_builder *builder);

/* Then makes the level's art, which takes over the layers' grids; NULL with nothing to draw. */
bool art_builder_run(level_builder *layout, map_art **result);

/* The rest is shared by the steps of level_builder_run. */

typedef enum paint_mode {
    PAINT_BY_RANK,       /* replaces a role of the same or a lower rank; see rank_of */
    PAINT_AROUND_SOLIDS, /* the same, but never replaces a block or slope */
    PAINT_OVER_ALL
} paint_mode;

typedef struct cell_paint {
    role role;
    paint_mode mode;
    uint16_t shown_by;
} cell_paint;

/* cells.c */

/* Sets the cells of the area that are inside the level. */
void builder_paint(level_builder *builder, cell_box area, cell_paint paint);

/* The part of the area that is inside the level. */
cell_box builder_clip(const level_builder *builder, cell_box area);

/* The cells of the level whose middles are in a box of tiles. */
cell_box builder_cells_in(const level_builder *builder, art_box area);

static inline art_point builder_point_in_cells(const level_builder *builder, art_point pixel)
{
    return (art_point){(pixel.x - builder->origin.x) / builder->map->cell_size.x,
                       (pixel.y - builder->origin.y) / builder->map->cell_size.y};
}

static inline art_box builder_box_in_cells(const level_builder *builder, art_box pixels)
{
    const art_point from = builder_point_in_cells(builder, (art_point){pixels.left, pixels.top});
    const art_point to = builder_point_in_cells(builder, (art_point){pixels.right, pixels.bottom});
    return (art_box){from.x, from.y, to.x, to.y};
}

/* An empty cell, and so no cell_trait bits, outside the level. */
role builder_role_at(const level_builder *builder, int32_t column, int32_t row);
uint32_t builder_traits_at(const level_builder *builder, int32_t column, int32_t row);

/* False between and around the LDtk levels that the map joins. */
bool builder_is_in_room(const level_builder *builder, int32_t column, int32_t row);

/* The SHOWN_BY value of a cell made from this tile, which is 0 for a shape with no picture. */
uint16_t builder_shown_by(const level_builder *builder, role kind, uint32_t tile, bool visible);

/* Of the cells that have any of these traits. */
int64_t builder_count_cells(const level_builder *builder, uint32_t traits);

/* What lies under a tile layer's pictures, counted in cells. */
typedef struct layer_coverage {
    int64_t open, ground;
} layer_coverage;

layer_coverage builder_layer_coverage(const level_builder *builder, const map_layer *layer);

/*
 * Once the ground is painted, makes ledges of a layer that is called platforms and that no rule
 * took, unless it is only a picture of that ground. Returns whether it did.
 */
bool builder_adopt_platform_layer(const level_builder *builder, const map_layer *layer);

/* Marks cells of the level for builder_fill_thick_platforms, which makes tall stacks solid. */
void builder_mark_platform(level_builder *builder, cell_box area);
void builder_fill_thick_platforms(level_builder *builder);

/* Turns ROLE_HAZARD, ROLE_SLOPE and CELL_CLEARED into real cells, by their neighbours. */
void builder_resolve_cells(level_builder *builder);

/* objectives.c, objects.c, entities.c, safe_floor.c and spawn.c */

/*
 * Puts a coin, checkpoint or goal in the free cells of its area, moving the area a little if it has
 * none. Returns the move, in cells.
 */
cy_vec builder_place_objective(level_builder *builder, cell_box area, cell_paint paint,
                               uint16_t shown_if_moved);

void builder_paint_object(level_builder *builder, const map_layer *layer, map_object *object);

/* The box is in tiles, and the object is NULL for a tile. */
void builder_add_entity(level_builder *builder, const classification *given, art_box area,
                        const metadata *meta, const map_object *object);

/* For a map with no spawn. False, leaving the feet as they are, if there is none. */
bool builder_find_safe_floor(const level_builder *builder, cy_vec *feet);

/* Of the spawns offered, the one with the lowest precedence is placed. */
void builder_offer_spawn(level_builder *builder, classification why, art_box area);
bool builder_place_spawn(level_builder *builder);

#endif
