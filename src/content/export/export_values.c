#include "content/export/export_values.h"

#include <SDL.h>

#include "base/translate.h"

/* Whether the templates for Godot and Unity read a value. */
static bool is_ported(const cy_tuning *tuning, tuning_key key)
{
    const bool is_swept = tuning->rule[TUNE_MOVER_KIND] == MOVER_SWEPT;
    switch (key) {
    case TUNE_DASH_CORNER_NUDGE:
    case TUNE_MOVER_CORNER_NUDGE:
    case TUNE_MOVER_LEDGE_NUDGE:
        return is_swept;
    case TUNE_ASSIST_CORNER_NUDGE:
    case TUNE_MOVER_ITERATIONS:
        return !is_swept;
    case TUNE_DASH_LEDGE_POP:
    case TUNE_WALL_CLIMB_SPEED:
    case TUNE_WALL_STAMINA:
    case TUNE_MOVER_KIND:
        return false;
    default:
        break;
    }
    const tuning_group group = tuning_describe(key)->group;
    return group == GROUP_WALK || group == GROUP_JUMP || group == GROUP_GRAVITY ||
           group == GROUP_AIR || group == GROUP_DASH || group == GROUP_WALLS ||
           group == GROUP_COLLISION;
}

export_omissions export_left_out(export_target target, const cy_tuning *tuning)
{
    /* Each is on while neither of its values is 0. */
    static const struct {
        tuning_key key, parent;
        const char *phrase;
    } moves[] = {
        {TUNE_WALL_CLIMB_SPEED, TUNE_WALL_CLIMB_SPEED, TR_MARK("wall climbing")},
        {TUNE_LEDGE_GRAB_REACH, TUNE_LEDGE_GRAB_REACH, TR_MARK("ledge grabs")},
        {TUNE_LADDER_SPEED, TUNE_LADDER_SPEED, TR_MARK("climbing ladders")},
        {TUNE_CROUCH_HEIGHT, TUNE_CROUCH_HEIGHT, TR_MARK("crouching")},
        {TUNE_SLIDE_MIN_SPEED, TUNE_CROUCH_HEIGHT, TR_MARK("sliding along the ground")},
        {TUNE_ONE_WAY_DROP, TUNE_ONE_WAY_DROP, TR_MARK("dropping through one-way ledges")},
        {TUNE_DASH_LEDGE_POP, TUNE_DASH_COUNT, TR_MARK("a dash's lift onto one-way ledges")},
        {TUNE_PLATFORM_LEND_SCALE, TUNE_PLATFORM_LEND_SCALE,
         TR_MARK("speed from moving platforms")},
    };
    _Static_assert(SDL_arraysize(moves) < EXPORT_MAX_LEFT_OUT, "the list must hold them all");
    export_omissions found = {0};
    if (target == EXPORT_C) {
        return found;
    }
    for (size_t i = 0; i < SDL_arraysize(moves); i++) {
        if (tuning->rule[moves[i].key] != 0 && tuning->rule[moves[i].parent] != 0) {
            found.phrases[found.count++] = moves[i].phrase;
        }
    }
    if (rule_has_held_spring(tuning->rule)) {
        found.phrases[found.count++] = TR_MARK("higher spring bounces with jump held");
    }
    return found;
}

/* "walk_max_speed" in GDScript, and "walkMaxSpeed" in C#. */
static void append_variable_name(text_buffer *text, export_target target, const char *key)
{
    for (const char *c = key; *c != '\0'; c++) {
        if (*c != '.' && *c != '_') {
            text_append_bytes(text, c, 1);
        } else if (target == EXPORT_GODOT) {
            text_append(text, "_");
        } else {
            text_append_character(text, (uint32_t)SDL_toupper(*++c));
        }
    }
}

static const char *variable_type(export_target target, tuning_unit unit)
{
    if (tuning_unit_is_whole(unit)) {
        return unit == UNIT_SWITCH ? "bool" : "int";
    }
    return target == EXPORT_GODOT ? "float" : "double";
}

/* A value whose assist is switched off is 0. */
static number_text variable_value(const cy_tuning *tuning, tuning_key key, units chosen)
{
    const tuning_unit unit = tuning_describe(key)->unit;
    const bool is_on = tuning->rule[key] != 0;
    if (unit == UNIT_SWITCH) {
        return is_on ? (number_text){"true"} : (number_text){"false"};
    }
    return units_value_text(chosen, unit, is_on ? tuning->value[key] : 0);
}

static void append_variable(text_buffer *text, export_target target, const cy_tuning *tuning,
                            tuning_key key, units chosen)
{
    const tuning_info *info = tuning_describe(key);
    const char *type = variable_type(target, info->unit);
    const number_text value = variable_value(tuning, key, chosen);
    const bool is_godot = target == EXPORT_GODOT;
    text_append_format(text, is_godot ? "## %s" : "    // %s", info->help);
    if (info->unit != UNIT_SCALE && !tuning_unit_is_whole(info->unit)) {
        text_append_format(text, " (%s)", units_name(chosen, info->unit));
    }
    if (is_godot) {
        text_append(text, "\n@export var ");
        append_variable_name(text, target, info->key);
        text_append_format(text, ": %s = %s\n", type, value.text);
    } else {
        text_append_format(text, "\n    public %s ", type);
        append_variable_name(text, target, info->key);
        text_append_format(text, " = %s;\n", value.text);
    }
}

static void append_c_settings(text_buffer *text, const cy_tuning *tuning)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (!tuning_is_cosmetic(key)) {
            text_append_format(text, "    {\"%s\", %s},\n", tuning_describe(key)->key,
                               number_of_fixed(tuning->value[key]).text);
        }
    }
}

void export_append_values(text_buffer *text, export_target target, const cy_tuning *tuning,
                          units chosen)
{
    if (target == EXPORT_C) {
        append_c_settings(text, tuning);
        return;
    }
    tuning_group group = GROUP_COUNT;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (!is_ported(tuning, key)) {
            continue;
        }
        if (tuning_describe(key)->group != group) {
            group = tuning_describe(key)->group;
            text_append_format(text,
                               target == EXPORT_GODOT ? "\n@export_group(\"%s\")\n"
                                                      : "\n    // ---- %s ----\n",
                               tuning_group_name(group));
        }
        append_variable(text, target, tuning, key, chosen);
    }
}
