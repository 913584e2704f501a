/* The boxes that a host moves. They act as platforms do, and contacts with them are reported. */
#include "core/objects/platform.h"
#include "core/step/body.h"
#include "core/step/phases.h"

static cy_box host_box(const step_context *c, int32_t index)
{
    return obstacles_platform_move(&c->obstacles, FIRST_HOST_BOX + index);
}

/* The host may have removed the box that the body rode, or put another at its index. */
void host_boxes_carry(step_context *c, box before)
{
    const int32_t platform = c->player->platform;
    if (box_overlaps(obstacles_platform_move(&c->obstacles, platform).from, box_grown(before, 1))) {
        platform_carry(c, platform, before);
    } else {
        c->player->platform = NO_ENTITY;
    }
}

/* The side of the body on which a box is: the one with the widest gap, or the least overlap. */
static side side_facing(box body, box other)
{
    side facing = SIDE_DOWN;
    for (side towards = SIDE_LEFT; towards < SIDE_DOWN; towards++) {
        if (box_gap(body, other, towards) > box_gap(body, other, facing)) {
            facing = towards;
        }
    }
    return facing;
}

/* The rays stop a fall short of the ground, and the stepped mover short of anything. */
static bool is_in_contact(const step_context *c, cy_box move, side facing)
{
    const box body = player_box(c->player);
    const bool is_landing = facing == SIDE_DOWN && c->player->velocity.y >= 0;
    const cy_fixed reach = is_landing || !step_is_swept(c) ? c->rule[TUNE_RAYS_LENGTH] : 0;
    return box_overlaps(box_swept(body, facing, reach + 1), move.to) &&
           (!move.one_way || (is_landing && body.bottom <= move.to.top));
}

static cy_fixed closing_speed(const step_context *c, cy_box move, side facing)
{
    const player *p = c->player;
    const cy_vec ride = platform_shift(obstacles_platform_move(&c->obstacles, p->platform));
    const cy_vec own = {p->velocity.x + step_side_wind(c) + ride.x * CY_TICK_RATE,
                        p->velocity.y + ride.y * CY_TICK_RATE};
    const cy_fixed towards[] = {
        [SIDE_LEFT] = -own.x, [SIDE_RIGHT] = own.x, [SIDE_UP] = -own.y, [SIDE_DOWN] = own.y};
    const box body = player_box(p);
    const cy_fixed approach = box_gap(body, move.from, facing) - box_gap(body, move.to, facing);
    return int_max(towards[facing] + approach * CY_TICK_RATE, 0);
}

/* A box is listed once for each side, with the highest speed of the tick. */
static void contacts_add(cy_contacts *contacts, cy_contact contact)
{
    for (int32_t i = 0; i < contacts->count; i++) {
        cy_contact *listed = &contacts->list[i];
        if (listed->box == contact.box && listed->side == contact.side) {
            listed->speed = int_max(listed->speed, contact.speed);
            return;
        }
    }
    if (contacts->count < CY_MAX_CONTACTS) {
        contacts->list[contacts->count++] = contact;
    }
}

/*
 * An impact is listed only on the tick that ends it, or a host would apply it twice. Before the
 * move, that is a landing or a touch; during and after it, a side on which the body was stopped.
 */
static bool is_impact(const step_context *c, box other, side facing, bool is_before_move)
{
    if (is_before_move) {
        return facing == SIDE_DOWN || box_gap(player_box(c->player), other, facing) <= 0;
    }
    return (c->stopped & side_bit(facing)) != 0;
}

static void list_contacts(step_context *c, bool is_before_move)
{
    const cy_step_options *host = c->obstacles.host;
    const box body = player_box(c->player);
    const box reach = box_grown(body, c->rule[TUNE_RAYS_LENGTH] + 1);
    for (int32_t i = 0; host->contacts != NULL && i < host->box_count; i++) {
        const cy_box move = host_box(c, i);
        if (!box_overlaps(move.to, reach)) {
            continue;
        }
        const side facing = side_facing(body, move.to);
        if (!is_in_contact(c, move, facing)) {
            continue;
        }
        const cy_fixed speed = closing_speed(c, move, facing);
        if (speed == 0 || is_impact(c, move.to, facing, is_before_move)) {
            contacts_add(host->contacts, (cy_contact){i, (cy_side)facing, speed});
        }
    }
}

NOINLINE void host_boxes_report_contacts(step_context *c)
{
    list_contacts(c, false);
}

/* Whether a size of the body is within the host's squeeze of the tuned one. */
static bool may_squeeze_to(const step_context *c, cy_fixed size, cy_fixed tuned)
{
    return size >= BODY_MIN_SIZE && tuned - size <= c->obstacles.host->squeeze;
}

/* Draws in the side of the body that a box overlaps. body_fit grows it back when there is room. */
static void squeeze_clear_of(step_context *c, box solid)
{
    player *p = c->player;
    const side facing = side_facing(player_box(p), solid);
    const cy_fixed depth = -box_gap(player_box(p), solid, facing);
    if (facing == SIDE_LEFT || facing == SIDE_RIGHT) {
        const cy_fixed half = (depth + 1) / 2;
        if (may_squeeze_to(c, 2 * (p->half_width - half), c->rule[TUNE_BODY_WIDTH])) {
            p->half_width -= half;
            body_shift(p, facing, half - depth);
        }
        return;
    }
    const cy_fixed standing = c->rule[TUNE_BODY_HEIGHT];
    const cy_fixed tuned =
        p->stance == STANCE_STAND ? standing : int_min(c->rule[TUNE_CROUCH_HEIGHT], standing);
    if (may_squeeze_to(c, p->height - depth, tuned)) {
        p->height -= depth;
        p->position.y -= facing == SIDE_DOWN ? depth : 0;
    }
}

/* A physics engine lets its bodies sink in a little before it stops them, which must not kill. */
static void squeeze_body(step_context *c)
{
    for (int32_t i = 0; i < c->obstacles.host->box_count; i++) {
        const cy_box move = host_box(c, i);
        if (!move.one_way && box_overlaps(move.to, player_box(c->player))) {
            squeeze_clear_of(c, move.to);
        }
    }
}

bool host_boxes_push(step_context *c, box before)
{
    bool moved = false;
    for (int32_t i = 0; i < c->obstacles.host->box_count; i++) {
        moved |= platform_push(c, FIRST_HOST_BOX + i, before);
    }
    if (moved && c->obstacles.host->squeeze > 0) {
        squeeze_body(c);
    }
    list_contacts(c, true);
    return moved;
}
