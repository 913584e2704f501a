#include "ui/canvas.h"

#include "ui/paint.h"

enum {
    MAX_ENLARGEMENT = 6 /* 4K; beyond it, uneven pixels are too small to see */
};

static const SDL_Color bar_colour = {20, 14, 28, SDL_ALPHA_OPAQUE};

static SDL_Texture *create_target(SDL_Renderer *renderer, int enlargement, SDL_ScaleMode mode)
{
    SDL_Texture *texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET,
                          CANVAS_WIDTH * enlargement, CANVAS_HEIGHT * enlargement);
    if (texture != NULL) {
        SDL_SetTextureScaleMode(texture, mode);
    }
    return texture;
}

bool canvas_open(canvas *c, SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    *c = (canvas){.renderer = renderer};
    if (SDL_GetRendererInfo(renderer, &info) != 0) {
        return false;
    }
    c->accelerated = (info.flags & SDL_RENDERER_ACCELERATED) != 0;
    c->picture = create_target(renderer, 1, SDL_ScaleModeNearest);
    return c->picture != NULL;
}

void canvas_close(canvas *c)
{
    texture_free(&c->picture);
    texture_free(&c->enlarged);
}

void canvas_begin(canvas *c)
{
    c->output = SDL_GetRenderTarget(c->renderer);
    SDL_SetRenderTarget(c->renderer, c->picture);
}

SDL_Rect canvas_fit(SDL_Rect space)
{
    const int width = SDL_max(1, SDL_min(space.w, space.h * CANVAS_WIDTH / CANVAS_HEIGHT));
    const int height = SDL_max(1, (width * CANVAS_HEIGHT + CANVAS_WIDTH / 2) / CANVAS_WIDTH);
    return (SDL_Rect){space.x + (space.w - width) / 2, space.y + (space.h - height) / 2, width,
                      height};
}

SDL_Rect canvas_to_window(SDL_Rect shown, SDL_Rect part)
{
    return (SDL_Rect){shown.x + part.x * shown.w / CANVAS_WIDTH,
                      shown.y + part.y * shown.h / CANVAS_HEIGHT, part.w * shown.w / CANVAS_WIDTH,
                      part.h * shown.h / CANVAS_HEIGHT};
}

/*
 * At a scale that is not whole, plain enlargement makes pixels of two sizes, which shimmer as the
 * level scrolls. Going to the next whole scale and smoothing down keeps them even and sharp, at a
 * cost that only a graphics card can bear.
 */
static SDL_Texture *picture_for_width(canvas *c, int width)
{
    const int enlargement = width / CANVAS_WIDTH + 1;
    if (!c->accelerated || width % CANVAS_WIDTH == 0 || enlargement > MAX_ENLARGEMENT) {
        return c->picture;
    }
    if (enlargement != c->enlargement) {
        texture_free(&c->enlarged);
        c->enlarged = create_target(c->renderer, enlargement, SDL_ScaleModeLinear);
        c->enlargement = enlargement;
    }
    if (c->enlarged == NULL) {
        return c->picture;
    }
    SDL_SetRenderTarget(c->renderer, c->enlarged);
    SDL_RenderCopy(c->renderer, c->picture, NULL, NULL);
    return c->enlarged;
}

static void draw_bars(SDL_Renderer *renderer, SDL_Rect space, SDL_Rect fit)
{
    const int right = fit.x + fit.w;
    const int bottom = fit.y + fit.h;
    render_fill(renderer, (SDL_Rect){space.x, space.y, space.w, fit.y - space.y}, bar_colour);
    render_fill(renderer, (SDL_Rect){space.x, bottom, space.w, space.y + space.h - bottom},
                bar_colour);
    render_fill(renderer, (SDL_Rect){space.x, fit.y, fit.x - space.x, fit.h}, bar_colour);
    render_fill(renderer, (SDL_Rect){right, fit.y, space.x + space.w - right, fit.h}, bar_colour);
}

SDL_Rect canvas_present(canvas *c, SDL_Rect space)
{
    const SDL_Rect fit = canvas_fit(space);
    SDL_Texture *picture = picture_for_width(c, fit.w);
    SDL_SetRenderTarget(c->renderer, c->output);
    draw_bars(c->renderer, space, fit);
    SDL_RenderCopy(c->renderer, picture, NULL, &fit);
    return fit;
}
