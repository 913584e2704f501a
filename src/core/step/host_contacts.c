/* Tells a host which of its boxes the body touches, and how hard. */
#include "core/objects/platform.h"
#include "core/step/phases.h"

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

NOINLINE void host_contacts_report(step_context *c, bool is_before_move)
{
    const cy_step_options *host = c->obstacles.host;
    const box body = player_box(c->player);
    const box reach = box_grown(body, c->rule[TUNE_RAYS_LENGTH] + 1);
    for (int32_t i = 0; host->contacts != NULL && i < host->box_count; i++) {
        const cy_box move = obstacles_platform_move(&c->obstacles, FIRST_HOST_BOX + i);
        if (!box_overlaps(move.to, reach)) {
            continue;
        }
        const side facing = box_side_facing(body, move.to, c->player->facing);
        if (!is_in_contact(c, move, facing)) {
            continue;
        }
        const cy_fixed speed = closing_speed(c, move, facing);
        if (speed == 0 || is_impact(c, move.to, facing, is_before_move)) {
            contacts_add(host->contacts, (cy_contact){i, (cy_side)facing, speed});
        }
    }
}
