/*
 * Each range holds all that play can reach under any tuning, and nothing with which a step could
 * overflow. A test fails if a byte of cy_state is in no row.
 *
 * Hosts have stored these rows, and the numbers of the enums in them. So a new member gets a row at
 * the end and a new SAVE_VERSION, and an older save must then load with that member at zero.
 */
#include "core/save/fields.h"

#include "core/step/body.h"

enum {
    SAVE_MAX_COUNT = INT16_MAX, /* of ticks in a timer, or of moves that are spent */
    SAVE_MAX_X = WORLD_MAX_SIDE * CY_ONE,
    SAVE_MAX_HALF_WIDTH = 3 * CY_ONE / 2,
    SAVE_MAX_HEIGHT = 4 * CY_ONE,
    SAVE_MAX_LENT_SPEED = 2 * MAX_SPEED,
    SAVE_MAX_RUN_SPEED = 3200 * CY_ONE, /* apex bonuses can add up across the widest grid */
    SAVE_ALL_ABILITIES = (1 << ABILITY_COUNT) - 1,
    SAVE_ALL_SIDES = (1 << (SIDE_DOWN + 1)) - 1
};

/* Over a year of play. Both leave weeks more before the counter is full. */
#define SAVE_MAX_TICK INT64_C(4000000000)
#define SAVE_MAX_DEATHS (SAVE_MAX_TICK / 2)

#define MEMBER_SIZE(member) sizeof(((cy_state *)NULL)->member)
#define SAVED(name, first, count, stride, min, max)                                                \
    {                                                                                              \
        offsetof(cy_state, first), MEMBER_SIZE(first), count, stride, min, max,                    \
            "the saved state's " name " is out of range"                                           \
    }

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are members' names */
#define ONE(member, min, max) SAVED(#member, member, 1, 0, min, max)
#define EACH(array, member, min, max)                                                              \
    SAVED(#array #member, array[0] member, MEMBER_SIZE(array) / MEMBER_SIZE(array[0]),             \
          MEMBER_SIZE(array[0]), min, max)
/* NOLINTEND(bugprone-macro-parentheses) */
#define WORDS(array) EACH(array, , 0, UINT32_MAX)

static const saved_field saved_fields[] = {
    ONE(world_id, 0, UINT32_MAX),
    ONE(tick, 0, SAVE_MAX_TICK),
    ONE(phase, PHASE_ALIVE, PHASE_FINISHED),
    ONE(dead_ticks, 0, SAVE_MAX_COUNT),
    ONE(buttons, 0, UINT16_MAX),

    ONE(player.position.x, 0, SAVE_MAX_X),
    ONE(player.position.y, SAVE_HIGHEST_FEET, SAVE_LOWEST_FEET),
    ONE(player.velocity.x, -SAVE_MAX_RUN_SPEED, SAVE_MAX_RUN_SPEED),
    ONE(player.velocity.y, -MAX_SPEED, MAX_SPEED),
    ONE(player.half_width, BODY_MIN_SIZE / 2, SAVE_MAX_HALF_WIDTH),
    ONE(player.height, BODY_MIN_SIZE, SAVE_MAX_HEIGHT),
    ONE(player.facing, -1, 1),
    ONE(player.mode, MODE_FREE, MODE_LEDGE_CLIMB),
    ONE(player.stance, STANCE_STAND, STANCE_SLIDE),
    ONE(player.mode_ticks, 0, SAVE_MAX_COUNT),

    ONE(player.grounded, false, true),
    ONE(player.propped, false, true),
    ONE(player.wall_sliding, false, true),
    ONE(player.fast_falling, false, true),
    ONE(player.head_pushed, false, true),
    ONE(player.press_waits, false, true),
    ONE(player.locked_abilities, 0, SAVE_ALL_ABILITIES),
    ONE(player.unused, 0, 0),
    ONE(player.ray_hits, 0, SAVE_ALL_SIDES),
    ONE(player.wall_pushed, -1, 1),
    ONE(player.ground, CY_CELL_EMPTY, CELL_KIND_COUNT - 1),
    ONE(player.platform, NO_ENTITY, FIRST_HOST_BOX + CY_MAX_BOXES - 1),

    ONE(player.measured_fall, -INT32_MAX, INT32_MAX),
    ONE(player.impact_speed, 0, MAX_SPEED),
    ONE(player.apex, 0, CY_ONE),
    ONE(player.apex_push, -MAX_SPEED, MAX_SPEED),

    ONE(player.jump, JUMP_NONE, JUMP_CUT),
    ONE(player.coyote_age, 0, AGE_LIMIT),
    ONE(player.buffer_age, 0, AGE_LIMIT),
    ONE(player.sustain_ticks, 0, SAVE_MAX_COUNT),
    ONE(player.air_jumps_used, 0, SAVE_MAX_COUNT),
    ONE(player.kept_rise, 0, MAX_SPEED),

    ONE(player.dashes_used, 0, SAVE_MAX_COUNT),
    ONE(player.dash_buffer_age, 0, AGE_LIMIT),
    ONE(player.dash_cooldown, 0, SAVE_MAX_COUNT),
    ONE(player.dash_direction.x, -1, 1),
    ONE(player.dash_direction.y, -1, 1),

    ONE(player.wall_side, -1, 1),
    ONE(player.wall_age, 0, AGE_LIMIT),
    ONE(player.steer_lock, 0, SAVE_MAX_COUNT),
    ONE(player.grip_lock, 0, SAVE_MAX_COUNT),
    ONE(player.stamina_used, 0, SAVE_MAX_COUNT),
    ONE(player.ladder_lead, 0, SAVE_LOWEST_FEET - SAVE_HIGHEST_FEET),

    ONE(player.lent_speed.x, -SAVE_MAX_LENT_SPEED, SAVE_MAX_LENT_SPEED),
    ONE(player.lent_speed.y, -SAVE_MAX_LENT_SPEED, 0),
    ONE(player.lent_ticks, 0, SAVE_MAX_COUNT),
    ONE(player.coast, -SAVE_MAX_LENT_SPEED, SAVE_MAX_LENT_SPEED),

    ONE(crumbling_count, 0, STATE_MAX_CRUMBLING),
    EACH(crumbling, .column, 0, WORLD_MAX_SIDE - 1),
    EACH(crumbling, .row, 0, WORLD_MAX_SIDE - 1),
    EACH(crumbling, .age, 0, SAVE_MAX_COUNT),
    EACH(crumbling, .gone, false, true),
    EACH(crumbling, .unused, 0, 0),

    ONE(objects.keys, 0, UINT16_MAX),
    ONE(objects.toggled, 0, UINT16_MAX),
    ONE(objects.granted_abilities, 0, SAVE_ALL_ABILITIES),
    WORDS(objects.flip_end_tick),
    EACH(objects.refills, .slot, 0, WORLD_MAX_ENTITIES - 1),
    EACH(objects.refills, .return_tick, 0, UINT32_MAX),
    WORDS(objects.defeated),
    WORDS(objects.broken),

    ONE(checkpoint.x, 0, SAVE_MAX_X),
    ONE(checkpoint.y, SAVE_HIGHEST_FEET, SAVE_LOWEST_FEET),
    ONE(deaths, 0, SAVE_MAX_DEATHS),
    ONE(coins, 0, WORLD_MAX_COINS),
    WORDS(coins_taken),
    WORDS(triggers_entered),
    ONE(room_number, 0, WORLD_MAX_ENTITIES),
    ONE(room_needs_respawn, false, true),
    ONE(triggers_are_stale, false, true),
};

const saved_field *saved_field_at(size_t index)
{
    return index < sizeof saved_fields / sizeof saved_fields[0] ? &saved_fields[index] : NULL;
}
