#include "view/overlay/overlay.h"

#define VELOCITY_SECONDS 0.1 /* the arrow shows how far the body would go in this time */

enum {
    RAY_DOT_SCALE =
        40 /* pixels per tile, before scaling, from which a ray that hits ends in a dot */
};

static void draw_ray(const debug_draw *dd, const probe *ray, SDL_Color hit, SDL_Color miss)
{
    const SDL_Color colour = ray->hit ? hit : miss;
    const debug_draw thick = {dd->list, dd->view, 2 * dd->scale};
    debug_draw_line(&thick, vec2_of(ray->from), vec2_of(ray->to), colour);
    if (ray->hit && dd->view->scale >= RAY_DOT_SCALE * dd->scale) {
        debug_draw_dot(dd, vec2_of(ray->to), 4, colour);
    }
}

static void draw_box_probe(const debug_draw *dd, const probe *item)
{
    switch (item->kind) {
    case PROBE_BOX:
        debug_draw_box(dd, item->area,
                       colour_with_alpha(item->hit ? THEME_RED : THEME_VIOLET, 170));
        break;
    case PROBE_HAZARD:
        debug_draw_box(dd, item->area, item->hit ? THEME_TEXT : THEME_RED);
        break;
    case PROBE_ITEM:
        debug_draw_box(dd, item->area, item->hit ? THEME_TEXT : THEME_YELLOW);
        break;
    default:
        break;
    }
}

static void draw_line_probe(const debug_draw *dd, const probe *item)
{
    const debug_draw thick = {dd->list, dd->view, 2 * dd->scale};
    switch (item->kind) {
    case PROBE_REACH_RAY:
        draw_ray(dd, item, THEME_ORANGE, THEME_VIOLET);
        break;
    case PROBE_NUDGE:
        debug_draw_arrow(&thick, vec2_of(item->from), vec2_of(item->to), THEME_ORANGE);
        break;
    case PROBE_CARRY:
        debug_draw_arrow(&thick, vec2_of(item->from), vec2_of(item->to), THEME_CYAN);
        break;
    default:
        break;
    }
}

static void draw_velocity(const debug_draw *dd, vec2 from, cy_vec velocity, SDL_Color colour)
{
    const vec2 speed = vec2_of(velocity);
    debug_draw_arrow(
        dd, from, (vec2){from.x + speed.x * VELOCITY_SECONDS, from.y + speed.y * VELOCITY_SECONDS},
        colour);
}

void overlay_draw_probes(const debug_draw *dd, const overlay_source *source)
{
    const probes *seen = source->seen;
    const player *p = state_player(source->state);
    const cy_body body = player_body(p);
    const player_timers timers = player_timers_of(p);
    for (int32_t i = 0; i < seen->count; i++) {
        draw_box_probe(dd, &seen->list[i]);
    }
    debug_draw_box(dd, player_box(p), THEME_CYAN);
    debug_draw_box(dd, seen->start, THEME_TEXT);
    for (int32_t i = 0; i < seen->count; i++) {
        draw_line_probe(dd, &seen->list[i]);
    }
    /* Last, as the longer reach rays run along the same lines. */
    for (int32_t i = 0; i < seen->count; i++) {
        if (seen->list[i].kind == PROBE_RAY) {
            draw_ray(dd, &seen->list[i], THEME_RED, THEME_GREEN);
        }
    }
    if (timers.lent_ticks > 0) {
        draw_velocity(dd, vec2_of(body.position), timers.lent_speed, THEME_CYAN);
    }
    draw_velocity(dd, vec2_of(box_middle(seen->start)), body.velocity, THEME_YELLOW);
}
