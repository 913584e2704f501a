#include "analysis/playtest/search/targets.h"

#include "base/array.h"

static bool is_end_cell(const playtest_task *task, int32_t column, int32_t row)
{
    return (task->seeks_goal && world_cell(task->world, column, row) == CY_CELL_GOAL) ||
           (!box_is_empty(task->target) && box_overlaps(task->target, box_of_cell(column, row)));
}

bool targets_list(level_search *s, const playtest_task *task, const distance_field *from_start)
{
    const cy_world *world = s->world;
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            const cy_cell cell = world_cell(world, column, row);
            const bool is_walled_off =
                distance_field_at(from_start, column, row) == DISTANCE_UNREACHABLE;
            if (is_end_cell(task, column, row)) {
                s->seeks_end |= !is_walled_off && !s->request.seeks_only_floors;
                s->goal = (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
            }
            const int32_t id = floor_of_cell(task, column, row);
            if (id != NO_FLOOR && !s->is_floor_sought[id] &&
                distance_field_at(from_start, column, row - 1) != DISTANCE_UNREACHABLE) {
                s->is_floor_sought[id] = true;
                s->floors_sought++;
            }
            if (cell != CY_CELL_COIN &&
                (cell != CY_CELL_CHECKPOINT || world_cell(world, column, row + 1) == cell)) {
                continue;
            }
            if (!ARRAY_RESERVE(s->items, s->item_capacity, s->item_count + 1)) {
                return false;
            }
            s->items[s->item_count++] = (grid_cell){column, row};
            const bool is_sought = !is_walled_off && !s->request.seeks_only_floors;
            s->marks[world_cell_index(world, column, row)] = is_sought ? 0 : REACH_WALLED_OFF;
            s->items_sought += is_sought;
        }
    }
    return true;
}

static void target_floor(const playtest_task *task, int32_t id, distance_field *field)
{
    const floor_run *run = floor_of(task, id);
    for (int32_t row = run->cells.top; row <= run->cells.bottom; row++) {
        for (int32_t column = run->cells.left; column <= run->cells.right; column++) {
            if (run->entity != NO_ENTITY || floor_of_cell(task, column, row) == id) {
                distance_field_add_target(field, column, row - 1);
            }
        }
    }
}

static void target_end(const level_search *s, unlocks unlocked, distance_field *field)
{
    const playtest_task *task = s->stages.task;
    const level_request *asked = &s->request;
    if (asked->is_end != NULL) {
        for (int32_t id = 0; (size_t)id < task->floors->count; id++) {
            if (asked->is_end(asked->context, (place_key){PLACE_FLOOR, id, .unlocked = unlocked})) {
                target_floor(task, id, field);
            }
        }
        if (!asked->is_end(asked->context, (place_key){.kind = PLACE_END, .floor = NO_FLOOR})) {
            return;
        }
    }
    if (!box_is_empty(task->target)) {
        distance_field_add_area(field, task->target);
    }
    for (int32_t i = 0; task->seeks_goal && i < s->world->width * s->world->height; i++) {
        if (s->world->cells[i] == CY_CELL_GOAL) {
            distance_field_add_target(field, i % s->world->width, i / s->world->width);
        }
    }
}

void targets_measure(const level_search *s, unlocks unlocked, distance_field *field)
{
    const playtest_task *task = s->stages.task;
    distance_field_clear(field);
    if (s->seeks_end) {
        target_end(s, unlocked, field);
    }
    for (int32_t id = 0; !s->seeks_end && s->items_sought == 0 && (size_t)id < task->floors->count;
         id++) {
        if (s->is_floor_sought[id]) {
            target_floor(task, id, field);
        }
    }
    for (size_t i = 0; !s->seeks_end && i < s->item_count; i++) {
        if (!level_search_has_touched(s, s->items[i])) {
            distance_field_add_target(field, s->items[i].column, s->items[i].row);
        }
    }
    distance_field_compute(field);
}

void targets_update_distances(level_search *s)
{
    for (size_t i = 0; i < s->stages.count; i++) {
        stage *st = &s->stages.items[i];
        if (st->distances_are_stale) {
            targets_measure(s, st->unlocked, &st->distances);
            stage_seek_unlocks(st);
            st->distances_are_stale = false;
        }
    }
}
