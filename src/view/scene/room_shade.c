#include "view/scene/room_shade.h"

static const SDL_Color shade = {20, 14, 28, 130};

/* A room's pixels, cut to the view. With no room, or above one that is open to the sky, all. */
static SDL_Rect lit_area(const draw_context *ctx, box room, vec2 camera_corner)
{
    const viewport view = {ctx->view.area, camera_corner, ctx->view.scale};
    if (box_is_empty(room)) {
        return view.area;
    }
    const SDL_Rect area = viewport_box(&view, room);
    const int left = int_clamp(area.x, 0, view.area.w);
    const int top = room.top <= 0 && !ctx->grid.has_roof ? 0 : int_clamp(area.y, 0, view.area.h);
    return (SDL_Rect){left, top, int_clamp(area.x + area.w, 0, view.area.w) - left,
                      int_clamp(area.y + area.h, 0, view.area.h) - top};
}

static int lerp_pixel(int from, int to, double alpha)
{
    return from + (int)SDL_round((to - from) * alpha);
}

/* During a slide the lit area changes shape on the screen, and the level moves behind it. */
void room_shade_draw(const draw_context *ctx, const camera *previous, const camera *current)
{
    SDL_Rect lit = lit_area(ctx, current->room, ctx->view.corner);
    if (camera_is_sliding(current)) {
        const double now = camera_slide_progress(current);
        const double before = SDL_min(camera_slide_progress(previous), now);
        const double progress = before + (now - before) * ctx->time.alpha;
        const SDL_Rect from = lit_area(ctx, current->last_room, current->slide_start);
        const SDL_Rect to = lit_area(ctx, current->room, current->corner);
        lit = (SDL_Rect){lerp_pixel(from.x, to.x, progress), lerp_pixel(from.y, to.y, progress),
                         lerp_pixel(from.w, to.w, progress), lerp_pixel(from.h, to.h, progress)};
    }
    const SDL_Rect all = ctx->view.area;
    const SDL_Rect parts[] = {{0, 0, all.w, lit.y},
                              {0, lit.y + lit.h, all.w, all.h},
                              {0, lit.y, lit.x, lit.h},
                              {lit.x + lit.w, lit.y, all.w, lit.h}};
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        context_fill_pixels(ctx, shade, parts[i]);
    }
}
