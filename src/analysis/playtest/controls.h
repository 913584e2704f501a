/* The inputs that the playtester plays, and which of them are worth trying when. */
#ifndef ANALYSIS_PLAYTEST_CONTROLS_H
#define ANALYSIS_PLAYTEST_CONTROLS_H

#include "analysis/playtest/pace.h"
#include "core/state.h"

typedef enum control {
    CONTROL_JUMP = CY_BUTTON_JUMP,
    CONTROL_DASH = CY_BUTTON_DASH,
    CONTROL_GRAB = CY_BUTTON_GRAB,
    CONTROL_LEFT = 8,
    CONTROL_RIGHT = 16,
    CONTROL_UP = 32,
    CONTROL_DOWN = 64,

    /* Left and right are at the top speed, with run held if that is faster, unless one is added. */
    CONTROL_SLOW = 128,      /* the slower of walking and running */
    CONTROL_HALF_TILT = 256, /* half of that, if the speed follows the stick's tilt */

    CONTROL_BUTTONS = CONTROL_JUMP | CONTROL_DASH | CONTROL_GRAB,
    CONTROL_SIDEWAYS = CONTROL_LEFT | CONTROL_RIGHT,
    CONTROL_VERTICAL = CONTROL_UP | CONTROL_DOWN,
    CONTROL_PACE = CONTROL_SLOW | CONTROL_HALF_TILT
} control;

typedef uint16_t controls; /* the control bits that are held */

enum {
    CHOICES_MAX = 32
};

typedef struct choices {
    int32_t count;
    controls list[CHOICES_MAX];
} choices;

/* 1 for right, -1 for left, or 0. */
static inline int32_t controls_direction(controls held)
{
    return ((held & CONTROL_RIGHT) != 0) - ((held & CONTROL_LEFT) != 0);
}

static inline cy_frame_input controls_input(const cy_tuning *tuning, controls held)
{
    const int32_t y = ((held & CONTROL_DOWN) != 0) - ((held & CONTROL_UP) != 0);
    cy_frame_input input = {controls_direction(held) * CY_ONE, y * CY_ONE,
                            held & (uint32_t)CONTROL_BUTTONS};
    if (input.x != 0 && pace_has_two_speeds(tuning)) {
        input.buttons |= rule_top_speed_buttons(tuning->rule) ^
                         ((held & CONTROL_PACE) != 0 ? CY_BUTTON_RUN : 0U);
    }
    if ((held & CONTROL_HALF_TILT) != 0 && tuning->rule[TUNE_WALK_FOLLOWS_TILT] != 0) {
        input.x /= 2;
    }
    return input;
}

/* The buttons that led to a state. It does not keep the directions. */
static inline controls controls_of_state(const cy_state *state)
{
    return (controls)(state_buttons(state) & CONTROL_BUTTONS);
}

/* Right for a positive direction, and otherwise left. */
static inline controls controls_towards(int32_t direction)
{
    return direction > 0 ? CONTROL_RIGHT : CONTROL_LEFT;
}

static inline controls controls_mirrored(controls held)
{
    return (held & CONTROL_SIDEWAYS) != 0 ? held ^ CONTROL_SIDEWAYS : held;
}

static inline bool entity_can_be_stomped(const world_entity *entity)
{
    return (entity->kind == CY_ENTITY_WALKER || entity->kind == CY_ENTITY_FLYER) &&
           !entity->definition.spiked;
}

/*
 * The controls to try from a state. It leaves out the dashes, and inputs that cannot act here, such
 * as up with nothing to climb. Those that seldom help, such as a fast fall, are listed only if
 * asked for.
 */
choices choices_to_move(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                        bool with_rare);

/* Adds the choices that only steer or jump once more, at a slower pace. */
void choices_add_pace(choices *found, control pace);

/* Whether the body is about to fall on a spring that bounces higher with jump held. */
bool spring_offers_two_bounces(const cy_world *world, const cy_tuning *tuning,
                               const cy_state *state);

/* Each way to dash, or none if no dash is ready. */
choices choices_to_dash(const cy_tuning *tuning, const cy_state *state);

#endif
