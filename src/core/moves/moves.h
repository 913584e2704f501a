/* The moves, each in the file of its name. step/step.c calls them in order. */
#ifndef CORE_MOVES_MOVES_H
#define CORE_MOVES_MOVES_H

#include "core/step/context.h"

enum {
    /* After letting go of a wall, ledge or ladder: long enough to get clear of it. */
    GRIP_LOCK_TICKS = CY_TICK_RATE / 6
};

CORE_INTERNAL void walk_update(step_context *c);
CORE_INTERNAL void apex_update(step_context *c);
CORE_INTERNAL void gravity_update(step_context *c);
CORE_INTERNAL void jump_update(step_context *c);
CORE_INTERNAL void crouch_update(step_context *c);

CORE_INTERNAL void dash_try(step_context *c);
CORE_INTERNAL void dash_continue(step_context *c);

/* Ends a dash for a jump, with the speed that the jump keeps. */
CORE_INTERNAL void dash_end_for_jump(step_context *c);

/* Looks for a wall to jump from. */
CORE_INTERNAL void wall_find(step_context *c);
CORE_INTERNAL void wall_slide_update(step_context *c);

/* A try returns whether the move began. */
CORE_INTERNAL bool wall_grab_try(step_context *c);
CORE_INTERNAL void wall_grab_continue(step_context *c);

CORE_INTERNAL bool ledge_grab_try(step_context *c);
CORE_INTERNAL void ledge_hang_continue(step_context *c);
CORE_INTERNAL void ledge_climb_start(step_context *c);
CORE_INTERNAL void ledge_climb_continue(step_context *c);

CORE_INTERNAL bool ladder_try(step_context *c);
CORE_INTERNAL void ladder_continue(step_context *c);

/* Takes hold of something: the body stops, and any jump is over. */
static inline void player_take_hold(player *p, player_mode mode)
{
    player_launch(p, (cy_vec){0, 0});
    player_set_mode(p, mode);
    p->steer_lock = 0;
    p->coyote_age = 0;
}

static inline void player_let_go(player *p)
{
    player_launch(p, (cy_vec){0, int_max(p->velocity.y, 0)});
    p->grip_lock = GRIP_LOCK_TICKS;
}

#endif
