/* A level in the making: the verdicts on a map's tiles and objects, laid out on the game's grid. */
#ifndef CONTENT_IMPORT_BUILDER_LEVEL_BUILDER_H
#define CONTENT_IMPORT_BUILDER_LEVEL_BUILDER_H

#include "content/import/imported_map.h"
#include "content/import/shapes.h"

/* With a SHOWN_BY value: that holds unless some picture turns out to lie over the cell. */
#define SHOWN_UNLESS_COVERED 0x8000U

/* A cell that was asked to be empty, until the last step, so that no guessed item takes it. */
#define CELL_CLEARED ROLE_IGNORE

typedef struct draft {
    foreign_map *map;
    art_point origin; /* the pixel of the map at the level's top-left corner */
    level_parts parts;
    uint8_t *cells;       /* roles until the last step, and then cy_cell values */
    uint16_t *shown_by;   /* for each cell */
    bool has_loose_cells; /* some are ROLE_HAZARD, ROLE_SLOPE or CELL_CLEARED */
    level_entity *entities;
    const foreign_object **entity_objects; /* what each entity was made from; NULL for a tile */

    verdict spawn_verdict; /* its role is ROLE_NONE if the map has no spawn */
    art_point spawn_given; /* tiles */
    int32_t spawn_count;
    int32_t outside_count; /* of objects with a role that lie off the grid */
    int32_t moved_counts[CELL_KIND_COUNT], lost_counts[CELL_KIND_COUNT]; /* of items */
} draft;

/* Needs only the map to be set, after rules_apply. */
bool draft_make(draft *made);

/* The rest is shared by the steps of draft_make. */

typedef enum stroke_force {
    FORCE_RANKED, /* replaces what is less particular: a spike a block, and a block a spring */
    FORCE_MARKS,  /* the same, but leaves blocks be */
    FORCE_EXACT
} stroke_force;

typedef struct stroke {
    role role;
    stroke_force force;
    uint16_t shown_by;
} stroke;

/* Sets those of the cells that are in the level. */
void draft_paint(draft *made, cell_box area, stroke with);

/*
 * Gives an item the free cells of its area, or else of the nearest that has one. Returns the shift.
 */
cy_vec draft_place_item(draft *made, cell_box area, stroke with, uint16_t shown_if_moved);

/* Those of the cells that are in the level. */
cell_box draft_clip(const draft *made, cell_box area);

/* The cells of the level whose middles are in a box of tiles. */
cell_box draft_cells_in(const draft *made, art_box area);

static inline art_point draft_point(const draft *made, art_point pixel)
{
    return (art_point){(pixel.x - made->origin.x) / made->map->cell_size.x,
                       (pixel.y - made->origin.y) / made->map->cell_size.y};
}

static inline art_box draft_box(const draft *made, art_box pixels)
{
    const art_point from = draft_point(made, (art_point){pixels.left, pixels.top});
    const art_point to = draft_point(made, (art_point){pixels.right, pixels.bottom});
    return (art_box){from.x, from.y, to.x, to.y};
}

/* The pixels that a layer's tile stands for: its cell, or all of a picture that is much larger. */
art_box draft_tile_extent(const foreign_layer *layer, const foreign_tile *tile);

/* An empty cell, and so no cell_trait bits, outside the level. */
role draft_role(const draft *made, int32_t column, int32_t row);
uint32_t draft_traits(const draft *made, int32_t column, int32_t row);

/* What shows a cell that is made from this tile, which is 0 for a shape without a picture. */
uint16_t draft_shown_by(const draft *made, role kind, uint32_t tile, bool visible);

void draft_paint_object(draft *made, const foreign_layer *layer, foreign_object *object);

/* The box is in tiles, and the object is NULL for a tile. */
void draft_add_entity(draft *made, role kind, art_box area, const label *settings,
                      const foreign_object *object);

void draft_offer_spawn(draft *made, verdict why, art_box area);
bool draft_place_spawn(draft *made);

#endif
