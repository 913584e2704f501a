/* What a state lets the body do next. Of states with equal keys, the playtester tries one. */
#include <string.h>

#include "core/state.h"

/*
 * Has a state gained a field? If it changes what the body can do, as a key in hand or an open door
 * would, add it to state_key_of, or the playtester will take states that differ in it for one and
 * miss routes. Then bring this size up to date.
 */
_Static_assert(sizeof(cy_state) == 2708, "a state's fields have changed: see the comment above");

#define KEY_MULTIPLIER UINT64_C(0xd1342543de82ef95)

enum {
    /* How near the feet a change must be to count, in cells. */
    CRUMBLE_REACH = 2,
    DEFEATED_REACH = 2,
    REFILL_REACH = 8,
    BROKEN_REACH = 2,
    BROKEN_REACH_OVERHEAD = 10,

    /* Such changes are counted and not named, so that n of them do not make 2^n keys. */
    MOST_COUNTED = 3,

    FLIP_STEP_TICKS = CY_TICK_RATE / 2,
    FLIP_STEPS = 2 /* so many are told apart at the end of a timed switch's time */
};

bool player_has_footing(const player *p, const cy_tuning *tuning)
{
    return p->grounded || player_holds_on(p) ||
           (p->coyote_age > 0 && p->coyote_age < tuning->rule[TUNE_JUMP_COYOTE_TIME]);
}

static bool is_by_wall(const player *p, const cy_tuning *tuning)
{
    return p->wall_age > 0 && p->wall_age <= 1 + tuning->rule[TUNE_WALL_GRACE_TIME];
}

bool player_can_jump(const player *p, const cy_tuning *tuning)
{
    return player_has_footing(p, tuning) || is_by_wall(p, tuning) ||
           (p->air_jumps_used < tuning->rule[TUNE_JUMP_AIR_JUMPS] &&
            !player_is_locked(p, CY_ABILITY_AIR_JUMP));
}

/* How many blocks are gone nearby, up to 3, and whether one that shakes is over half way. */
static int32_t crumbling_key(const cy_state *state, const cy_tuning *tuning)
{
    const cy_vec feet = state->player.position;
    int32_t gone = 0;
    int32_t oldest = 0;
    for (int32_t i = 0; i < state->crumbling_count; i++) {
        const crumbling_block *block = &state->crumbling[i];
        if (int_abs(block->column - fixed_cell(feet.x)) < CRUMBLE_REACH &&
            int_abs(block->row - fixed_cell(feet.y)) <= CRUMBLE_REACH) {
            gone += block->gone;
            oldest = block->gone ? oldest : int_max(oldest, block->age);
        }
    }
    return int_min(gone, MOST_COUNTED) * 2 + (2 * oldest > tuning->rule[TUNE_CRUMBLE_DELAY]);
}

/* Most runs touch no timed switch, and this is far quicker than to look at each channel. */
static bool has_used_timed_switch(const cy_state *state, const cy_world *world)
{
    static const uint32_t unused[CHANNEL_COUNT] = {0};
    return (world->object_traits & OBJECT_ITEM) != 0 &&
           memcmp(state->objects.flip_end_tick, unused, sizeof unused) != 0;
}

unlocks state_unlocks(const cy_state *state, const cy_world *world)
{
    unlocks unlocked = state_lasting_unlocks(state);
    if (has_used_timed_switch(state, world)) {
        uint32_t running = 0;
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
            running |= (uint32_t)(state->objects.flip_end_tick[channel] > state->tick) << channel;
        }
        unlocked.flipped ^= (uint16_t)(running & ~state_keys(state));
    }
    return unlocked;
}

unlocks state_lasting_unlocks(const cy_state *state)
{
    return (unlocks){(uint16_t)state_keys(state),
                     (uint16_t)(state->objects.toggled & ~state_keys(state)),
                     (uint16_t)state_granted_abilities(state)};
}

uint32_t state_flip_ticks_until_first_ends(const cy_state *state, const cy_world *world)
{
    uint32_t least = 0;
    const int32_t channels = has_used_timed_switch(state, world) ? CHANNEL_COUNT : 0;
    for (int32_t channel = 0; channel < channels; channel++) {
        const uint32_t left = state_flip_ticks_left(state, channel);
        least = left > 0 && (least == 0 || left < least) ? left : least;
    }
    return least;
}

/* How many refills are away nearby, up to MOST_COUNTED. */
static int32_t refills_key(const cy_state *state, const cy_world *world, entity_list near)
{
    const box around = box_grown(player_box(&state->player), REFILL_REACH * CY_ONE);
    int32_t away = 0;
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        away += entity->kind == CY_ENTITY_REFILL && box_overlaps(entity->range, around) &&
                !cy_entity_is_active(world, near.items[i], state);
    }
    return int_min(away, MOST_COUNTED);
}

/* Whether an enemy would be nearby if it had not been defeated. */
static bool is_by_defeated_enemy(const cy_state *state, const cy_world *world, entity_list near)
{
    const box around = box_grown(player_box(&state->player), DEFEATED_REACH * CY_ONE);
    for (int32_t i = 0; i < near.count; i++) {
        const int32_t entity = near.items[i];
        if ((world->entities[entity].type->traits & OBJECT_ENEMY) != 0 &&
            !cy_entity_is_active(world, entity, state) &&
            box_overlaps(world_entity_box(world, entity, state->tick), around)) {
            return true;
        }
    }
    return false;
}

static bool is_broken(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    return world_cell(world, column, row) == CY_CELL_BREAKABLE &&
           cy_state_cell(state, world, column, row) == CY_CELL_EMPTY;
}

static bool is_by_broken_block(const cy_state *state, const cy_world *world)
{
    if ((world->traits & TRAIT_BREAKABLE) == 0) {
        return false;
    }
    const box cells =
        world_cells_under(world, box_grown(player_box(&state->player), BROKEN_REACH * CY_ONE));
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (is_broken(state, world, column, row)) {
                return true;
            }
        }
    }
    return false;
}

/* How deep the hole straight overhead is. A thick ceiling takes many jumps from one place. */
static int32_t count_broken_overhead(const cy_state *state, const cy_world *world)
{
    if ((world->traits & TRAIT_BREAKABLE) == 0) {
        return 0;
    }
    const int32_t column = fixed_cell(state->player.position.x);
    const int32_t first = fixed_cell(state->player.position.y - 1);
    int32_t count = 0;
    for (int32_t row = first; row > first - BROKEN_REACH_OVERHEAD; row--) {
        if (is_broken(state, world, column, row)) {
            count++;
        } else if ((world_traits_at(world, column, row) & TRAIT_BLOCK) != 0) {
            break;
        }
    }
    return count;
}

static void key_add_objects(state_key *key, const cy_state *state, const cy_world *world)
{
    const unlocks unlocked = state_unlocks(state, world);
    const int32_t flip_ticks = (int32_t)state_flip_ticks_until_first_ends(state, world);
    const entity_list near = world_entities_near(world, state->player.position);
    const int32_t refills = refills_key(state, world, near);
    const int32_t parts[] = {
        unlocked.keys,
        unlocked.flipped,
        unlocked.abilities,
        int_min((flip_ticks + FLIP_STEP_TICKS - 1) / FLIP_STEP_TICKS, FLIP_STEPS + 1),
        refills,
        count_broken_overhead(state, world),
    };
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        key->resources = (key->resources + (uint64_t)parts[i]) * KEY_MULTIPLIER;
    }
    key->posture = key->posture * 4 + is_by_defeated_enemy(state, world, near) * 2 +
                   is_by_broken_block(state, world);
    key->changes_with_time |= flip_ticks > 0 || refills > 0;
}

state_key state_key_of(const cy_state *state, const cy_world *world, const cy_tuning *tuning)
{
    const player *p = &state->player;
    const bool has_footing = player_has_footing(p, tuning);
    const bool rests = p->grounded && p->velocity.x == 0;
    const bool flags[] = {
        has_footing,
        is_by_wall(p, tuning),
        p->grounded,
        p->platform != NO_ENTITY,
        p->wall_pushed != 0,
        p->jump == JUMP_HELD,
        p->velocity.y < 0,
        rests,
        rests && state->crumbling_count > 0,
        has_footing && p->stance != STANCE_STAND,
        has_footing && (p->dash_cooldown > 0 || (state->buttons & CY_BUTTON_DASH) != 0),
        player_can_jump(p, tuning) && (state->buttons & CY_BUTTON_JUMP) != 0,
    };
    state_key key = {.resources = (uint64_t)p->dashes_used << 48 | (uint64_t)p->air_jumps_used
                                                                       << 32,
                     .posture = (int32_t)p->mode,
                     .crumbling = crumbling_key(state, tuning),
                     .changes_with_time = state->crumbling_count > 0};
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        key.posture = key.posture * 2 + flags[i];
    }
    if ((world->object_traits & (OBJECT_ITEM | OBJECT_ENEMY)) != 0 ||
        (world->traits & TRAIT_BREAKABLE) != 0) {
        key_add_objects(&key, state, world);
    }
    return key;
}
