#include "view/overlay/colours.h"
#include "view/overlay/overlay.h"

/* The velocity's arrow shows how far the body would go in this time. */
static const double arrow_seconds = 0.1;

/* From this many pixels a tile, before scaling, a ray that hits ends in a dot. */
static const double ray_dot_scale = 40;

static void draw_ray(const debug_draw *dd, const cy_probe *ray, SDL_Color hit, SDL_Color miss)
{
    const SDL_Color colour = ray->hit ? hit : miss;
    const debug_draw thick = {dd->list, dd->view, 2 * dd->scale};
    debug_draw_line(&thick, vec2_of(ray->from), vec2_of(ray->to), colour);
    if (ray->hit && dd->view->scale >= ray_dot_scale * dd->scale) {
        debug_draw_dot(dd, vec2_of(ray->to), 4, colour);
    }
}

static void draw_box_probe(const debug_draw *dd, const cy_probe *item)
{
    if (item->kind == CY_PROBE_BOX) {
        debug_draw_box(dd, item->area,
                       colour_with_alpha(item->hit ? OVERLAY_TRY_BLOCKED : OVERLAY_TRY_FITS, 170));
    } else if (item->kind == CY_PROBE_HAZARD) {
        debug_draw_box(dd, item->area, item->hit ? THEME_TEXT : OVERLAY_HAZARD);
    } else if (item->kind == CY_PROBE_ITEM) {
        debug_draw_box(dd, item->area, item->hit ? THEME_TEXT : OVERLAY_ITEM);
    } else if (item->kind == CY_PROBE_STOMP) {
        debug_draw_edged_box(dd, item->area, item->hit ? THEME_TEXT : OVERLAY_STOMP);
    }
}

static void draw_line_probe(const debug_draw *dd, const cy_probe *item)
{
    const debug_draw thick = {dd->list, dd->view, 2 * dd->scale};
    if (item->kind == CY_PROBE_REACH_RAY) {
        draw_ray(dd, item, OVERLAY_REACH_HIT, OVERLAY_REACH_MISS);
    } else if (item->kind == CY_PROBE_NUDGE || item->kind == CY_PROBE_CARRY) {
        debug_draw_arrow(&thick, vec2_of(item->from), vec2_of(item->to),
                         item->kind == CY_PROBE_NUDGE ? OVERLAY_NUDGE : OVERLAY_CARRY);
    }
}

static void draw_velocity(const debug_draw *dd, vec2 from, cy_vec velocity, SDL_Color colour)
{
    const vec2 speed = vec2_of(velocity);
    debug_draw_arrow(dd, from,
                     (vec2){from.x + speed.x * arrow_seconds, from.y + speed.y * arrow_seconds},
                     colour);
}

void overlay_draw_probes(const debug_draw *dd, const overlay_source *source)
{
    const cy_probes *seen = source->seen;
    const player *p = state_player(source->state);
    const cy_body body = player_body(p);
    const player_timers timers = player_timers_of(p);
    for (int32_t i = 0; i < seen->count; i++) {
        draw_box_probe(dd, &seen->list[i]);
    }
    debug_draw_box(dd, player_box(p), OVERLAY_BODY_AFTER);
    debug_draw_box(dd, seen->start, OVERLAY_BODY_BEFORE);
    for (int32_t i = 0; i < seen->count; i++) {
        draw_line_probe(dd, &seen->list[i]);
    }
    /* Last, as the longer reach rays run along the same lines. */
    for (int32_t i = 0; i < seen->count; i++) {
        if (seen->list[i].kind == CY_PROBE_RAY) {
            draw_ray(dd, &seen->list[i], OVERLAY_RAY_HIT, OVERLAY_RAY_MISS);
        }
    }
    if (timers.lent_ticks > 0) {
        draw_velocity(dd, vec2_of(body.position), timers.lent_speed, OVERLAY_CARRY);
    }
    draw_velocity(dd, vec2_of(box_middle(seen->start)), body.velocity, OVERLAY_VELOCITY);
}
