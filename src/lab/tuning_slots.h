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
    UNDO_DEPTH = 200
};

/* Where a slot's values came from. */
typedef struct source {
    char name[SOURCE_SIZE]; /* a preset's, or a file's absolute path */
    cy_tuning values;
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

typedef struct tuning_slots {
    slot slot[SLOT_COUNT];
    int active;
    tuning_overrides level;
    bool assists_off;

    cy_tuning in_use, other; /* the active slot and the other, with all layers applied */
    uint32_t revision;       /* changes with any of the above */

    cy_world *track;
    measurements results[SLOT_COUNT];
    cy_tuning measured[SLOT_COUNT]; /* the tuning behind each result */

    undo_step steps[UNDO_DEPTH]; /* those that can be undone, then those that can be redone */
    int undo_count, step_count;
    bool in_gesture;
} tuning_slots;

/* Slot A holds the source and slot B a preset to compare with. NULL without memory. */
tuning_slots *slots_create(const source *first, const tuning_overrides *forced);
void slots_destroy(tuning_slots *slots);

/* Call it after changing the fields above in_use by hand. */
void slots_refresh(tuning_slots *slots);

static inline const slot *slots_active(const tuning_slots *slots)
{
    return &slots->slot[slots->active];
}

/* Measured when first asked for after a change. */
const measurements *slots_measure(tuning_slots *slots, int index);

value_layer slots_layer(const tuning_slots *slots, tuning_key key);

/* What goes over the level's values in the active slot: --set, and the assists if they are off. */
tuning_overrides slots_forced(const tuning_slots *slots);

/* The active slot as it is saved: with --set, but without what belongs to the level. */
cy_tuning slots_saved_values(const tuning_slots *slots);

/* How many of a slot's own values differ from its source. */
int slot_count_changes(const slot *s);

/* Edits up to slots_end_gesture are undone as one. False if the level decides the value. */
bool slots_set(tuning_slots *slots, tuning_key key, cy_fixed value);
void slots_end_gesture(tuning_slots *slots);

/* Each of these is one step of undo. */
void slots_replace(tuning_slots *slots, int index, const slot *contents);
void slots_reset_all(tuning_slots *slots);

/* Gives a slot a new source but keeps its values, as when they were saved. Undo does not see it. */
void slots_rebase(tuning_slots *slots, int index, const source *origin);

/* These bring the slot concerned to the front. False if there was nothing to do. */
bool slots_undo(tuning_slots *slots);
bool slots_redo(tuning_slots *slots);

#endif
