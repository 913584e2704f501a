#include "core/tuning.h"

#include <string.h>

#include "core/hash.h"

/* The values that each assist's switch turns to 0. */
static const struct {
    tuning_key assist, value;
} assisted[] = {
    {TUNE_ASSIST_COYOTE, TUNE_JUMP_COYOTE_TIME},
    {TUNE_ASSIST_COYOTE, TUNE_WALL_GRACE_TIME},
    {TUNE_ASSIST_BUFFER, TUNE_JUMP_BUFFER_TIME},
    {TUNE_ASSIST_BUFFER, TUNE_DASH_BUFFER_TIME},
    {TUNE_ASSIST_BUFFER, TUNE_STOMP_BUFFER_TIME},
    {TUNE_ASSIST_CORNER_NUDGE, TUNE_MOVER_CORNER_NUDGE},
    {TUNE_ASSIST_CORNER_NUDGE, TUNE_DASH_CORNER_NUDGE},
    {TUNE_ASSIST_LEDGE_NUDGE, TUNE_MOVER_LEDGE_NUDGE},
    {TUNE_ASSIST_LEDGE_NUDGE, TUNE_DASH_LEDGE_POP},
    {TUNE_ASSIST_APEX, TUNE_JUMP_APEX_THRESHOLD},
    {TUNE_ASSIST_TOUCH, TUNE_TOUCH_SPIKE_INSET},
    {TUNE_ASSIST_TOUCH, TUNE_TOUCH_SPIKE_LENIENCY},
    {TUNE_ASSIST_TOUCH, TUNE_TOUCH_COIN_REACH},
    {TUNE_ASSIST_TOUCH, TUNE_STOMP_REACH},
    {TUNE_ASSIST_TOUCH, TUNE_ENEMY_INSET},
};

static int32_t rule_from_value(const cy_tuning *tuning, tuning_key key)
{
    const tuning_unit unit = tuning_describe(key)->unit;
    const cy_fixed value = tuning->value[key];
    if (unit == UNIT_SECONDS) {
        return fixed_to_ticks(value);
    }
    if (unit == UNIT_ACCELERATION) {
        return (value + CY_TICK_RATE / 2) / CY_TICK_RATE;
    }
    if (unit == UNIT_SPEED && value > 0) {
        return int_max(value, CY_TICK_RATE); /* any less would round to no movement in a tick */
    }
    return tuning_unit_is_whole(unit) ? value / CY_ONE : value;
}

bool tuning_find(const char *name, tuning_key *key)
{
    for (tuning_key candidate = 0; candidate < TUNE_COUNT; candidate++) {
        if (strcmp(tuning_describe(candidate)->key, name) == 0) {
            *key = candidate;
            return true;
        }
    }
    return false;
}

bool tuning_unit_is_whole(tuning_unit unit)
{
    return unit == UNIT_COUNT || unit == UNIT_SWITCH || unit == UNIT_CHOICE;
}

bool tuning_is_cosmetic(tuning_key key)
{
    const tuning_group group = tuning_describe(key)->group;
    return group == GROUP_CAMERA || group == GROUP_EFFECTS;
}

bool tuning_accepts(tuning_key key, double value)
{
    if (!(value > INT16_MIN && value < INT16_MAX)) {
        return false;
    }
    const tuning_info *info = tuning_describe(key);
    const cy_fixed fixed = fixed_from_double(value);
    return fixed >= info->min && fixed <= info->max &&
           (!tuning_unit_is_whole(info->unit) || fixed % CY_ONE == 0);
}

void tuning_set(cy_tuning *tuning, tuning_key key, cy_fixed value)
{
    const tuning_info *info = tuning_describe(key);
    value = int_clamp(value, info->min, info->max);
    if (tuning_unit_is_whole(info->unit)) {
        value = (value + CY_ONE / 2) / CY_ONE * CY_ONE;
    }
    tuning->value[key] = value;
    tuning->rule[key] = rule_from_value(tuning, key);

    for (size_t i = 0; i < sizeof assisted / sizeof assisted[0]; i++) {
        if (assisted[i].assist == key || assisted[i].value == key) {
            const bool on = tuning->value[assisted[i].assist] != 0;
            tuning->rule[assisted[i].value] = on ? rule_from_value(tuning, assisted[i].value) : 0;
        }
    }
}

tuning_key tuning_key_of_ability(cy_ability ability)
{
    static const tuning_key keys[] = {
        [CY_ABILITY_DASH] = TUNE_DASH_COUNT,
        [CY_ABILITY_AIR_JUMP] = TUNE_JUMP_AIR_JUMPS,
        [CY_ABILITY_WALL_JUMP] = TUNE_WALL_JUMP_SPEED,
        [CY_ABILITY_WALL_CLIMB] = TUNE_WALL_CLIMB_SPEED,
    };
    return keys[ability];
}

uint64_t tuning_hash(const cy_tuning *tuning)
{
    uint64_t sum = HASH_START; /* a sum, so that the table's order does not matter */
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe(key);
        if (tuning_is_cosmetic(key) || tuning->value[key] == info->classic) {
            continue;
        }
        uint64_t hash = HASH_START;
        for (const char *letter = info->key; *letter != '\0'; letter++) {
            hash = hash_byte(hash, (uint8_t)*letter);
        }
        sum += hash_int(hash, tuning->value[key]);
    }
    return sum;
}
