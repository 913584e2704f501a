/* Walls: finding one to jump from, sliding down it, and holding and climbing it. */
#include "core/moves/moves.h"
#include "core/step/body.h"
#include "core/step/contacts.h"

/* A wall that it has jumped from, and is still leaving, does not count a second time. */
NOINLINE static cy_fixed wall_distance(step_context *c, int32_t direction)
{
    const player *p = c->player;
    if (p->velocity.x * direction < 0 && (p->wall_age == 0 || p->wall_side != direction)) {
        return INT32_MAX;
    }
    const sweep_hit hit = rays_cast(c, side_of(direction), c->rule[TUNE_WALL_JUMP_REACH],
                                    TRAIT_GRIP, CY_PROBE_REACH_RAY);
    return hit.traits != 0 ? hit.distance : INT32_MAX;
}

void wall_find(step_context *c)
{
    player *p = c->player;
    if ((!has_wall_in_reach(c) && c->probe_log == NULL) || p->grounded ||
        c->rule[TUNE_WALL_JUMP_SPEED] == 0 || player_is_locked(p, CY_ABILITY_WALL_JUMP)) {
        return;
    }
    const cy_fixed ahead = wall_distance(c, p->facing);
    const cy_fixed behind = wall_distance(c, -p->facing);
    if (ahead != INT32_MAX || behind != INT32_MAX) {
        p->wall_side = ahead <= behind ? p->facing : -p->facing;
        p->wall_age = 1;
    }
}

void wall_slide_update(step_context *c)
{
    player *p = c->player;
    const cy_fixed cap = c->rule[TUNE_WALL_SLIDE_SPEED];
    const bool sliding = has_wall_in_reach(c) && p->velocity.y > 0 && cap > 0 &&
                         c->move_x == p->facing && contacts_touch_wall(c, c->move_x);
    if (sliding) {
        p->velocity.y = int_min(p->velocity.y, cap);
        if (!p->wall_sliding) {
            step_report(c, CY_EVENT_WALL_SLIDE, c->move_x);
        }
    }
    p->wall_sliding = sliding;
}

static bool can_hold_wall(const step_context *c)
{
    const player *p = c->player;
    const int32_t stamina = c->rule[TUNE_WALL_STAMINA];
    return step_holds(c, CY_BUTTON_GRAB) && c->rule[TUNE_WALL_CLIMB_SPEED] > 0 &&
           !player_is_locked(p, CY_ABILITY_WALL_CLIMB) &&
           (stamina == 0 || p->stamina_used < stamina) && (!p->grounded || c->move_y < 0);
}

static void wall_climb(step_context *c)
{
    player *p = c->player;
    body_slide(c, side_of(p->facing), c->rule[TUNE_RAYS_LENGTH]);
    p->velocity.y = c->move_y * c->rule[TUNE_WALL_CLIMB_SPEED];
    if (p->velocity.y < 0) {
        const cy_fixed step = -p->velocity.y / CY_TICK_RATE;
        const cy_fixed allowed = ledge_limit_climb(c, step);
        p->velocity.y = allowed < step ? -allowed * CY_TICK_RATE : p->velocity.y;
        player_leave_ground(p);
    }
    if (c->rule[TUNE_WALL_STAMINA] > 0) {
        p->stamina_used++;
    }
}

bool wall_grab_try(step_context *c)
{
    player *p = c->player;
    /* Grabbing must not cut short a rise that is faster than climbing. */
    if (!can_hold_wall(c) || p->velocity.y < -c->rule[TUNE_WALL_CLIMB_SPEED] ||
        p->velocity.x * p->facing < 0 || !contacts_touch_wall(c, p->facing)) {
        return false;
    }
    player_take_hold(p, MODE_WALL_GRAB);
    step_report(c, CY_EVENT_WALL_GRAB, p->facing);
    wall_climb(c);
    return true;
}

void wall_grab_continue(step_context *c)
{
    player *p = c->player;
    if (can_hold_wall(c) && contacts_touch_wall(c, p->facing)) {
        wall_climb(c);
    } else if (can_hold_wall(c) && p->velocity.y < 0) {
        ledge_climb_start(c);
    } else {
        player_let_go(p);
    }
}
