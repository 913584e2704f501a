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

void painter_paint(painter *p, const draw_list *list);

/* Has a function told of each list that is painted from now on, so that tests can read the screen.
 */
typedef void paint_observer(void *context, const draw_list *list);
void painter_observe(painter *p, paint_observer *observer, void *context);

/* A picture of an opaque part of the window, painted again only when its list changes. */
typedef struct paint_cache paint_cache;

paint_cache *paint_cache_create(void);
void paint_cache_destroy(paint_cache *cache);

/* The list must cover the whole area with opaque colour. */
void painter_paint_cached(painter *p, paint_cache *cache, const draw_list *list, SDL_Rect area);

#endif
