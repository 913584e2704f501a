/* The moves that a playtest names: those that must be timed, and those that a level may need. */
#ifndef ANALYSIS_PLAYTEST_MOVES_H
#define ANALYSIS_PLAYTEST_MOVES_H

#include "core/tuning.h"

enum {
    WINDOW_MAX_TICKS = CY_TICK_RATE / 2 /* early and late together; more is not looked for */
};

typedef enum press_kind {
    PRESS_JUMP,
    PRESS_AIR_JUMP,
    PRESS_WALL_JUMP,
    PRESS_DASH,
    PRESS_STOMP,   /* a jump that lands on an enemy, or the press that bounces higher off one */
    PRESS_RELEASE, /* letting go of jump, to cut it short */
    PRESS_DROP     /* through a ledge */
} press_kind;

/* A press, and by how much it can come earlier or later and still get there. */
typedef struct timed_move {
    press_kind kind;
    uint32_t tick; /* ticks of the route that are played before it */
    cy_vec feet;
    int32_t early_ticks, late_ticks;
} timed_move;

typedef enum optional_move {
    OPTIONAL_DASH,
    OPTIONAL_AIR_JUMP,
    OPTIONAL_WALL_JUMP,
    OPTIONAL_WALL_CLIMB,
    OPTIONAL_LEDGE_GRAB,
    OPTIONAL_LADDER,
    OPTIONAL_CROUCH,
    OPTIONAL_DROP,
    OPTIONAL_RUN,
    OPTIONAL_MOVE_COUNT
} optional_move;

static inline int32_t timed_move_window(const timed_move *move)
{
    return move->early_ticks + move->late_ticks;
}

static inline int32_t ticks_to_milliseconds(int32_t ticks)
{
    return (ticks * 1000 + CY_TICK_RATE / 2) / CY_TICK_RATE;
}

/* A name is for scripts, as "wall_jump" is, and a label for people, as "wall jump" is. */
const char *press_kind_name(press_kind kind);
const char *press_kind_label(press_kind kind);
const char *optional_move_name(optional_move move);
const char *optional_move_label(optional_move move);

/* The tuning value that is 0 when the move is off. */
tuning_key optional_move_key(optional_move move);

#endif
