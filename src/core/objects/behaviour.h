/*
 * What a kind of cell or object does. Each file in this folder fills in one of the two structs
 * below, and a row of cell_types.c or object_types.c points to it. Any function may be NULL.
 */
#ifndef CORE_OBJECTS_BEHAVIOUR_H
#define CORE_OBJECTS_BEHAVIOUR_H

#include "core/step/context.h"
#include "core/world/build.h"

enum {
    COIN_MARGIN = CY_ONE * 3 / 16, /* between a coin as it is drawn and its cell's edges */
    PROBE_MARGIN = CY_ONE / 4      /* hazards and items this near are reported as probes */
};

/* What each kind adds to a state's hash begins with its tag. Recordings rely on the values. */
typedef enum hash_tag {
    TAG_COINS = 0,
    TAG_BROKEN = 1000,
    TAG_DEFEATED = 2000,
    TAG_KEYS = 3000,
    TAG_SWITCHES = 4000,
    TAG_REFILLS = 5000,
    TAG_PICKUPS = 6000
} hash_tag;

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
    /* Brings back what a death restores. */
    void (*respawn)(cy_state *state);

    /* Keeps what still exists in another world. It reads `before`, a copy of the state. */
    void (*transfer)(cy_state *state, const cy_state *before, const cy_world *from,
                     const cy_world *to);

    /* After the body has been put somewhere between ticks. */
    void (*place)(cy_state *state, const cy_world *world);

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

typedef struct object_behaviour {
    /* While a world is built. Without find_path, an entity follows the path that it was given. */
    void (*add_to_world)(cy_world *world, const cy_entity *entity);
    entity_path (*find_path)(const cy_world *world, const cy_entity *entity, path_points *scratch);

    /* For cy_entity_is_active. Without it, an entity always is. */
    bool (*is_active)(const cy_state *state, const cy_world *world, int32_t entity);

    /* For a solid object that is not always solid. It must not become so round the spared box. */
    bool (*is_solid)(const world_entity *entity, const cy_state *state, box spared);

    /*
     * The rest are listed in the order of a tick. Unless one says otherwise, it is called for each
     * entity whose range overlaps the body.
     */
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
    step_probe_box(c, CY_PROBE_ITEM, area, touched);
    return touched;
}

/* The same for an entity that stands still, and the body as track is given it. */
static inline bool entity_is_touched(step_context *c, int32_t entity, box body)
{
    const box area = c->world->entities[entity].range;
    return box_overlaps(box_grown(area, PROBE_MARGIN), body) && item_is_touched(c, area);
}

static inline void entity_report(step_context *c, cy_event_kind kind, int32_t entity)
{
    step_report_at(c, kind, box_middle(world_entity_box(c->world, entity, c->state->tick)), entity);
}

/* For an entity with OBJECT_SOLID. */
static inline bool entity_is_solid(const world_entity *entity, const cy_state *state, box spared)
{
    return entity->behaviour->is_solid == NULL ||
           entity->behaviour->is_solid(entity, state, spared);
}

#endif
