#include "analysis/playtest/search/stage.h"

#include <string.h>

#include "base/array.h"

enum {
    BYTES_PER_CELL = 14 /* two distance fields and the coverage */
};

static int32_t count_bits(uint32_t bits)
{
    int32_t count = 0;
    for (; bits != 0; bits &= bits - 1) {
        count++;
    }
    return count;
}

static void stage_free(stage *st)
{
    coverage_free(&st->coverage);
    distance_field_free(&st->distances);
}

static bool add_stage(stage_list *stages, const cy_state *state)
{
    if (stages->count == stages->max_count ||
        !ARRAY_RESERVE(stages->items, stages->capacity, stages->count + 1)) {
        return false;
    }
    const unlocks unlocked = state_unlocks(state, stages->task->world);
    stage *added = &stages->items[stages->count];
    *added = (stage){.unlocked = unlocked,
                     .unlock_count = count_bits(unlocked.keys) + count_bits(unlocked.abilities),
                     .distances_are_stale = true};
    if (!coverage_create(&added->coverage, stages->task, state) ||
        !task_distance_field(stages->task, state, &added->distances)) {
        stage_free(added);
        return false;
    }
    stages->count++;
    return true;
}

static bool has_room_on_top(const cy_world *world, box door)
{
    for (int32_t column = fixed_cell(door.left); column <= fixed_cell(door.right - 1); column++) {
        if (!cell_is_wall(world_cell(world, column, fixed_cell(door.top - 1)))) {
            return true;
        }
    }
    return false;
}

bool stages_create(stage_list *stages, const playtest_task *task, const cy_state *start,
                   size_t memory)
{
    const cy_world *world = task->world;
    const size_t stage_size = sizeof(stage) + world_cell_count(world) * BYTES_PER_CELL;
    *stages = (stage_list){.task = task, .max_count = 1 + memory / stage_size};
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        if (entity->kind == CY_ENTITY_DOOR && has_room_on_top(world, entity->range)) {
            stages->floor_channels |= 1U << entity->definition.channel;
        }
    }
    return add_stage(stages, start);
}

void stages_free(stage_list *stages)
{
    for (size_t i = 0; i < stages->count; i++) {
        stage_free(&stages->items[i]);
    }
    free(stages->items);
}

/* The newest are the likeliest. It returns 0 if there is none. */
static size_t index_of(const stage_list *stages, unlocks unlocked)
{
    size_t index = stages->count - 1;
    while (index > 0 && !unlocks_equal(stages->items[index].unlocked, unlocked)) {
        index--;
    }
    return index;
}

const stage *stages_find(const stage_list *stages, unlocks unlocked)
{
    return &stages->items[index_of(stages, unlocked)];
}

stage *stages_enter(stage_list *stages, const cy_state *state)
{
    const unlocks unlocked = state_unlocks(state, stages->task->world);
    const size_t index = index_of(stages, unlocked);
    if (unlocks_equal(stages->items[index].unlocked, unlocked)) {
        return &stages->items[index];
    }
    const bool is_added = add_stage(stages, state);
    stages->is_incomplete |= !is_added;
    return &stages->items[is_added ? stages->count - 1 : 0];
}

/* Keys and pickups are never lost. */
static bool can_lead_to(unlocks from, unlocks to)
{
    return (from.keys & ~to.keys) == 0 && (from.abilities & ~to.abilities) == 0;
}

void stages_record_touch(stage_list *stages, unlocks unlocked, int32_t entity)
{
    for (size_t i = 0; i < stages->count; i++) {
        stage *st = &stages->items[i];
        if (!st->has_touched[entity] && can_lead_to(st->unlocked, unlocked)) {
            st->has_touched[entity] = true;
            st->distances_are_stale = true;
        }
    }
}

void stages_clear(stage_list *stages)
{
    for (size_t i = 0; i < stages->count; i++) {
        stage *st = &stages->items[i];
        coverage_clear(&st->coverage);
        memset(st->has_touched, 0, sizeof st->has_touched);
        st->distances_are_stale |= stages->count > 1;
    }
}

/* A key can do harm if it takes away a floor. */
static bool is_better(const stage_list *stages, unlocks better, unlocks worse)
{
    return can_lead_to(worse, better) && !unlocks_equal(better, worse) &&
           better.flipped == (worse.flipped & ~better.keys) &&
           ((better.keys ^ worse.keys) & stages->floor_channels) == 0;
}

bool stages_supersede(const stage_list *stages, const cy_state *state)
{
    if (stages->count == 1 || state_flip_ticks_until_first_ends(state, stages->task->world) > 0) {
        return false;
    }
    const unlocks unlocked = state_unlocks(state, stages->task->world);
    for (size_t i = 0; i < stages->count; i++) {
        const stage *other = &stages->items[i];
        if (is_better(stages, other->unlocked, unlocked) &&
            coverage_has_held(&other->coverage, state_player(state))) {
            return true;
        }
    }
    return false;
}

void stages_share_coverage(stage_list *stages)
{
    for (size_t worse = 0; worse < stages->count; worse++) {
        for (size_t better = 0; better < stages->count; better++) {
            if (is_better(stages, stages->items[better].unlocked, stages->items[worse].unlocked)) {
                coverage_merge(&stages->items[worse].coverage, &stages->items[better].coverage);
            }
        }
    }
}

static bool would_unlock(const world_entity *entity, unlocks unlocked)
{
    const cy_entity *def = &entity->definition;
    if (entity->kind == CY_ENTITY_KEY || entity->kind == CY_ENTITY_SWITCH) {
        return (unlocked.keys >> def->channel & 1) == 0;
    }
    return entity->kind == CY_ENTITY_PICKUP && (unlocked.abilities >> def->grants & 1) == 0;
}

void stage_seek_unlocks(stage *st)
{
    const cy_world *world = st->distances.world;
    bool has_target = false;
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (!st->has_touched[i] && would_unlock(&world->entities[i], st->unlocked)) {
            distance_field_add_area(&st->distances, world->entities[i].range);
            has_target = true;
        }
    }
    if (has_target) {
        distance_field_compute(&st->distances);
    }
}
