/* Ledges: catching one while falling past it, hanging from it, and pulling up onto it. */
#include "core/moves/moves.h"
#include "core/objects/hazard.h"
#include "core/step/body.h"
#include "core/step/contacts.h"

enum {
    HAND_WIDTH = CY_ONE / 8,
    HANG_TICKS = CY_TICK_RATE / 6 /* pushing towards the ledge for this long climbs it */
};

/* A thin box inside the wall on a side, -1 or 1, at some height above the head. */
static box hand_box(box body, int32_t direction, cy_fixed height)
{
    const cy_fixed left = direction < 0 ? body.left - HAND_WIDTH : body.right;
    return (box){left, body.top - height - 1, left + HAND_WIDTH, body.top - height};
}

/* Looks for a wall's top by sweeping the hand down. */
static bool find_top(step_context *c, box hand, cy_fixed span, cy_fixed *top)
{
    if (!obstacles_leave_room(&c->obstacles, hand)) {
        return false;
    }
    const sweep_hit hit = obstacles_sweep(&c->obstacles, hand, SIDE_DOWN, span);
    const bool found = (hit.traits & TRAIT_GRIP) != 0;
    const cy_vec from = {hand.left + HAND_WIDTH / 2, hand.bottom};
    step_probe_line(c, CY_PROBE_REACH_RAY, from, (cy_vec){from.x, from.y + span}, found);
    *top = hand.bottom + hit.distance;
    return found;
}

static bool find_ledge(step_context *c, box body, cy_fixed *top)
{
    const cy_fixed reach = c->rule[TUNE_LEDGE_GRAB_REACH];
    /* At least this tick's fall, or a fast one could pass the ledge unseen. */
    const cy_fixed span = int_max(2 * reach, c->player->velocity.y / CY_TICK_RATE);
    return find_top(c, hand_box(body, c->move_x, reach), span, top);
}

/* Whether pulling up to a top, or the step forward that follows, would meet a hazard. */
static bool pull_up_is_hazardous(step_context *c, cy_fixed top)
{
    const box body = player_box(c->player);
    const side ahead = side_of(c->player->facing);
    const box raised = box_moved(body, 0, top - body.bottom);
    const cy_fixed step = obstacles_sweep(&c->obstacles, raised, ahead, CY_ONE).distance;
    return step > 0 && (hazard_forbids(c, box_union(body, raised)) ||
                        hazard_forbids(c, box_swept(raised, ahead, step)));
}

cy_fixed ledge_limit_climb(step_context *c, cy_fixed limit)
{
    const player *p = c->player;
    const box body = player_box(p);
    cy_fixed top = 0;
    if ((c->world->traits & TRAIT_HAZARD) != 0 &&
        find_top(c, hand_box(body, p->facing, limit), limit + p->height, &top) &&
        pull_up_is_hazardous(c, top)) {
        return int_max(body.top - top, 0);
    }
    return limit;
}

bool ledge_grab_try(step_context *c)
{
    player *p = c->player;
    if (c->rule[TUNE_LEDGE_GRAB_REACH] == 0 || p->grounded || p->velocity.y < 0 || c->move_y > 0 ||
        !contacts_touch_wall(c, c->move_x)) {
        return false;
    }
    const side towards = side_of(c->move_x);
    const cy_fixed gap = body_sweep(c, towards, c->rule[TUNE_RAYS_LENGTH]).distance;
    const box flush = box_towards(player_box(p), towards, gap);
    cy_fixed top = 0;
    if (!find_ledge(c, flush, &top)) {
        return false;
    }
    const side way = top < flush.top ? SIDE_UP : SIDE_DOWN;
    const cy_fixed shift = int_abs(top - flush.top);
    const box standing = box_moved(flush, c->move_x * HAND_WIDTH, top - flush.bottom);
    if (obstacles_sweep(&c->obstacles, flush, way, shift).traits != 0 ||
        !obstacles_leave_room(&c->obstacles, standing) ||
        hazard_forbids(c, box_towards(flush, way, shift))) {
        return false;
    }
    body_shift(p, towards, gap);
    body_shift(p, way, shift);
    p->facing = c->move_x;
    player_take_hold(p, MODE_LEDGE_HANG);
    player_refill(p);
    step_report(c, CY_EVENT_LEDGE_GRAB, p->facing);
    return true;
}

static bool touches_wall_ahead(step_context *c)
{
    return (body_sweep(c, side_of(c->player->facing), 0).traits & TRAIT_BLOCK) != 0;
}

static bool has_ledge_in_hand(step_context *c)
{
    box head = player_box(c->player);
    head.bottom = head.top + HAND_WIDTH;
    const sweep_hit hit = obstacles_sweep(&c->obstacles, head, side_of(c->player->facing), 0);
    return (hit.traits & TRAIT_BLOCK) != 0;
}

static bool wants_to_let_go(const step_context *c)
{
    return c->move_y > 0 || c->move_x == -c->player->facing;
}

void ledge_hang_continue(step_context *c)
{
    player *p = c->player;
    const bool wants_to_climb =
        c->move_y < 0 || (c->move_x == p->facing && p->mode_ticks >= HANG_TICKS);
    if (wants_to_let_go(c) || p->grounded || !has_ledge_in_hand(c)) {
        player_let_go(p);
    } else if (wants_to_climb && !pull_up_is_hazardous(c, player_box(p).top)) {
        ledge_climb_start(c);
    }
}

void ledge_climb_start(step_context *c)
{
    player_take_hold(c->player, MODE_LEDGE_CLIMB);
    step_report(c, CY_EVENT_LEDGE_CLIMB, c->player->facing);
    ledge_climb_continue(c);
}

/* Straight up until the way ahead is clear, and then a step forward under the ordinary rules. */
void ledge_climb_continue(step_context *c)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_LEDGE_CLIMB_SPEED];
    const bool too_high = speed / CY_TICK_RATE * (int64_t)p->mode_ticks > p->height + CY_ONE;
    if (!touches_wall_ahead(c)) {
        player_launch(p, (cy_vec){p->facing * speed, 0});
        p->grip_lock = GRIP_LOCK_TICKS;
        p->steer_lock = HANG_TICKS;
    } else if (wants_to_let_go(c) || p->head_pushed || too_high) {
        player_let_go(p);
    } else {
        p->velocity = (cy_vec){0, -speed};
        player_leave_ground(p);
    }
}
