/*
 * The tunings being worked on: two slots, the layers over them, and undo. It touches no file.
 * A slot plays as its own values, then the level's, then those from --set.
 */
#ifndef LAB_TUNING_SLOTS_H
#define LAB_TUNING_SLOTS_H

#include "analysis/measure.h"
#include "content/tuning/tuning_file.h"

enum {
    SLOT_COUNT = 2,
    SOURCE_SIZE = 4096,
    SOURCE_NAME_SIZE = 64,
    UNDO_DEPTH = 200
};

/* Where a slot's values came from. */
typedef struct source {
    char name[SOURCE_SIZE]; /* a preset's, or a file's absolute path */
    cy_tuning values;
    uint64_t stamp; /* of the file when it was last looked at */
    bool is_broken; /* it did not read then */
} source;

typedef struct slot {
    source origin;
    cy_tuning own;
    tuning_overrides forced; /* from --set, until the value is edited */
} slot;

/* The layer that decides a value. */
typedef enum value_layer {
    LAYER_OWN,
    LAYER_LEVEL,
    LAYER_FORCED,
    LAYER_ASSISTS_OFF
} value_layer;

typedef struct undo_step {
    int index;
    slot contents;
} undo_step;

typedef struct desk {
    slot slots[SLOT_COUNT];
    int active;
    tuning_overrides level;
    bool assists_off;

    cy_tuning in_use, other; /* the active slot and the other, with all layers applied */
    uint32_t revision;       /* changes with any of the above */

    cy_world *track;
    measurements feels[SLOT_COUNT];
    cy_tuning measured[SLOT_COUNT]; /* what each feel is of */

    undo_step steps[UNDO_DEPTH]; /* those that can be undone, then those that can be redone */
    int undo_count, step_count;
    bool in_gesture;
} desk;

/* Slot A holds the source and slot B a preset to compare with. NULL without memory. */
desk *desk_create(const source *first, const tuning_overrides *forced);
void desk_destroy(desk *d);

/* Call it after changing the fields above in_use by hand. */
void desk_refresh(desk *d);

static inline const slot *desk_slot(const desk *d)
{
    return &d->slots[d->active];
}

/* Measured when first asked for after a change. */
const measurements *desk_feel(desk *d, int index);

value_layer desk_layer(const desk *d, tuning_key key);

/* The active slot as it is saved: with --set, but without what belongs to the level. */
cy_tuning desk_values(const desk *d);

/* How many of a slot's own values differ from its source. */
int slot_count_changes(const slot *s);

/* Edits up to the next desk_end_gesture are undone as one. False if the level decides the value. */
bool desk_set(desk *d, tuning_key key, cy_fixed value);
void desk_end_gesture(desk *d);

/* Each of these is one step of undo. */
void desk_replace(desk *d, int index, const slot *contents);
void desk_reset_all(desk *d);

/* Gives a slot a new source but keeps its values, as when they were saved. Undo does not see it. */
void desk_rebase(desk *d, int index, const source *origin);

/* These bring the slot concerned to the front. False if there was nothing to do. */
bool desk_undo(desk *d);
bool desk_redo(desk *d);

#endif
