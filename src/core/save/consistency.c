#include "core/save/consistency.h"

#include <string.h>

#include "core/bits.h"
#include "core/collision/obstacles.h"
#include "core/save/fields.h"

/* Only the grid counts: a platform may have crushed the body, and a door waits for it. */
static bool body_is_clear_of_grid(const cy_state *state, const cy_world *world)
{
    const box body = player_box(&state->player);
    obstacle_list obstacles = {.world = world, .state = state};
    obstacles_gather(&obstacles, body);
    return obstacles_leave_room(&obstacles, body);
}

static bool platform_can_carry(const cy_world *world, int32_t platform)
{
    return platform == NO_ENTITY || platform >= FIRST_HOST_BOX ||
           (platform < world->entity_count &&
            (world->entities[platform].type->traits & OBJECT_SOLID) != 0);
}

static const char *consistency_check_player(const cy_state *state, const cy_world *world)
{
    const player *p = &state->player;
    if (p->facing == 0 || (p->wall_age > 0 && p->wall_side == 0)) {
        return "the saved body or its wall has no side";
    }
    if (p->ladder_lead > SAVE_LOWEST_FEET - p->position.y) {
        return "the saved body is further ahead on a ladder than it can have risen";
    }
    if (p->locked_abilities != (world->locked_abilities & ~state_granted_abilities(state))) {
        return "the saved abilities do not match the world's pickups";
    }
    if (!platform_can_carry(world, p->platform)) {
        return "the saved body rides a platform that the world lacks";
    }
    return body_is_clear_of_grid(state, world) ? NULL : "the saved body is inside a wall";
}

static int32_t bits_count_between(const uint32_t *bits, int32_t first, int32_t end)
{
    int32_t count = 0;
    for (int32_t number = first; number < end; number++) {
        count += bits_has(bits, number);
    }
    return count;
}

/* The list's unused end is saved as zeros, so that a state has only one set of bytes. */
static bool crumbling_blocks_exist(const cy_state *state, const cy_world *world)
{
    static const crumbling_block none = {0};
    for (int32_t i = 0; i < STATE_MAX_CRUMBLING; i++) {
        const crumbling_block *block = &state->crumbling[i];
        if (i < state->crumbling_count
                ? world_cell(world, block->column, block->row) != CY_CELL_CRUMBLE
                : memcmp(block, &none, sizeof none) != 0) {
            return false;
        }
    }
    return true;
}

static const char *consistency_check_cells(const cy_state *state, const cy_world *world)
{
    if (bits_count_between(state->coins_taken, 0, world->coins.count) != state->coins ||
        bits_count_between(state->coins_taken, world->coins.count, WORLD_MAX_COINS) > 0) {
        return "the saved coins do not match the world's";
    }
    if (bits_count_between(state->objects.broken, world->breakable.count, WORLD_MAX_BREAKABLE) >
            0 ||
        !crumbling_blocks_exist(state, world)) {
        return "the saved state names a block that the world lacks";
    }
    return NULL;
}

static bool slot_holds(const cy_world *world, int32_t slot, cy_entity_kind kind)
{
    for (int32_t i = slot; i < world->entity_count; i++) {
        if (world->entities[i].slot == slot && world->entities[i].kind == kind) {
            return true;
        }
    }
    return false;
}

/* Triggers are not checked, since worlds that differ only in them can share a state. */
static const char *consistency_check_entities(const cy_state *state, const cy_world *world)
{
    for (int32_t slot = 0; slot < WORLD_MAX_ENTITIES; slot++) {
        if (bits_has(state->objects.defeated, slot) && !slot_holds(world, slot, CY_ENTITY_WALKER) &&
            !slot_holds(world, slot, CY_ENTITY_FLYER)) {
            return "the saved state names an enemy that the world lacks";
        }
    }
    for (int32_t i = 0; i < STATE_MAX_REFILLS; i++) {
        const taken_refill taken = state->objects.refills[i];
        if (taken.return_tick != 0 && !slot_holds(world, taken.slot, CY_ENTITY_REFILL)) {
            return "the saved state names a refill that the world lacks";
        }
    }
    const int32_t room = state_room(state);
    if (room != NO_ENTITY &&
        (room >= world->entity_count || world->entities[room].kind != CY_ENTITY_ROOM)) {
        return "the saved state names a room that the world lacks";
    }
    return NULL;
}

const char *consistency_check(const cy_state *state, const cy_world *world)
{
    if (!cy_state_is_in(state, world)) {
        return "the state was saved in another world";
    }
    const char *problem = consistency_check_cells(state, world);
    problem = problem != NULL ? problem : consistency_check_entities(state, world);
    return problem != NULL ? problem : consistency_check_player(state, world);
}
