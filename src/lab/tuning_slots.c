#include "lab/tuning_slots.h"

#include <stdlib.h>
#include <string.h>

tuning_slots *slots_create(const source *first, const tuning_overrides *forced)
{
    tuning_slots *slots = calloc(1, sizeof *slots);
    cy_world *track = slots != NULL ? measure_create_track() : NULL;
    if (track == NULL) {
        free(slots);
        return NULL;
    }
    slots->track = track;
    slots->slot[0].origin = *first;
    source *second = &slots->slot[1].origin;
    text_copy(second->name, SOURCE_SIZE, strcmp(first->name, "classic") ? "classic" : "default");
    tuning_load_preset(&second->values, second->name);
    for (int i = 0; i < SLOT_COUNT; i++) {
        slots->slot[i].own = slots->slot[i].origin.values;
    }
    if (forced != NULL) {
        slots->slot[0].forced = *forced;
    }
    slots_refresh(slots);
    return slots;
}

void slots_destroy(tuning_slots *slots)
{
    if (slots != NULL) {
        cy_world_destroy(slots->track);
        free(slots);
    }
}

static bool is_assist(tuning_key key)
{
    return tuning_describe(key)->group == GROUP_ASSISTS;
}

static cy_tuning layered(const tuning_slots *slots, const cy_tuning *own,
                         const tuning_overrides *forced)
{
    cy_tuning tuning = *own;
    tuning_apply_overrides(&tuning, &slots->level);
    tuning_apply_overrides(&tuning, forced);
    return tuning;
}

tuning_overrides slots_forced(const tuning_slots *slots)
{
    tuning_overrides forced = slots_active(slots)->forced;
    for (tuning_key key = 0; slots->assists_off && key < TUNE_COUNT; key++) {
        if (is_assist(key)) {
            tuning_override(&forced, key, 0);
        }
    }
    return forced;
}

void slots_refresh(tuning_slots *slots)
{
    const tuning_overrides forced = slots_forced(slots);
    const slot *other = &slots->slot[!slots->active];
    slots->in_use = layered(slots, &slots_active(slots)->own, &forced);
    slots->other = layered(slots, &other->own, &other->forced);
    slots->revision++;
}

const measurements *slots_measure(tuning_slots *slots, int index)
{
    const cy_tuning *tuning = index == slots->active ? &slots->in_use : &slots->other;
    if (memcmp(tuning->rule, slots->measured[index].rule, sizeof tuning->rule) != 0) {
        measure_all(slots->track, tuning, &slots->results[index]);
        slots->measured[index] = *tuning;
    }
    return &slots->results[index];
}

value_layer slots_layer(const tuning_slots *slots, tuning_key key)
{
    if (slots->assists_off && is_assist(key)) {
        return LAYER_ASSISTS_OFF;
    }
    if (slots_active(slots)->forced.has[key]) {
        return LAYER_FORCED;
    }
    return slots->level.has[key] ? LAYER_LEVEL : LAYER_OWN;
}

cy_tuning slots_saved_values(const tuning_slots *slots)
{
    cy_tuning values = slots_active(slots)->own;
    tuning_apply_overrides(&values, &slots_active(slots)->forced);
    return values;
}

int slot_count_changes(const slot *s)
{
    int count = 0;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        count += s->own.value[key] != s->origin.values.value[key];
    }
    return count;
}

static void push_undo(tuning_slots *slots, int index)
{
    if (slots->undo_count == UNDO_DEPTH) {
        memmove(slots->steps, slots->steps + 1,
                (size_t)--slots->undo_count * sizeof slots->steps[0]);
    }
    slots->steps[slots->undo_count++] = (undo_step){index, slots->slot[index]};
    slots->step_count = slots->undo_count;
}

bool slots_set(tuning_slots *slots, tuning_key key, cy_fixed value)
{
    if (slots_layer(slots, key) == LAYER_ASSISTS_OFF) {
        slots->assists_off = false;
        slots_refresh(slots);
    }
    slot *s = &slots->slot[slots->active];
    const value_layer layer = slots_layer(slots, key);
    if (layer == LAYER_LEVEL) {
        return false;
    }
    cy_tuning edited = s->own;
    tuning_set(&edited, key, value);
    if (layer == LAYER_OWN && edited.value[key] == s->own.value[key]) {
        return true;
    }
    if (!slots->in_gesture) {
        push_undo(slots, slots->active);
        slots->in_gesture = true;
    }
    s->own = edited;
    /* Where --set outranks the level it must go on doing so, or the slider would snap back. */
    tuning_override(&s->forced, key, edited.value[key]);
    s->forced.has[key] = layer == LAYER_FORCED && slots->level.has[key];
    slots_refresh(slots);
    return true;
}

void slots_end_gesture(tuning_slots *slots)
{
    slots->in_gesture = false;
}

void slots_replace(tuning_slots *slots, int index, const slot *contents)
{
    const slot *now = &slots->slot[index];
    if (strcmp(now->origin.name, contents->origin.name) != 0 ||
        memcmp(now->own.value, contents->own.value, sizeof now->own.value) != 0 ||
        memcmp(now->forced.has, contents->forced.has, sizeof now->forced.has) != 0) {
        push_undo(slots, index);
    }
    slots->slot[index] = *contents;
    slots_end_gesture(slots);
    slots_refresh(slots);
}

void slots_reset_all(tuning_slots *slots)
{
    const source *origin = &slots_active(slots)->origin;
    slots_replace(slots, slots->active, &(slot){.origin = *origin, .own = origin->values});
}

void slots_rebase(tuning_slots *slots, int index, const source *origin)
{
    source *present = &slots->slot[index].origin;
    for (int i = 0; i < slots->step_count; i++) {
        source *past = &slots->steps[i].contents.origin;
        if (slots->steps[i].index == index && strcmp(past->name, present->name) == 0) {
            *past = *origin;
        }
    }
    *present = *origin;
    slots_refresh(slots);
}

/* A step holds the slot's other version, so undo and redo are both one swap. */
static void swap_with_step(tuning_slots *slots, undo_step *step)
{
    const slot left = slots->slot[step->index];
    slots->slot[step->index] = step->contents;
    step->contents = left;
    slots->active = step->index;
    slots_end_gesture(slots);
    slots_refresh(slots);
}

bool slots_undo(tuning_slots *slots)
{
    if (slots->undo_count == 0) {
        return false;
    }
    swap_with_step(slots, &slots->steps[--slots->undo_count]);
    return true;
}

bool slots_redo(tuning_slots *slots)
{
    if (slots->undo_count == slots->step_count) {
        return false;
    }
    swap_with_step(slots, &slots->steps[slots->undo_count++]);
    return true;
}
