/*
 * What a kind of cell or object does. Each file in this folder fills in one of the two structs
 * below, and a row of cell_types.c or object_types.c points to it. Any function may be NULL.
 */
#ifndef CORE_OBJECTS_BEHAVIOUR_H
#define CORE_OBJECTS_BEHAVIOUR_H

#include "core/step/context.h"

enum {
    COIN_MARGIN = CY_ONE * 3 / 16 /* between a coin as it is drawn and its cell's edges */
};

typedef enum touch_result {
    TOUCH_NO_EFFECT,
    TOUCH_ENDS_MOVE, /* the body was launched, or the run is over */
    TOUCH_KILLS
} touch_result;

/* Cells that are touched together act in this order, until one has an effect on the body. */
typedef enum touch_order {
    ORDER_CHECKPOINT,
    ORDER_GOAL,
    ORDER_HAZARD,
    ORDER_SPRING,
    ORDER_COUNT
} touch_order;

/* For a kind that keeps something in a cy_state. Each is called once for each such kind. */
typedef struct state_hooks {
    /* Drops what does not outlast a change of world, or a respawn, which passes one world twice. */
    void (*reset)(cy_state *state, const cy_world *from, const cy_world *to);

    /* Recordings store the result, so it must add nothing while the kind's state is unused. */
    uint64_t (*hash)(uint64_t hash, const cy_state *state);
} state_hooks;

/* The one cell of a behaviour that will act, of all that the body touches. */
typedef struct cell_touch {
    const struct cell_behaviour *behaviour; /* NULL until a cell is chosen */
    cy_vec at;
} cell_touch;

typedef struct cell_behaviour {
    /* While a world is built, for each cell in reading order. Returns NULL, or why it refuses. */
    const char *(*add_to_world)(cy_world *world, int32_t column, int32_t row);

    /* For a kind with can_vanish. */
    bool (*is_gone)(const cy_state *state, const cy_world *world, int32_t column, int32_t row);

    /* Once a tick for each kind in the world: before all else, and after a living body's move. */
    void (*before_move)(step_context *c);
    void (*after_move)(step_context *c);

    /*
     * For a TRAIT_TOUCHABLE cell near the body. To have the cell act, it sets touch->at
     * and returns true. Every cell is tested before any acts, so that left and right are alike.
     */
    bool (*test_touch)(step_context *c, int32_t column, int32_t row, cell_touch *touch);
    touch_result (*touch)(step_context *c, cy_vec at);
    touch_order order; /* needed only with touch */

    state_hooks state;
} cell_behaviour;

/*
 * The functions are listed in the order of a tick. Unless one says otherwise, it is called for each
 * entity whose range overlaps the body.
 */
typedef struct object_behaviour {
    void (*before_move)(step_context *c, int32_t entity);

    /* For a solid object; before is the body's box at the tick's start. */
    void (*carry)(step_context *c, int32_t entity, box before); /* only if the body rides it */
    bool (*push)(step_context *c, int32_t entity, box before);  /* true if it was in the way */

    /* For each nearby entity: the body went from c->last_touch to here, or to box_nowhere(). */
    void (*track)(step_context *c, int32_t entity, box body);

    /* After each part of the move, until one entity has an effect on the body. */
    touch_result (*touch)(step_context *c, int32_t entity);

    state_hooks state;
} object_behaviour;

enum {
    STATE_HOOKS_COUNT = CELL_KIND_COUNT + OBJECT_KIND_COUNT
};

/* The hooks of each kind of cell, and then of each kind of object. */
static inline state_hooks state_hooks_at(int32_t index)
{
    if (index >= CELL_KIND_COUNT) {
        return object_type_of((cy_entity_kind)(index - CELL_KIND_COUNT))->behaviour->state;
    }
    const cell_behaviour *behaviour = cell_type_of((cy_cell)index)->behaviour;
    return behaviour != NULL ? behaviour->state : (state_hooks){0};
}

/* Whether the body overlaps the area through which an item acts. The overlay is shown the area. */
static inline bool item_is_touched(step_context *c, box area)
{
    const bool touched = box_overlaps(area, player_box(c->player));
    step_probe_box(c, PROBE_ITEM, area, touched);
    return touched;
}

#endif
