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

/* Launches and refills the body after a stomp. It uses only the rules, the player and the buttons.
 */
CORE_INTERNAL void bounce_start(step_context *c);

/* What a vertical speed becomes in one tick of gravity and wind, with no jump held or cut. */
CORE_INTERNAL cy_fixed gravity_next_speed(const step_context *c, cy_fixed speed);

/* Lets gravity wear down the kept rise, and makes the body rise no slower than that. */
CORE_INTERNAL void gravity_keep_rise(step_context *c);

/*
 * The traits of the ground that a falling body will safely reach within so many moves, or 0. An
 * enemy that it will stomp while the press still counts is a block.
 */
CORE_INTERNAL uint32_t landing_predict(step_context *c, int32_t ticks);

/* Whether the body crouches or slides between a floor and a ceiling too close to stand between. */
CORE_INTERNAL bool crouch_is_in_tunnel(step_context *c);

CORE_INTERNAL void dash_try(step_context *c);
CORE_INTERNAL void dash_continue(step_context *c);

/* The velocity of the present dash, had nothing stopped it. */
CORE_INTERNAL cy_vec dash_full_velocity(const step_context *c);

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

/* How far the body may climb the wall that it faces, up to a limit: not onto a hazardous top. */
CORE_INTERNAL cy_fixed ledge_limit_climb(step_context *c, cy_fixed limit);

CORE_INTERNAL bool ladder_try(step_context *c);
CORE_INTERNAL void ladder_continue(step_context *c);

/* While the body has a lead, it cannot take hold of the ladder again. */
CORE_INTERNAL void ladder_lead_update(step_context *c);

/* Call it before a jump or dash, which may leave a ladder. */
static inline void ladder_lead_start(step_context *c)
{
    if (c->player->mode == MODE_LADDER && step_has_fix(c, FIX_LADDER_JUMPS_GAIN_NO_TIME)) {
        c->player->ladder_lead = 1;
    }
}

/* The speed of a rise that letting go of jump cannot cut, for a jump or dash to keep. */
static inline cy_fixed rise_to_keep(const step_context *c)
{
    const player *p = c->player;
    const bool is_launched =
        p->jump == JUMP_NONE && p->mode == MODE_FREE && step_has_fix(c, FIX_RISE_IS_KEPT);
    return int_max(is_launched ? -p->velocity.y : 0, p->kept_rise);
}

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
