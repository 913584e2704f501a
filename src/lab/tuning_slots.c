#include "lab/tuning_slots.h"

#include <stdlib.h>
#include <string.h>

tuning_slots *slots_create(const source *first, const tuning_overrides *forced)
{
    tuning_slots *d = calloc(1, sizeof *d);
    if (d == NULL) {
        return NULL;
    }
    d->track = measure_create_track();
    if (d->track == NULL) {
        free(d);
        return NULL;
    }
    d->slot[0].origin = *first;
    source *second = &d->slot[1].origin;
    text_copy(second->name, SOURCE_SIZE, strcmp(first->name, "classic") ? "classic" : "default");
    tuning_load_preset(&second->values, second->name);
    for (int i = 0; i < SLOT_COUNT; i++) {
        d->slot[i].own = d->slot[i].origin.values;
    }
    if (forced != NULL) {
        d->slot[0].forced = *forced;
    }
    slots_refresh(d);
    return d;
}

void slots_destroy(tuning_slots *d)
{
    if (d != NULL) {
        cy_world_destroy(d->track);
        free(d);
    }
}

static bool is_assist(tuning_key key)
{
    return tuning_describe(key)->group == GROUP_ASSISTS;
}

static cy_tuning layered(const tuning_slots *d, const cy_tuning *own,
                         const tuning_overrides *forced)
{
    cy_tuning tuning = *own;
    tuning_apply_overrides(&tuning, &d->level);
    tuning_apply_overrides(&tuning, forced);
    return tuning;
}

tuning_overrides slots_forced(const tuning_slots *d)
{
    tuning_overrides forced = slots_active(d)->forced;
    for (tuning_key key = 0; d->assists_off && key < TUNE_COUNT; key++) {
        if (is_assist(key)) {
            forced.has[key] = true;
            forced.value[key] = 0;
        }
    }
    return forced;
}

void slots_refresh(tuning_slots *d)
{
    const tuning_overrides forced = slots_forced(d);
    const slot *other = &d->slot[!d->active];
    d->in_use = layered(d, &slots_active(d)->own, &forced);
    d->other = layered(d, &other->own, &other->forced);
    d->revision++;
}

const measurements *slots_measure(tuning_slots *d, int index)
{
    const cy_tuning *tuning = index == d->active ? &d->in_use : &d->other;
    if (memcmp(tuning->rule, d->measured[index].rule, sizeof tuning->rule) != 0) {
        measure_all(d->track, tuning, &d->results[index]);
        d->measured[index] = *tuning;
    }
    return &d->results[index];
}

value_layer slots_layer(const tuning_slots *d, tuning_key key)
{
    if (d->assists_off && is_assist(key)) {
        return LAYER_ASSISTS_OFF;
    }
    if (slots_active(d)->forced.has[key]) {
        return LAYER_FORCED;
    }
    return d->level.has[key] ? LAYER_LEVEL : LAYER_OWN;
}

cy_tuning slots_saved_values(const tuning_slots *d)
{
    cy_tuning values = slots_active(d)->own;
    tuning_apply_overrides(&values, &slots_active(d)->forced);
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

static void push_undo(tuning_slots *d, int index)
{
    if (d->undo_count == UNDO_DEPTH) {
        memmove(d->steps, d->steps + 1, (size_t)--d->undo_count * sizeof d->steps[0]);
    }
    d->steps[d->undo_count++] = (undo_step){index, d->slot[index]};
    d->step_count = d->undo_count;
}

bool slots_set(tuning_slots *d, tuning_key key, cy_fixed value)
{
    if (slots_layer(d, key) == LAYER_ASSISTS_OFF) {
        d->assists_off = false;
        slots_refresh(d);
    }
    slot *s = &d->slot[d->active];
    const value_layer layer = slots_layer(d, key);
    if (layer == LAYER_LEVEL) {
        return false;
    }
    cy_tuning edited = s->own;
    tuning_set(&edited, key, value);
    if (layer == LAYER_OWN && edited.value[key] == s->own.value[key]) {
        return true;
    }
    if (!d->in_gesture) {
        push_undo(d, d->active);
        d->in_gesture = true;
    }
    s->own = edited;
    /* Where --set outranks the level it must go on doing so, or the slider would snap back. */
    s->forced.has[key] = layer == LAYER_FORCED && d->level.has[key];
    s->forced.value[key] = edited.value[key];
    slots_refresh(d);
    return true;
}

void slots_end_gesture(tuning_slots *d)
{
    d->in_gesture = false;
}

void slots_replace(tuning_slots *d, int index, const slot *contents)
{
    const slot *now = &d->slot[index];
    if (strcmp(now->origin.name, contents->origin.name) != 0 ||
        memcmp(now->own.value, contents->own.value, sizeof now->own.value) != 0 ||
        memcmp(now->forced.has, contents->forced.has, sizeof now->forced.has) != 0) {
        push_undo(d, index);
    }
    d->slot[index] = *contents;
    slots_end_gesture(d);
    slots_refresh(d);
}

void slots_reset_all(tuning_slots *d)
{
    const source *origin = &slots_active(d)->origin;
    slots_replace(d, d->active, &(slot){.origin = *origin, .own = origin->values});
}

void slots_rebase(tuning_slots *d, int index, const source *origin)
{
    source *present = &d->slot[index].origin;
    for (int i = 0; i < d->step_count; i++) {
        source *past = &d->steps[i].contents.origin;
        if (d->steps[i].index == index && strcmp(past->name, present->name) == 0) {
            *past = *origin;
        }
    }
    *present = *origin;
    slots_refresh(d);
}

/* A step holds the slot as it is on the far side of the step, so one swap serves both ways. */
static void swap_with_step(tuning_slots *d, undo_step *step)
{
    const slot left = d->slot[step->index];
    d->slot[step->index] = step->contents;
    step->contents = left;
    d->active = step->index;
    slots_end_gesture(d);
    slots_refresh(d);
}

bool slots_undo(tuning_slots *d)
{
    if (d->undo_count == 0) {
        return false;
    }
    swap_with_step(d, &d->steps[--d->undo_count]);
    return true;
}

bool slots_redo(tuning_slots *d)
{
    if (d->undo_count == d->step_count) {
        return false;
    }
    swap_with_step(d, &d->steps[d->undo_count++]);
    return true;
}
