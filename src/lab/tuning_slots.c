#include "lab/tuning_slots.h"

#include <stdlib.h>
#include <string.h>

desk *desk_create(const source *first, const tuning_overrides *forced)
{
    desk *d = calloc(1, sizeof *d);
    if (d == NULL) {
        return NULL;
    }
    d->track = measure_create_track();
    if (d->track == NULL) {
        free(d);
        return NULL;
    }
    d->slots[0].origin = *first;
    source *second = &d->slots[1].origin;
    text_copy(second->name, SOURCE_SIZE, strcmp(first->name, "classic") ? "classic" : "default");
    tuning_load_preset(&second->values, second->name);
    for (int i = 0; i < SLOT_COUNT; i++) {
        d->slots[i].own = d->slots[i].origin.values;
    }
    if (forced != NULL) {
        d->slots[0].forced = *forced;
    }
    desk_refresh(d);
    return d;
}

void desk_destroy(desk *d)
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

static cy_tuning layered(const desk *d, const slot *s)
{
    cy_tuning tuning = s->own;
    tuning_apply_overrides(&tuning, &d->level);
    tuning_apply_overrides(&tuning, &s->forced);
    return tuning;
}

void desk_refresh(desk *d)
{
    d->in_use = layered(d, desk_slot(d));
    d->other = layered(d, &d->slots[!d->active]);
    for (tuning_key key = 0; d->assists_off && key < TUNE_COUNT; key++) {
        if (is_assist(key)) {
            tuning_set(&d->in_use, key, 0);
        }
    }
    d->revision++;
}

const measurements *desk_feel(desk *d, int index)
{
    const cy_tuning *tuning = index == d->active ? &d->in_use : &d->other;
    if (memcmp(tuning->rule, d->measured[index].rule, sizeof tuning->rule) != 0) {
        measure_all(d->track, tuning, &d->feels[index]);
        d->measured[index] = *tuning;
    }
    return &d->feels[index];
}

value_layer desk_layer(const desk *d, tuning_key key)
{
    if (d->assists_off && is_assist(key)) {
        return LAYER_ASSISTS_OFF;
    }
    if (desk_slot(d)->forced.has[key]) {
        return LAYER_FORCED;
    }
    return d->level.has[key] ? LAYER_LEVEL : LAYER_OWN;
}

cy_tuning desk_values(const desk *d)
{
    cy_tuning values = desk_slot(d)->own;
    tuning_apply_overrides(&values, &desk_slot(d)->forced);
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

static void remember(desk *d, int index)
{
    if (d->undo_count == UNDO_DEPTH) {
        memmove(d->steps, d->steps + 1, (size_t)--d->undo_count * sizeof d->steps[0]);
    }
    d->steps[d->undo_count++] = (undo_step){index, d->slots[index]};
    d->step_count = d->undo_count;
}

bool desk_set(desk *d, tuning_key key, cy_fixed value)
{
    if (desk_layer(d, key) == LAYER_ASSISTS_OFF) {
        d->assists_off = false;
        desk_refresh(d);
    }
    slot *s = &d->slots[d->active];
    const value_layer layer = desk_layer(d, key);
    if (layer == LAYER_LEVEL) {
        return false;
    }
    cy_tuning edited = s->own;
    tuning_set(&edited, key, value);
    if (layer == LAYER_OWN && edited.value[key] == s->own.value[key]) {
        return true;
    }
    if (!d->in_gesture) {
        remember(d, d->active);
        d->in_gesture = true;
    }
    s->own = edited;
    /* Where --set outranks the level it must go on doing so, or the slider would snap back. */
    s->forced.has[key] = layer == LAYER_FORCED && d->level.has[key];
    s->forced.value[key] = edited.value[key];
    desk_refresh(d);
    return true;
}

void desk_end_gesture(desk *d)
{
    d->in_gesture = false;
}

void desk_replace(desk *d, int index, const slot *contents)
{
    const slot *now = &d->slots[index];
    if (strcmp(now->origin.name, contents->origin.name) != 0 ||
        memcmp(now->own.value, contents->own.value, sizeof now->own.value) != 0 ||
        memcmp(now->forced.has, contents->forced.has, sizeof now->forced.has) != 0) {
        remember(d, index);
    }
    d->slots[index] = *contents;
    desk_end_gesture(d);
    desk_refresh(d);
}

void desk_reset_all(desk *d)
{
    const source *origin = &desk_slot(d)->origin;
    desk_replace(d, d->active, &(slot){.origin = *origin, .own = origin->values});
}

void desk_rebase(desk *d, int index, const source *origin)
{
    source *present = &d->slots[index].origin;
    for (int i = 0; i < d->step_count; i++) {
        source *past = &d->steps[i].contents.origin;
        if (d->steps[i].index == index && strcmp(past->name, present->name) == 0) {
            *past = *origin;
        }
    }
    *present = *origin;
    desk_refresh(d);
}

/* A step holds the slot as it is on the far side of the step, so one swap serves both ways. */
static void cross(desk *d, undo_step *step)
{
    const slot left = d->slots[step->index];
    d->slots[step->index] = step->contents;
    step->contents = left;
    d->active = step->index;
    desk_end_gesture(d);
    desk_refresh(d);
}

bool desk_undo(desk *d)
{
    if (d->undo_count == 0) {
        return false;
    }
    cross(d, &d->steps[--d->undo_count]);
    return true;
}

bool desk_redo(desk *d)
{
    if (d->undo_count == d->step_count) {
        return false;
    }
    cross(d, &d->steps[d->undo_count++]);
    return true;
}
