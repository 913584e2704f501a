#include "analysis/playtest/bucket.h"

#include "analysis/playtest/controls.h"

enum {
    SKY_TOP = -12 * CY_ONE, /* all heights above this are alike */
    CRUMBLE_REACH = 2,      /* cells */

    /* How near a platform must be for its phase to matter. */
    REACH_IN_AIR = 3 * CY_ONE,   /* of the platform itself */
    REACH_ON_FOOT = 10 * CY_ONE, /* of its path */
    TIMED_PLATFORMS = 3,
    MOST_PHASES = 48,
    LEAST_PHASE_TICKS = CY_TICK_RATE / 4
};

/* What each family of keys starts from, so that they can share a ledger. */
enum {
    KEYS_DASH = 1 << 24,
    KEYS_TAKE_OFF = 2 << 24,
    KEYS_ROUGH = 3 << 24
};

typedef struct bucket_size {
    int32_t air_bits, footing_bits, dash_bits; /* a tile has 1 << bits places a side */
    int32_t run_steps, rise_steps;             /* speeds from 0 to the top speed or the jump's */
} bucket_size;

static const bucket_size bucket_sizes[RESOLUTION_COUNT] = {
    [RESOLUTION_COARSE] = {0, 0, 0, 1, 1},
    [RESOLUTION_MEDIUM] = {0, 2, 1, 2, 3},
    [RESOLUTION_FINE] = {1, 3, 2, 1, 2},
    [RESOLUTION_FINEST] = {2, 4, 3, 1, 1},
};

/* The moving platforms nearest to the body, nearest first. */
typedef struct timing {
    int32_t count;
    int32_t entity[TIMED_PLATFORMS];
    cy_fixed distance[TIMED_PLATFORMS];
} timing;

static cy_fixed distance_to(box area, box from)
{
    const cy_fixed across = int_max(area.left - from.right, from.left - area.right);
    /* A body can fall much further than it can rise. */
    const cy_fixed down = int_max((area.top - from.bottom) / 2, from.top - area.bottom);
    return int_max(int_max(across, down), 0);
}

static void timing_consider(timing *near, int32_t entity, cy_fixed distance)
{
    int32_t at = near->count;
    near->count = int_min(near->count + 1, TIMED_PLATFORMS);
    for (; at > 0 && near->distance[at - 1] > distance; at--) {
        if (at < TIMED_PLATFORMS) {
            near->entity[at] = near->entity[at - 1];
            near->distance[at] = near->distance[at - 1];
        }
    }
    if (at < TIMED_PLATFORMS) {
        near->entity[at] = entity;
        near->distance[at] = distance;
    }
}

/* A rider may stay on for many trips, so what is near any part of its path counts all along it. */
static timing timing_find(const cy_world *world, const cy_state *state, bool has_footing)
{
    const player *p = &state->player;
    const cy_fixed reach = has_footing ? REACH_ON_FOOT : REACH_IN_AIR;
    timing near = {0};
    if (world->entity_count == 0) {
        return near;
    }
    const box from = p->platform != NO_ENTITY ? world->entities[p->platform].range : player_box(p);
    const entity_list close = world_entities_near(world, p->position);
    const int32_t count = has_footing ? world->entity_count : close.count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t entity = has_footing ? i : close.items[i];
        if (world->entities[entity].route_count < 2) {
            continue;
        }
        cy_fixed distance = distance_to(world->entities[entity].range, from);
        if (!has_footing && distance <= reach) {
            distance = distance_to(world_entity_box(world, entity, state->tick), from);
        }
        if (distance <= reach) {
            timing_consider(&near, entity, entity == p->platform ? -1 : distance);
        }
    }
    return near;
}

/* In halves of the coarsest step. */
static int64_t phase_of(const cy_world *world, int32_t entity, uint32_t tick)
{
    const int64_t period = world_entity_period(world, entity);
    const int64_t step = period > (int64_t)MOST_PHASES * LEAST_PHASE_TICKS ? period / MOST_PHASES
                                                                           : LEAST_PHASE_TICKS;
    return tick % period * 2 / step;
}

/* How many blocks are gone nearby, and how far the nearby ones that shake have got. */
static int32_t crumbling_near(const cy_tuning *tuning, const cy_state *state)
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
    return int_min(gone, 3) * 2 + (2 * oldest > tuning->rule[TUNE_CRUMBLE_DELAY]);
}

static uint64_t key_with_place(uint64_t key, cy_vec feet, int32_t bits)
{
    const int32_t shift = FIXED_BITS - bits;
    const int64_t row = (int_max(feet.y, SKY_TOP) - 1) >> shift;
    return key_with(key, row * (INT64_C(1) << 32) + (feet.x >> shift));
}

/* Rounds to the nearest step. */
static int32_t speed_class(cy_fixed speed, cy_fixed unit, int32_t steps)
{
    const cy_fixed step = int_max(unit, CY_ONE) / steps;
    return int_sign(speed) * ((int_abs(speed) + step / 2) / step);
}

static int64_t moves_left(const player *p)
{
    return (int64_t)p->dashes_used << 16 | p->air_jumps_used;
}

/* What the body can do next, apart from its place and speed. */
static uint64_t posture_key(const cy_tuning *tuning, const cy_state *state, bool has_footing)
{
    const player *p = &state->player;
    const bool by_wall = p->wall_age > 0 && p->wall_age <= 1 + tuning->rule[TUNE_WALL_GRACE_TIME];
    const bool could_press =
        has_footing || by_wall || p->air_jumps_used < tuning->rule[TUNE_JUMP_AIR_JUMPS];
    const bool rests = p->grounded && p->velocity.x == 0;
    const bool flags[] = {
        has_footing,
        by_wall,
        p->grounded,
        p->platform != NO_ENTITY,
        p->wall_pushed != 0,
        p->jump == JUMP_HELD,
        p->velocity.y < 0,
        rests,
        rests && state->crumbling_count > 0,
        has_footing && p->stance != STANCE_STAND,
        has_footing && (p->dash_cooldown > 0 || (state->buttons & CY_BUTTON_DASH) != 0),
        could_press && (state->buttons & CY_BUTTON_JUMP) != 0,
    };
    int64_t bits = moves_left(p) * 8 + p->mode;
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        bits = bits * 2 + flags[i];
    }
    return key_with(key_with(0, bits), crumbling_near(tuning, state));
}

static uint64_t key_with_motion(uint64_t key, const cy_tuning *tuning, const player *p,
                                bool has_footing, resolution res)
{
    const bucket_size *steps = &bucket_sizes[res];
    const cy_fixed top_speed = tuning->rule[TUNE_WALK_MAX_SPEED];
    const int32_t run = speed_class(p->velocity.x, top_speed, steps->run_steps);
    const int32_t rise =
        speed_class(p->velocity.y, tuning->rule[TUNE_JUMP_SPEED], steps->rise_steps);
    const bool has_run_up = res > RESOLUTION_COARSE && int_abs(p->velocity.x) >= top_speed;
    key = key_with(key, ((int64_t)run * 4096 + rise) * 2 + has_run_up);
    return key_with_place(key, p->position, has_footing ? steps->footing_bits : steps->air_bits);
}

/*
 * Every phase at every fine place would be far too many. Near a platform the fine grain looks
 * closely at time instead of place, and the medium and finest ones at place alone.
 */
bucket_keys bucket_keys_of(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                       resolution finest)
{
    const player *p = &state->player;
    const bool has_footing = player_has_footing(p, tuning);
    const bool rides = p->platform != NO_ENTITY;
    const uint64_t posture = posture_key(tuning, state, has_footing);
    const timing near = timing_find(world, state, has_footing);
    int64_t phases[TIMED_PLATFORMS] = {0};
    for (int32_t i = 0; i < near.count; i++) {
        phases[i] = phase_of(world, near.entity[i], state->tick);
    }

    bucket_keys found = {.changes_with_time = near.count > 0 || state->crumbling_count > 0};
    for (resolution res = RESOLUTION_COARSE; res <= finest; res++) {
        const bool is_for_time = res == RESOLUTION_FINE && near.count > 0;
        uint64_t key = key_with_motion(key_with(posture, res), tuning, p, has_footing,
                                       is_for_time ? RESOLUTION_COARSE : res);
        if (is_for_time) {
            key = key_with(key_with(key, phases[0]), phases[1] / (rides ? 4 : 16));
            key = key_with(key, rides ? phases[2] / 8 : 0);
        } else if (res == RESOLUTION_COARSE) {
            key = key_with(key_with(key, phases[0] / 2), rides ? phases[1] / 8 : 0);
        } else if (rides) {
            key = key_with(key, phases[0] / 8);
        }
        found.keys[res] = key;
    }
    return found;
}

uint64_t bucket_rough_key(const cy_world *world, const cy_tuning *tuning, const cy_state *state)
{
    const player *p = &state->player;
    uint64_t key = key_with(key_with(KEYS_ROUGH, moves_left(p)), p->mode);
    key = key_with(key, (p->velocity.y < 0) * 2 + (p->wall_age == 1));
    if (player_has_footing(p, tuning)) {
        const bool can_jump = (state->buttons & CY_BUTTON_JUMP) == 0;
        key = key_with(key, speed_class(p->velocity.x, tuning->rule[TUNE_WALK_MAX_SPEED], 1));
        key = key_with(key, crumbling_near(tuning, state) * 4 + can_jump * 2 + p->grounded);
    }
    if (p->platform != NO_ENTITY) {
        const timing near = timing_find(world, state, true);
        for (int32_t i = 0; i < int_min(near.count, 2); i++) {
            key = key_with(key, phase_of(world, near.entity[i], state->tick) / (i == 0 ? 2 : 8));
        }
    }
    return key_with_place(key, p->position, 0);
}

uint64_t bucket_take_off_key(const cy_world *world, const cy_tuning *tuning,
                                const cy_state *state, resolution res)
{
    const player *p = &state->player;
    const timing near = timing_find(world, state, true);
    const cy_fixed top_speed = int_max(tuning->rule[TUNE_WALK_MAX_SPEED], CY_ONE);
    uint64_t key = key_with(key_with(key_with(KEYS_TAKE_OFF, res), moves_left(p)), p->mode);
    key = key_with(key_with(key, 2 * p->velocity.x / top_speed), int_sign(p->velocity.x));
    key = key_with(key, (state->buttons & CY_BUTTON_JUMP) * 2 + p->grounded);
    key = key_with(key, crumbling_near(tuning, state));
    for (int32_t i = 0; resolution_includes_time(res) && i < near.count; i++) {
        key = key_with(key, phase_of(world, near.entity[i], state->tick));
    }
    return key_with_place(key, p->position, bucket_sizes[res].footing_bits);
}

uint64_t bucket_dash_key(const cy_world *world, const cy_state *state, resolution res)
{
    const player *p = &state->player;
    const timing near = timing_find(world, state, false);
    const int32_t heading = res > RESOLUTION_COARSE ? int_sign(p->velocity.x) : 0;
    uint64_t key =
        key_with(key_with(key_with(KEYS_DASH, res), heading * 2 + p->grounded), moves_left(p));
    if (near.count > 0 && res == RESOLUTION_COARSE) {
        key = key_with(key, phase_of(world, near.entity[0], state->tick) >> 1);
    }
    return key_with_place(key, p->position, bucket_sizes[res].dash_bits);
}
