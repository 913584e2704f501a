/* The inputs that the playtester plays: a digital pad's, and which of them are worth trying when.
 */
#ifndef ANALYSIS_PLAYTEST_CONTROLS_H
#define ANALYSIS_PLAYTEST_CONTROLS_H

#include "core/state.h"

typedef enum control {
    CONTROL_JUMP = CY_BUTTON_JUMP,
    CONTROL_DASH = CY_BUTTON_DASH,
    CONTROL_GRAB = CY_BUTTON_GRAB,
    CONTROL_LEFT = 8,
    CONTROL_RIGHT = 16,
    CONTROL_UP = 32,
    CONTROL_DOWN = 64,

    CONTROL_BUTTONS = CONTROL_JUMP | CONTROL_DASH | CONTROL_GRAB,
    CONTROL_SIDEWAYS = CONTROL_LEFT | CONTROL_RIGHT,
    CONTROL_VERTICAL = CONTROL_UP | CONTROL_DOWN
} control;

typedef uint8_t controls; /* the control bits that are held */

enum {
    CHOICES_MAX = 32
};

typedef struct choices {
    int32_t count;
    controls list[CHOICES_MAX];
} choices;

static inline cy_frame_input controls_input(controls held)
{
    const int32_t x = ((held & CONTROL_RIGHT) != 0) - ((held & CONTROL_LEFT) != 0);
    const int32_t y = ((held & CONTROL_DOWN) != 0) - ((held & CONTROL_UP) != 0);
    return (cy_frame_input){x * CY_ONE, y * CY_ONE, held & (uint32_t)CONTROL_BUTTONS};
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

/* Each way to dash, or none if no dash is ready. */
choices choices_to_dash(const cy_tuning *tuning, const cy_state *state);

#endif
