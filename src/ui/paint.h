/* Shows draw lists through an SDL renderer, on whatever its target is. */
#ifndef UI_PAINT_H
#define UI_PAINT_H

#include "ui/draw.h"

typedef struct painter painter;

/* The renderer and font must outlive it. On failure NULL, and SDL_GetError says why. */
painter *painter_create(SDL_Renderer *renderer, const font *f);
void painter_destroy(painter *p);

/* Call it on SDL_RENDER_DEVICE_RESET and SDL_RENDER_TARGETS_RESET. */
void painter_reset(painter *p);

/* Lists are in units of so many pixels, as ui/zoom.h describes. It starts at 1. */
void painter_set_zoom(painter *p, double zoom);
double painter_zoom(const painter *p);

/* In pixels: the text caret that was last painted, if any has been since the last call. */
bool painter_take_caret(painter *p, SDL_Rect *caret);

void painter_paint(painter *p, const draw_list *list);

/* The observer is shown each list that is painted, so that tests can read the screen. */
typedef void paint_observer(void *context, const draw_list *list);
void painter_observe(painter *p, paint_observer *observer, void *context);

/* A picture of an opaque part of the window, painted again only when its list changes. */
typedef struct paint_cache paint_cache;

paint_cache *paint_cache_create(void);
void paint_cache_destroy(paint_cache *cache);

/* The list must cover the whole area with opaque colour. */
void painter_paint_cached(painter *p, paint_cache *cache, const draw_list *list, SDL_Rect in_units);

/* Small helpers for all code that draws with an SDL renderer. */

/* Blends only a colour that is not opaque, as blending is slow in software. */
void render_fill(SDL_Renderer *renderer, SDL_Rect area, SDL_Color colour);

/* The same for a picture in memory, but it never blends. */
void surface_fill(SDL_Surface *picture, SDL_Rect area, SDL_Color colour);

/* A texture that is scaled without smoothing. NULL on failure, or if the picture is NULL. */
SDL_Texture *texture_of(SDL_Renderer *renderer, SDL_Surface *picture);

/* Multiplies the colour and opacity of whatever is next drawn from the texture. */
void texture_tint(SDL_Texture *texture, SDL_Color colour);

/* Sets the pointer to NULL. Unlike SDL_DestroyTexture, it leaves SDL_GetError alone if it was. */
void texture_free(SDL_Texture **texture);

#endif
