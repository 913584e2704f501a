/*
 * A ray is a sweep of a box two units thick. One that runs along the seam of two cells therefore
 * hits them, and one that only grazes a corner does not.
 */
#include "core/step/contacts.h"

/* Evenly spread between the insets, and rounded alike on both sides of the middle. */
static cy_fixed ray_offset(const step_context *c, int32_t index, cy_fixed half_side)
{
    const int32_t gaps = c->rule[TUNE_RAYS_COUNT] - 1;
    const cy_fixed spread = int_max(half_side - int_max(c->rule[TUNE_RAYS_INSET], 1), 0);
    return gaps > 0 ? spread * (2 * index - gaps) / gaps : 0;
}

static sweep_hit ray_cast(step_context *c, side towards, int32_t index, cy_fixed length,
                          uint32_t wanted, probe_kind kind)
{
    const player *p = c->player;
    box ray = player_box(p);
    cy_vec from;
    if (towards == SIDE_LEFT || towards == SIDE_RIGHT) {
        from.x = towards == SIDE_LEFT ? ray.left : ray.right;
        from.y = p->position.y - p->height / 2 + ray_offset(c, index, p->height / 2);
        ray.top = from.y - 1;
        ray.bottom = from.y + 1;
    } else {
        from.x = p->position.x + ray_offset(c, index, p->half_width);
        from.y = towards == SIDE_UP ? ray.top : ray.bottom;
        ray.left = from.x - 1;
        ray.right = from.x + 1;
    }
    sweep_hit hit = obstacles_sweep_covered(&c->obstacles, ray, towards, length);
    if ((hit.traits & wanted) == 0) {
        hit.traits = 0;
    }
    if (c->probe_log != NULL) {
        const box end = box_towards((box){from.x, from.y, from.x, from.y}, towards, length);
        step_probe_line(c, kind, from, (cy_vec){end.left, end.top}, hit.traits != 0);
    }
    return hit;
}

sweep_hit rays_cast_each(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                         probe_kind kind)
{
    sweep_hit first = {length, 0};
    const bool is_probed = c->probe_log != NULL;
    for (int32_t i = 0; i < c->rule[TUNE_RAYS_COUNT] && (is_probed || first.traits == 0); i++) {
        const sweep_hit hit = ray_cast(c, towards, i, length, wanted, kind);
        if (first.traits == 0 && hit.traits != 0) {
            first = hit;
        }
    }
    return first;
}
