#include "view/scene/draw_context.h"

#include <math.h>

/* Both corners are rounded, and not the size, so that neighbours meet at any zoom. */
static SDL_Rect target_of(const easel *e, vec2 origin, SDL_Rect area)
{
    const SDL_Point from = viewport_pixel(&e->view, vec2_moved(origin, area.x, area.y));
    const SDL_Point to =
        viewport_pixel(&e->view, vec2_moved(origin, area.x + area.w, area.y + area.h));
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

void easel_stretch(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 origin, SDL_Rect area)
{
    const SDL_Rect target = target_of(e, origin, area);
    if (SDL_HasIntersection(&target, &e->view.area)) {
        SDL_RenderCopy(e->renderer, sheet, &part, &target);
    }
}

void easel_draw(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 corner)
{
    easel_stretch(e, sheet, part, corner, (SDL_Rect){0, 0, part.w, part.h});
}

void easel_stand(const easel *e, SDL_Texture *sheet, SDL_Rect part, vec2 foot)
{
    easel_stretch(e, sheet, part, foot, (SDL_Rect){-part.w / 2, -part.h, part.w, part.h});
}

void easel_fill(const easel *e, SDL_Color colour, vec2 origin, SDL_Rect area)
{
    const SDL_Rect target = target_of(e, origin, area);
    SDL_Rect seen;
    if (SDL_IntersectRect(&target, &e->view.area, &seen)) {
        SDL_SetRenderDrawBlendMode(e->renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                             : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(e->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(e->renderer, &seen);
    }
}

int easel_frame(const easel *e, int frames, double frames_a_second)
{
    return (int)fmod(fabs(e->seconds) * frames_a_second, frames);
}

void sheet_tint(SDL_Texture *sheet, SDL_Color colour)
{
    SDL_SetTextureColorMod(sheet, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(sheet, colour.a);
}

uint32_t scatter(int32_t a, int32_t b)
{
    uint32_t bits = (uint32_t)a * 0x9E3779B1U + (uint32_t)b * 0x7FEB352DU + 0x632BE5ABU;
    bits = (bits ^ bits >> 15) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return bits ^ bits >> 16;
}

double scatter_share(int32_t a, int32_t b)
{
    return scatter(a, b) / (UINT32_MAX + 1.0);
}
