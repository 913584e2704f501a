/* The boxes that a host moves. They act as platforms do. */
#include "core/objects/platform.h"
#include "core/step/body.h"
#include "core/step/phases.h"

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

/* Whether a size of the body is within the host's squeeze of the tuned one. */
static bool may_squeeze_to(const step_context *c, cy_fixed size, cy_fixed tuned)
{
    return size >= BODY_MIN_SIZE && tuned - size <= c->obstacles.host->squeeze;
}

/* Draws in the side of the body that a box overlaps. body_fit grows it back when there is room. */
static void squeeze_clear_of(step_context *c, box solid)
{
    player *p = c->player;
    const side facing = box_side_facing(player_box(p), solid, p->facing);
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
        const cy_box move = obstacles_platform_move(&c->obstacles, FIRST_HOST_BOX + i);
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
    host_contacts_report(c, true);
    return moved;
}
