#include "view/scene/map_art/texture_draw.h"

enum {
    MAX_TURNED_SIDE = 4096 /* pixels; SDL turns or flips a whole sprite, however little is seen */
};

/* Where an edge of a part falls, in a target of a length. Neighbours agree, so no seam shows. */
static int scaled_edge(int edge, int whole, int length)
{
    return (int)((int64_t)edge * length / whole);
}

static SDL_Rect part_target(SDL_Rect area, SDL_Point whole, SDL_Rect target, SDL_RendererFlip flip)
{
    const int from = flip == SDL_FLIP_HORIZONTAL ? whole.x - area.x - area.w : area.x;
    const int left = scaled_edge(from, whole.x, target.w);
    const int top = scaled_edge(area.y, whole.y, target.h);
    return (SDL_Rect){target.x + left, target.y + top,
                      scaled_edge(from + area.w, whole.x, target.w) - left,
                      scaled_edge(area.y + area.h, whole.y, target.h) - top};
}

static SDL_Texture *prepare_texture(const texture_part *part, art_colour tint, art_blend blend)
{
    static const SDL_BlendMode modes[] = {[ART_BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
                                          [ART_BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [ART_BLEND_MULTIPLY] = SDL_BLENDMODE_MUL};
    SDL_Texture *texture = part->texture;
    if (blend == ART_BLEND_MULTIPLY) {
        texture = part->premultiplied;
        tint =
            art_colour_multiply(tint, (art_colour){tint.alpha, tint.alpha, tint.alpha, UINT8_MAX});
    }
    SDL_SetTextureBlendMode(texture, modes[blend]);
    texture_tint(texture, art_colour_to_sdl(tint));
    return texture;
}

void texture_draw(const draw_context *ctx, const cached_texture *cached, const art_sprite *sprite,
                  SDL_Rect target, sprite_style style)
{
    const bool is_turned = sprite->rotation != 0 || style.flip != SDL_FLIP_NONE;
    if (is_turned && (target.w > MAX_TURNED_SIDE || target.h > MAX_TURNED_SIDE)) {
        return;
    }
    for (int32_t i = 0; i < cached->part_count; i++) {
        const texture_part *part = &cached->parts[i];
        SDL_Texture *texture = prepare_texture(part, sprite->tint, style.blend);
        const SDL_Rect area = part_target(part->area, cached->size, target, style.flip);
        if (is_turned) {
            const SDL_Point middle = {target.x + target.w / 2 - area.x,
                                      target.y + target.h / 2 - area.y};
            SDL_RenderCopyEx(ctx->renderer, texture, NULL, &area, sprite->rotation,
                             cached->part_count > 1 ? &middle : NULL, style.flip);
        } else {
            context_blit_pixels(ctx, texture, (SDL_Rect){0, 0, part->area.w, part->area.h}, area);
        }
    }
}

void texture_draw_plain(SDL_Renderer *renderer, const cached_texture *cached, SDL_Rect target)
{
    for (int32_t i = 0; i < cached->part_count; i++) {
        const texture_part *part = &cached->parts[i];
        const SDL_Rect area = part_target(part->area, cached->size, target, SDL_FLIP_NONE);
        SDL_RenderCopy(renderer, prepare_texture(part, ART_WHITE, ART_BLEND_NORMAL), NULL, &area);
    }
}
