#include "view/overlay/debug_draw.h"

#include <math.h>

enum {
    ARROW_HEAD = 6, /* pixels before scaling */
    TAG_PADDING = 4
};

bool debug_draw_sees(const debug_draw *dd, vec2 at, int margin)
{
    const SDL_Point point = viewport_pixel(dd->view, at);
    const SDL_Rect near = rect_inset(dd->view->area, -margin * dd->scale, -margin * dd->scale);
    return SDL_PointInRect(&point, &near);
}

void debug_draw_line(const debug_draw *dd, vec2 from, vec2 to, SDL_Color colour)
{
    const line_part part = viewport_clip_line(dd->view, from, to, dd->scale);
    if (part.from <= part.to) {
        draw_line(dd->list, viewport_pixel(dd->view, vec2_lerp(from, to, part.from)),
                  viewport_pixel(dd->view, vec2_lerp(from, to, part.to)), dd->scale, colour);
    }
}

void debug_draw_arrow(const debug_draw *dd, vec2 from, vec2 to, SDL_Color colour)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= 0) {
        return;
    }
    const double head = fmin(ARROW_HEAD * dd->scale / dd->view->scale / length, 0.5);
    const vec2 back = {(from.x - to.x) * head, (from.y - to.y) * head};
    debug_draw_line(dd, from, to, colour);
    debug_draw_line(dd, to, (vec2){to.x + back.x - back.y / 2, to.y + back.y + back.x / 2}, colour);
    debug_draw_line(dd, to, (vec2){to.x + back.x + back.y / 2, to.y + back.y - back.x / 2}, colour);
}

void debug_draw_box(const debug_draw *dd, box area, SDL_Color colour)
{
    const SDL_Rect outline = viewport_box(dd->view, area);
    if (SDL_HasIntersection(&outline, &dd->view->area)) {
        draw_frame(dd->list, outline, dd->scale, colour);
    }
}

void debug_draw_edged_box(const debug_draw *dd, box area, SDL_Color colour)
{
    const SDL_Rect edge = rect_inset(viewport_box(dd->view, area), -dd->scale, -dd->scale);
    if (SDL_HasIntersection(&edge, &dd->view->area)) {
        draw_frame(dd->list, edge, dd->scale, colour_with_alpha(THEME_SHADE, colour.a * 2 / 3));
    }
    debug_draw_box(dd, area, colour);
}

static vec2 route_middle(const world_entity *entity, int32_t point)
{
    const cy_vec corner = entity_route_point(entity, point);
    return vec2_of((cy_vec){corner.x + entity->size.x / 2, corner.y + entity->size.y / 2});
}

void debug_draw_route(const debug_draw *dd, const world_entity *entity, SDL_Color colour)
{
    for (int32_t i = 1; i < entity_route_count(entity); i++) {
        debug_draw_line(dd, route_middle(entity, i - 1), route_middle(entity, i), colour);
    }
}

void debug_draw_dot(const debug_draw *dd, vec2 at, int size, SDL_Color colour)
{
    if (debug_draw_sees(dd, at, size)) {
        const SDL_Point point = viewport_pixel(dd->view, at);
        const int width = size * dd->scale;
        draw_fill(dd->list, (SDL_Rect){point.x - width / 2, point.y - width / 2, width, width},
                  colour);
    }
}

void debug_draw_cross(const debug_draw *dd, vec2 at, int size, SDL_Color colour)
{
    if (!debug_draw_sees(dd, at, size)) {
        return;
    }
    const SDL_Point point = viewport_pixel(dd->view, at);
    const int arm = size * dd->scale / 2;
    for (int slant = -1; slant <= 1; slant += 2) {
        draw_line(dd->list, (SDL_Point){point.x - arm, point.y - slant * arm},
                  (SDL_Point){point.x + arm, point.y + slant * arm}, 3 * dd->scale, colour);
    }
}

SDL_Rect debug_draw_tag_area(const debug_draw *dd, vec2 at, const char *text)
{
    const SDL_Rect view = dd->view->area;
    const SDL_Point point = viewport_pixel(dd->view, at);
    const int width = font_width(dd->list->font, (font_face){dd->scale, false}, text) +
                      2 * TAG_PADDING * dd->scale;
    const int height = (FONT_LINE_HEIGHT + 2) * dd->scale;
    const int x = SDL_min(point.x - width / 2, view.x + view.w - width);
    return (SDL_Rect){SDL_max(x, view.x), point.y - height, width, height};
}

void debug_draw_tag(const debug_draw *dd, SDL_Rect area, const char *text, SDL_Color colour)
{
    draw_rounded(dd->list, area, dd->scale, THEME_SHADE);
    draw_label(dd->list, area, (text_style){{dd->scale, false}, colour, ALIGN_CENTRE, false}, text);
}
