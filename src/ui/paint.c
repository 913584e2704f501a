#include "ui/paint.h"

#include <stdlib.h>
#include <string.h>

#include "ui/glyph_atlas.h"
#include "ui/zoom.h"

struct painter {
    SDL_Renderer *renderer;
    const font *font;
    glyph_atlas *glyphs; /* NULL if it was lost and could not be made again */
    double zoom;
    SDL_Rect caret;
    unsigned resets;
    paint_observer *observer; /* may be NULL */
    void *observer_context;
};

struct paint_cache {
    SDL_Texture *picture;
    SDL_Rect area;
    unsigned resets; /* the painter's, when the picture was made */
    draw_list shown;
};

void render_fill(SDL_Renderer *renderer, SDL_Rect area, SDL_Color colour)
{
    if (!SDL_RectEmpty(&area)) {
        SDL_SetRenderDrawBlendMode(renderer, colour.a == SDL_ALPHA_OPAQUE ? SDL_BLENDMODE_NONE
                                                                          : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(renderer, &area);
    }
}

void surface_fill(SDL_Surface *picture, SDL_Rect area, SDL_Color colour)
{
    SDL_FillRect(picture, &area, SDL_MapRGB(picture->format, colour.r, colour.g, colour.b));
}

SDL_Texture *texture_of(SDL_Renderer *renderer, SDL_Surface *picture)
{
    SDL_Texture *texture = picture != NULL ? SDL_CreateTextureFromSurface(renderer, picture) : NULL;
    if (texture != NULL) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

void texture_tint(SDL_Texture *texture, SDL_Color colour)
{
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
}

void texture_free(SDL_Texture **texture)
{
    if (*texture != NULL) {
        SDL_DestroyTexture(*texture);
        *texture = NULL;
    }
}

painter *painter_create(SDL_Renderer *renderer, const font *f)
{
    painter *p = malloc(sizeof *p);
    if (p == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    *p = (painter){
        .renderer = renderer, .font = f, .glyphs = glyph_atlas_create(renderer), .zoom = 1};
    if (p->glyphs == NULL) {
        free(p);
        return NULL;
    }
    return p;
}

void painter_reset(painter *p)
{
    glyph_atlas_destroy(p->glyphs);
    p->glyphs = glyph_atlas_create(p->renderer);
    p->resets++;
}

void painter_destroy(painter *p)
{
    if (p != NULL) {
        glyph_atlas_destroy(p->glyphs);
        free(p);
    }
}

/* As stairs of rectangles: SDL's own lines are one pixel thick, and long ones allocate. */
static void paint_line(const painter *p, SDL_Rect run, int thickness, SDL_Color colour)
{
    const bool steep = abs(run.h) > abs(run.w);
    if ((steep ? run.h : run.w) < 0) {
        run = (SDL_Rect){run.x + run.w, run.y + run.h, -run.w, -run.h};
    }
    const int64_t length = (steep ? run.h : run.w) + 1;
    const int drift = steep ? run.w : run.h;
    const int stairs = abs(drift) + 1;
    for (int i = 0; i < stairs; i++) {
        const int from = (int)(length * i / stairs);
        const int size = (int)(length * (i + 1) / stairs) - from;
        const int across = (drift < 0 ? -i : i) - thickness / 2;
        const SDL_Rect stair = steep ? (SDL_Rect){run.x + across, run.y + from, thickness, size}
                                     : (SDL_Rect){run.x + from, run.y + across, size, thickness};
        render_fill(p->renderer, stair, colour);
    }
}

/* The corner is that of the line, in pixels. */
static void paint_text(const painter *p, const draw_command *command, SDL_Point corner,
                       const char *text)
{
    if (p->glyphs == NULL) {
        return;
    }
    const int halves = zoom_length(p->zoom, 2 * command->size);
    const int stored = halves % 2 == 1 && halves <= ATLAS_MAX_HALVES ? halves : ATLAS_PLAIN;
    SDL_Texture *texture = glyph_atlas_texture(p->glyphs);
    texture_tint(texture, command->colour);
    for (int advance = 0; *text != '\0';) {
        const bool blank = *text == ' ';
        const glyph *shape = font_next_glyph(p->font, command->bold != 0, &text);
        if (!blank) {
            const SDL_Rect from = glyph_atlas_find(p->glyphs, shape, stored);
            const SDL_Rect place = {corner.x + advance * halves / 2,
                                    corner.y + GLYPH_TOP * halves / 2, from.w * halves / stored,
                                    from.h * halves / stored};
            SDL_RenderCopy(p->renderer, texture, &from, &place);
        }
        advance += shape->advance;
    }
}

/* The origin is in pixels. */
static void paint_from(const painter *p, const draw_list *list, SDL_Point origin)
{
    for (int i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        SDL_Rect area = zoom_rect(p->zoom, command->area);
        area.x -= origin.x;
        area.y -= origin.y;
        switch (command->kind) {
        case DRAW_FILL:
            render_fill(p->renderer, area, command->colour);
            break;
        case DRAW_LINE:
            paint_line(p, area, zoom_length(p->zoom, command->size), command->colour);
            break;
        case DRAW_TEXT:
            paint_text(p, command, (SDL_Point){area.x, area.y}, list->text + command->text);
            break;
        case DRAW_CLIP:
            SDL_RenderSetClipRect(p->renderer, SDL_RectEmpty(&command->area) ? NULL : &area);
            break;
        }
    }
    SDL_RenderSetClipRect(p->renderer, NULL);
}

void painter_set_zoom(painter *p, double zoom)
{
    p->zoom = zoom;
}

double painter_zoom(const painter *p)
{
    return p->zoom;
}

bool painter_take_caret(painter *p, SDL_Rect *caret)
{
    if (SDL_RectEmpty(&p->caret)) {
        return false;
    }
    *caret = p->caret;
    p->caret = (SDL_Rect){0};
    return true;
}

void painter_observe(painter *p, paint_observer *observer, void *context)
{
    p->observer = observer;
    p->observer_context = context;
}

static void note_list(painter *p, const draw_list *list)
{
    if (!SDL_RectEmpty(&list->caret)) {
        p->caret = zoom_rect(p->zoom, list->caret);
    }
    if (p->observer != NULL) {
        p->observer(p->observer_context, list);
    }
}

void painter_paint(painter *p, const draw_list *list)
{
    note_list(p, list);
    paint_from(p, list, (SDL_Point){0, 0});
}

paint_cache *paint_cache_create(void)
{
    return calloc(1, sizeof(paint_cache));
}

void paint_cache_destroy(paint_cache *cache)
{
    if (cache != NULL) {
        texture_free(&cache->picture);
        free(cache);
    }
}

/* Makes shown equal to list, and says whether it was not. */
static bool copy_if_different(draw_list *shown, const draw_list *list)
{
    const size_t command_bytes = (size_t)list->count * sizeof(draw_command);
    const size_t text_bytes = (size_t)list->text_size;
    if (shown->count == list->count && shown->text_size == list->text_size &&
        memcmp(shown->commands, list->commands, command_bytes) == 0 &&
        memcmp(shown->text, list->text, text_bytes) == 0) {
        return false;
    }
    shown->count = list->count;
    shown->text_size = list->text_size;
    memcpy(shown->commands, list->commands, command_bytes);
    memcpy(shown->text, list->text, text_bytes);
    return true;
}

void painter_paint_cached(painter *p, paint_cache *cache, const draw_list *list, SDL_Rect in_units)
{
    const SDL_Rect area = zoom_rect(p->zoom, in_units);
    if (cache->picture == NULL || !SDL_RectEquals(&cache->area, &area) ||
        cache->resets != p->resets) {
        texture_free(&cache->picture);
        draw_list_clear(&cache->shown);
        cache->picture = SDL_CreateTexture(p->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_TARGET, area.w, area.h);
        cache->area = area;
        cache->resets = p->resets;
    }
    if (cache->picture == NULL) {
        painter_paint(p, list);
        return;
    }
    note_list(p, list);
    if (copy_if_different(&cache->shown, list)) {
        SDL_Texture *target = SDL_GetRenderTarget(p->renderer);
        SDL_SetRenderTarget(p->renderer, cache->picture);
        paint_from(p, list, (SDL_Point){area.x, area.y});
        SDL_SetRenderTarget(p->renderer, target);
    }
    SDL_RenderCopy(p->renderer, cache->picture, NULL, &area);
}
