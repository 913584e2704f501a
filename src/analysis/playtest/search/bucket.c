#include "analysis/playtest/search/bucket.h"

enum {
    SKY_TOP = -12 * CY_ONE, /* all heights above this are alike */

    /* How near a platform or an enemy must be for its phase to matter. */
    REACH_IN_AIR = 3 * CY_ONE,    /* of where it is now */
    REACH_ON_FOOT = 10 * CY_ONE,  /* of its path */
    REACH_OF_BOUNCE = 7 * CY_ONE, /* more for a flyer that can be stomped */
    REACH_OF_WALKER = 3 * CY_ONE, /* of its path, on foot too */
    TIMED_MOVERS = 3,
    MAX_PHASES = 48,
    MIN_PHASE_TICKS = CY_TICK_RATE / 4,
    MIN_WALKER_PHASE_TICKS = CY_TICK_RATE / 2,

    RUN_UP_STEPS = 8 /* speeds from 0 to the top speed, in a tuning that rewards a run-up */
};

/* The seed of each family of keys, so that they can share a visited_set. */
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

/* The moving platforms and enemies nearest to the body, nearest first. */
typedef struct nearby_movers {
    int32_t count;
    int32_t entity[TIMED_MOVERS + 1]; /* the last place takes the one that drops out */
    cy_fixed distance[TIMED_MOVERS + 1];

    int32_t walker; /* the nearest that can be stomped, or NO_ENTITY */
    cy_fixed walker_distance;
    bool awaits_walker; /* one that is not near yet will be */
} nearby_movers;

static cy_fixed distance_to(box area, box from)
{
    const cy_fixed across = int_max(area.left - from.right, from.left - area.right);
    /* A body can fall much further than it can rise. */
    const cy_fixed down = int_max((area.top - from.bottom) / 2, from.top - area.bottom);
    return int_max(int_max(across, down), 0);
}

static void nearby_insert(nearby_movers *near, int32_t entity, cy_fixed distance)
{
    int32_t at = near->count;
    for (; at > 0 && near->distance[at - 1] > distance; at--) {
        near->entity[at] = near->entity[at - 1];
        near->distance[at] = near->distance[at - 1];
    }
    near->entity[at] = entity;
    near->distance[at] = distance;
    near->count = int_min(near->count + 1, TIMED_MOVERS);
}

/* Whether two boxes are within a distance on both axes. */
static bool is_within(box a, box b, cy_fixed distance)
{
    return box_overlaps(box_grown(a, distance), b);
}

/*
 * Many enemies may share a floor, so they are ordered by where they are now. A walker that can be
 * stomped is easily met or passed, so only the nearest counts, and only once it is near.
 */
static void nearby_add_enemy(nearby_movers *near, const cy_world *world, const cy_state *state,
                             int32_t entity, box from)
{
    const world_entity *enemy = &world->entities[entity];
    const bool walks = enemy->kind == CY_ENTITY_WALKER;
    if ((walks && !is_within(enemy->range, from, REACH_OF_WALKER)) ||
        !cy_entity_is_active(world, entity, state)) {
        return;
    }
    const box area = world_entity_box(world, entity, cy_state_tick(state));
    const cy_fixed distance = distance_to(area, from);
    if (!walks || !entity_can_be_stomped(enemy)) {
        nearby_insert(near, entity, distance);
    } else if (!is_within(area, from, REACH_OF_WALKER + CY_ONE)) {
        near->awaits_walker = true;
    } else if (near->walker == NO_ENTITY || distance < near->walker_distance) {
        near->walker = entity;
        near->walker_distance = distance;
    }
}

static bool is_flyer_to_stomp(const cy_world *world, int32_t entity)
{
    return world->entities[entity].kind == CY_ENTITY_FLYER &&
           entity_can_be_stomped(&world->entities[entity]);
}

/* A rider may stay on for many trips, so what is near any part of its path counts all along it. */
static nearby_movers nearby_movers_find(const cy_world *world, const cy_state *state,
                                        bool has_footing)
{
    nearby_movers near = {.walker = NO_ENTITY};
    if (world->entity_count == 0) {
        return near;
    }
    const player *p = state_player(state);
    const int32_t ridden = player_activity_of(p).platform;
    const box from = ridden != NO_ENTITY ? world->entities[ridden].range : player_box(p);
    const entity_list close = world_entities_near(world, state_feet(state));
    const int32_t count = has_footing ? world->entity_count : close.count;
    for (int32_t i = 0; i < count; i++) {
        const int32_t entity = has_footing ? i : close.items[i];
        if (entity_route_count(&world->entities[entity]) < 2) {
            continue;
        }
        const cy_fixed reach = (has_footing ? REACH_ON_FOOT : REACH_IN_AIR) +
                               (is_flyer_to_stomp(world, entity) ? REACH_OF_BOUNCE : 0);
        cy_fixed distance = distance_to(world->entities[entity].range, from);
        if (!has_footing && distance <= reach) {
            distance = distance_to(world_entity_box(world, entity, cy_state_tick(state)), from);
        }
        if (distance > reach) {
            continue;
        }
        if ((world->entities[entity].type->traits & OBJECT_ENEMY) != 0) {
            nearby_add_enemy(&near, world, state, entity, from);
        } else {
            nearby_insert(&near, entity, entity == ridden ? -1 : distance);
        }
    }
    if (near.walker != NO_ENTITY) {
        nearby_insert(&near, near.walker, near.walker_distance);
    }
    return near;
}

/* Where a mover is in its cycle, counted in half buckets. */
static int64_t phase_of(const cy_world *world, int32_t entity, const cy_state *state)
{
    const int64_t period = world_entity_period(world, entity);
    const int64_t least =
        world->entities[entity].kind == CY_ENTITY_WALKER ? MIN_WALKER_PHASE_TICKS : MIN_PHASE_TICKS;
    const int64_t step = period > MAX_PHASES * least ? period / MAX_PHASES : least;
    return cy_state_tick(state) % period * 2 / step;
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

/* Tells a run from a walk, and on foot one run-up from another, if the tuning makes that matter. */
static uint64_t key_with_pace(uint64_t key, const cy_tuning *tuning, const cy_body *body,
                              bool counts_run_up)
{
    if (!pace_rewards_run_up(tuning)) {
        return key;
    }
    const cy_fixed speed = int_abs(body->velocity.x);
    const int32_t run_up =
        counts_run_up ? fixed_scale(RUN_UP_STEPS, speed, rule_top_speed(tuning->rule)) : 0;
    return key_with(key, run_up * 2 + (speed > pace_slow_speed(tuning)));
}

static uint64_t key_with_motion(uint64_t key, const cy_tuning *tuning, const cy_body *body,
                                bool has_footing, resolution res)
{
    const bucket_size *steps = &bucket_sizes[res];
    const cy_fixed top_speed = rule_top_speed(tuning->rule);
    const int32_t run = speed_class(body->velocity.x, top_speed, steps->run_steps);
    const int32_t rise =
        speed_class(body->velocity.y, tuning->rule[TUNE_JUMP_SPEED], steps->rise_steps);
    const bool has_run_up = res > RESOLUTION_COARSE && int_abs(body->velocity.x) >= top_speed;
    key = key_with(key, ((int64_t)run * 4096 + rise) * 2 + has_run_up);
    key = key_with_pace(key, tuning, body, has_footing && res == RESOLUTION_MEDIUM);
    return key_with_place(key, body->position, has_footing ? steps->footing_bits : steps->air_bits);
}

/*
 * Every phase at every fine place would be far too many buckets. Near a mover, the fine
 * resolution divides time instead of place, and the medium and finest ones place alone.
 */
bucket_keys bucket_keys_of(const playtest_task *task, const cy_state *state, resolution finest)
{
    const player *p = state_player(state);
    const cy_body body = player_body(p);
    const bool has_footing = player_has_footing(p, task->tuning);
    const state_key abilities = state_key_of(state, task->world, task->tuning);
    const uint64_t posture =
        key_with(key_with(key_with(0, (int64_t)abilities.resources), abilities.posture),
                 abilities.crumbling);
    const nearby_movers near = nearby_movers_find(task->world, state, has_footing);
    const bool rides = player_activity_of(p).platform != NO_ENTITY;
    const bool may_change_movers =
        rides || (near.count > 1 && is_flyer_to_stomp(task->world, near.entity[0]));
    int64_t phases[TIMED_MOVERS] = {0};
    for (int32_t i = 0; i < near.count; i++) {
        phases[i] = phase_of(task->world, near.entity[i], state);
    }

    bucket_keys found = {.is_near_mover = near.count > 0 || near.awaits_walker,
                         .state_key_changes = abilities.changes_with_time};
    for (resolution res = RESOLUTION_COARSE; res <= finest; res++) {
        const bool buckets_by_time = res == RESOLUTION_FINE && near.count > 0;
        uint64_t key = key_with_motion(key_with(posture, res), task->tuning, &body, has_footing,
                                       buckets_by_time ? RESOLUTION_COARSE : res);
        if (buckets_by_time) {
            key = key_with(key_with(key, phases[0]), phases[1] / (may_change_movers ? 4 : 16));
            key = key_with(key, may_change_movers ? phases[2] / 8 : 0);
        } else if (res == RESOLUTION_COARSE) {
            key = key_with(key_with(key, phases[0] / 2), may_change_movers ? phases[1] / 8 : 0);
        } else if (rides) {
            key = key_with(key, phases[0] / 8);
        }
        found.keys[res] = key;
    }
    return found;
}

uint64_t bucket_rough_key(const playtest_task *task, const cy_state *state)
{
    const player *p = state_player(state);
    const cy_body body = player_body(p);
    const player_activity doing = player_activity_of(p);
    const state_key abilities = state_key_of(state, task->world, task->tuning);
    uint64_t key = key_with(key_with(KEYS_ROUGH, (int64_t)abilities.resources), doing.mode);
    key = key_with(key, (body.velocity.y < 0) * 2 + (player_timers_of(p).wall_age == 1));
    if (player_has_footing(p, task->tuning)) {
        const bool can_jump = (state_buttons(state) & CY_BUTTON_JUMP) == 0;
        key = key_with(key, speed_class(body.velocity.x, rule_top_speed(task->tuning->rule), 1));
        key = key_with_pace(key, task->tuning, &body, false);
        key = key_with(key, abilities.crumbling * 4 + can_jump * 2 + body.grounded);
    }
    if (doing.platform != NO_ENTITY) {
        const nearby_movers near = nearby_movers_find(task->world, state, true);
        for (int32_t i = 0; i < int_min(near.count, 2); i++) {
            key = key_with(key, phase_of(task->world, near.entity[i], state) / (i == 0 ? 2 : 8));
        }
    }
    return key_with_place(key, body.position, 0);
}

uint64_t bucket_take_off_key(const playtest_task *task, const cy_state *state, resolution res)
{
    const cy_body body = cy_state_body(state);
    const state_key abilities = state_key_of(state, task->world, task->tuning);
    const nearby_movers near = nearby_movers_find(task->world, state, true);
    const cy_fixed top_speed = int_max(rule_top_speed(task->tuning->rule), CY_ONE);
    uint64_t key = key_with(key_with(KEYS_TAKE_OFF, res), (int64_t)abilities.resources);
    key = key_with(key, player_activity_of(state_player(state)).mode);
    key = key_with(key_with(key, 2 * body.velocity.x / top_speed), int_sign(body.velocity.x));
    key = key_with_pace(key, task->tuning, &body, res > RESOLUTION_COARSE);
    key = key_with(key, (state_buttons(state) & CY_BUTTON_JUMP) * 2 + body.grounded);
    key = key_with(key, abilities.crumbling);
    for (int32_t i = 0; resolution_includes_time(res) && i < near.count; i++) {
        key = key_with(key, phase_of(task->world, near.entity[i], state));
    }
    return key_with_place(key, body.position, bucket_sizes[res].footing_bits);
}

uint64_t bucket_dash_key(const playtest_task *task, const cy_state *state, resolution res)
{
    const cy_body body = cy_state_body(state);
    const nearby_movers near = nearby_movers_find(task->world, state, false);
    const int32_t heading = res > RESOLUTION_COARSE ? int_sign(body.velocity.x) : 0;
    uint64_t key = key_with(key_with(KEYS_DASH, res), heading * 2 + body.grounded);
    key = key_with(key, (int64_t)state_key_of(state, task->world, task->tuning).resources);
    if (near.count > 0 && res == RESOLUTION_COARSE) {
        key = key_with(key, phase_of(task->world, near.entity[0], state) >> 1);
    }
    return key_with_place(key, body.position, bucket_sizes[res].dash_bits);
}
