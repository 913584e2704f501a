#include "view/overlay/overlay.h"

#define VELOCITY_SECONDS 0.1 /* the arrow shows how far the body would go in this time */

enum {
    MAGNIFIED = 40 /* pixels a tile, before scaling, from which a ray is long enough for a tip */
};

static void draw_ray(const debug_draw *p, const probe *ray, SDL_Color hit, SDL_Color miss)
{
    const SDL_Color colour = ray->hit ? hit : miss;
    const debug_draw thick = {p->list, p->view, 2 * p->scale};
    debug_draw_line(&thick, vec2_of(ray->from), vec2_of(ray->to), colour);
    if (ray->hit && p->view->scale >= MAGNIFIED * p->scale) {
        debug_draw_dot(p, vec2_of(ray->to), 4, colour);
    }
}

static void draw_area(const debug_draw *p, const probe *seen)
{
    switch (seen->kind) {
    case PROBE_BOX:
        debug_draw_box(p, seen->area, colour_with_alpha(seen->hit ? THEME_RED : THEME_VIOLET, 170));
        break;
    case PROBE_HAZARD:
        debug_draw_box(p, seen->area, seen->hit ? THEME_TEXT : THEME_RED);
        break;
    case PROBE_ITEM:
        debug_draw_box(p, seen->area, seen->hit ? THEME_TEXT : THEME_YELLOW);
        break;
    default:
        break;
    }
}

static void draw_stroke(const debug_draw *p, const probe *seen)
{
    const debug_draw thick = {p->list, p->view, 2 * p->scale};
    switch (seen->kind) {
    case PROBE_REACH_RAY:
        draw_ray(p, seen, THEME_ORANGE, THEME_VIOLET);
        break;
    case PROBE_NUDGE:
        debug_draw_arrow(&thick, vec2_of(seen->from), vec2_of(seen->to), THEME_ORANGE);
        break;
    case PROBE_CARRY:
        debug_draw_arrow(&thick, vec2_of(seen->from), vec2_of(seen->to), THEME_CYAN);
        break;
    default:
        break;
    }
}

static void draw_velocity(const debug_draw *p, vec2 from, cy_vec velocity, SDL_Color colour)
{
    const vec2 speed = vec2_of(velocity);
    debug_draw_arrow(
        p, from, (vec2){from.x + speed.x * VELOCITY_SECONDS, from.y + speed.y * VELOCITY_SECONDS},
        colour);
}

void overlay_draw_probes(const debug_draw *p, const overlay_subject *subject)
{
    const probes *seen = subject->seen;
    const player *body = &subject->state->player;
    for (int32_t i = 0; i < seen->count; i++) {
        draw_area(p, &seen->list[i]);
    }
    debug_draw_box(p, player_box(body), THEME_CYAN);
    debug_draw_box(p, seen->start, THEME_TEXT);
    for (int32_t i = 0; i < seen->count; i++) {
        draw_stroke(p, &seen->list[i]);
    }
    /* Last, as the longer reach rays run along the same lines. */
    for (int32_t i = 0; i < seen->count; i++) {
        if (seen->list[i].kind == PROBE_RAY) {
            draw_ray(p, &seen->list[i], THEME_RED, THEME_GREEN);
        }
    }
    if (body->lent_ticks > 0) {
        draw_velocity(p, vec2_of(body->position), body->lent_speed, THEME_CYAN);
    }
    draw_velocity(p, vec2_of(box_middle(seen->start)), body->velocity, THEME_YELLOW);
}
