#include "view/overlay/debug_draw.h"

#include <math.h>

#define FAR_PIXELS 1e6 /* beyond any window, and safe in an int */

enum {
    ARROW_HEAD = 6, /* pixels before scaling */
    TAG_PADDING = 4
};

static int pixel_of(double coordinate)
{
    return (int)lround(fmin(fmax(coordinate, -FAR_PIXELS), FAR_PIXELS));
}

SDL_Point debug_draw_point(const debug_draw *p, vec2 at)
{
    const SDL_FPoint exact = viewport_point(p->view, at);
    return (SDL_Point){pixel_of(exact.x), pixel_of(exact.y)};
}

bool debug_draw_sees(const debug_draw *p, vec2 at, int margin)
{
    const SDL_Point point = debug_draw_point(p, at);
    const SDL_Rect near = rect_inset(p->view->area, -margin * p->scale, -margin * p->scale);
    return SDL_PointInRect(&point, &near);
}

void debug_draw_line(const debug_draw *p, vec2 from, vec2 to, SDL_Color colour)
{
    SDL_Point a = debug_draw_point(p, from);
    SDL_Point b = debug_draw_point(p, to);
    if (SDL_IntersectRectAndLine(&p->view->area, &a.x, &a.y, &b.x, &b.y)) {
        draw_line(p->list, a, b, p->scale, colour);
    }
}

void debug_draw_arrow(const debug_draw *p, vec2 from, vec2 to, SDL_Color colour)
{
    const double length = hypot(to.x - from.x, to.y - from.y);
    if (length <= 0) {
        return;
    }
    const double head = fmin(ARROW_HEAD * p->scale / p->view->scale / length, 0.5);
    const vec2 back = {(from.x - to.x) * head, (from.y - to.y) * head};
    debug_draw_line(p, from, to, colour);
    debug_draw_line(p, to, (vec2){to.x + back.x - back.y / 2, to.y + back.y + back.x / 2}, colour);
    debug_draw_line(p, to, (vec2){to.x + back.x + back.y / 2, to.y + back.y - back.x / 2}, colour);
}

void debug_draw_box(const debug_draw *p, box area, SDL_Color colour)
{
    const SDL_Point from = debug_draw_point(p, vec2_of((cy_vec){area.left, area.top}));
    const SDL_Point to = debug_draw_point(p, vec2_of((cy_vec){area.right, area.bottom}));
    const SDL_Rect outline = {from.x, from.y, to.x - from.x, to.y - from.y};
    if (SDL_HasIntersection(&outline, &p->view->area)) {
        draw_frame(p->list, outline, p->scale, colour);
    }
}

void debug_draw_dot(const debug_draw *p, vec2 at, int size, SDL_Color colour)
{
    if (debug_draw_sees(p, at, size)) {
        const SDL_Point point = debug_draw_point(p, at);
        const int width = size * p->scale;
        draw_fill(p->list, (SDL_Rect){point.x - width / 2, point.y - width / 2, width, width},
                  colour);
    }
}

void debug_draw_cross(const debug_draw *p, vec2 at, int size, SDL_Color colour)
{
    if (!debug_draw_sees(p, at, size)) {
        return;
    }
    const SDL_Point point = debug_draw_point(p, at);
    const int arm = size * p->scale / 2;
    for (int slant = -arm; slant <= arm && arm > 0; slant += 2 * arm) {
        draw_line(p->list, (SDL_Point){point.x - arm, point.y - slant},
                  (SDL_Point){point.x + arm, point.y + slant}, 3 * p->scale, colour);
    }
}

SDL_Rect debug_draw_tag_area(const debug_draw *p, vec2 at, const char *text)
{
    const SDL_Rect view = p->view->area;
    const SDL_Point point = debug_draw_point(p, at);
    const int width =
        font_width(p->list->font, (font_face){p->scale, false}, text) + 2 * TAG_PADDING * p->scale;
    const int height = (FONT_LINE_HEIGHT + 2) * p->scale;
    const int x = SDL_min(point.x - width / 2, view.x + view.w - width);
    return (SDL_Rect){SDL_max(x, view.x), point.y - height, width, height};
}

void debug_draw_tag(const debug_draw *p, SDL_Rect area, const char *text, SDL_Color colour)
{
    draw_rounded(p->list, area, p->scale, THEME_SHADE);
    draw_label(p->list, area,
               (text_style){.face = {p->scale, false}, .colour = colour, .align = ALIGN_CENTRE},
               text);
}
