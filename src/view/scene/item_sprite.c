#include "view/scene/item_sprite.h"

static const SDL_Rect first_key = {0, 0, 16, 16};
static const SDL_Rect first_emblem = {96, 0, 12, 12};
static const SDL_Rect first_symbol = {0, 32, 8, 8};
static const SDL_Rect lock_plate = {128, 32, LOCK_PLATE_PIXELS, LOCK_PLATE_PIXELS};
static const SDL_Point symbol_offset = {2, 2}; /* on a key or a lock plate */

static const SDL_Color dark_ink = {28, 18, 38, 255};
static const double dark_ink_luma = 140; /* a lighter colour than this takes dark ink */

void item_sprite_draw(const draw_context *ctx, item_sprite sprite, SDL_Texture *sheet,
                      SDL_Rect part, SDL_Point offset, SDL_Color tint)
{
    const int zoom = sprite.zoom;
    const SDL_Rect area = {offset.x * zoom, offset.y * zoom, part.w * zoom, part.h * zoom};
    if (sprite.opacity > 0) {
        context_blit_tinted(ctx, sheet, part, sprite.corner, area,
                            colour_with_alpha(tint, (int)(tint.a * sprite.opacity)));
    }
}

void item_sprite_draw_symbol(const draw_context *ctx, item_sprite sprite, int32_t channel,
                             SDL_Point offset)
{
    const SDL_Color colour = ctx->sheets->channel_colours[channel];
    const double luma = 0.299 * colour.r + 0.587 * colour.g + 0.114 * colour.b;
    item_sprite_draw(ctx, sprite, ctx->sheets->items, sheet_frame(first_symbol, channel), offset,
                     luma > dark_ink_luma ? dark_ink : NO_TINT);
}

void item_sprite_draw_emblem(const draw_context *ctx, item_sprite sprite, cy_ability ability,
                             SDL_Point offset)
{
    item_sprite_draw(ctx, sprite, ctx->sheets->items, sheet_frame(first_emblem, (int)ability),
                     offset, NO_TINT);
}

void item_sprite_draw_key(const draw_context *ctx, item_sprite sprite, int32_t channel, int frame)
{
    item_sprite_draw(ctx, sprite, ctx->sheets->items, sheet_frame(first_key, frame),
                     (SDL_Point){0, 0}, ctx->sheets->channel_colours[channel]);
    item_sprite_draw_symbol(ctx, sprite, channel, symbol_offset);
}

void item_sprite_draw_lock_plate(const draw_context *ctx, item_sprite sprite, int32_t channel)
{
    item_sprite_draw(ctx, sprite, ctx->theme->devices, lock_plate, (SDL_Point){0, 0},
                     ctx->sheets->channel_colours[channel]);
    item_sprite_draw_symbol(ctx, sprite, channel, symbol_offset);
}
