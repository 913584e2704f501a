#include "ui/theme.h"
#include "view/object_art.h"
#include "view/scene/item_sprite.h"

enum {
    FRAMES = 4, /* off, and as many again on */

    /* In pixels. */
    TIMER_WIDTH = 18,
    TIMER_HEIGHT = 3,
    TIMER_GAP = 3
};

static const SDL_Rect first_case = {0, 64, 16, 16};
static const SDL_Rect first_face = {0, 80, 16, 16};
static const SDL_Point symbol_offset = {4, 7};
static const double frames_per_second = 10;

/* It stands on the middle of its box's bottom edge. */
static item_sprite switch_sprite(const world_entity *lever)
{
    const int zoom = object_zoom(lever);
    const vec2 foot = vec2_of((cy_vec){box_middle(lever->range).x, lever->range.bottom});
    return (item_sprite){vec2_snapped((vec2){foot.x - zoom / 2.0, foot.y - zoom}), zoom, 1};
}

object_pose switch_pose(const draw_context *ctx, int32_t index)
{
    object_pose pose = object_plain_pose(ctx, index);
    pose.is_mirrored = ctx->changes[index].is_active;
    return pose;
}

void switch_draw(const draw_context *ctx, int32_t index)
{
    const world_entity *lever = &ctx->lvl->world->entities[index];
    const int32_t channel = lever->definition.channel;
    const item_sprite sprite = switch_sprite(lever);
    const int frame = ctx->changes[index].is_active
                          ? FRAMES + context_loop_frame(ctx, FRAMES, frames_per_second)
                          : context_glint_frame(ctx, FRAMES, sprite.corner);
    item_sprite_draw(ctx, sprite, ctx->theme->devices, sheet_frame(first_case, frame),
                     (SDL_Point){0, 0}, NO_TINT);
    item_sprite_draw(ctx, sprite, ctx->theme->devices, sheet_frame(first_face, frame),
                     (SDL_Point){0, 0}, ctx->sheets->channel_colours[channel]);
    item_sprite_draw_symbol(ctx, sprite, channel, symbol_offset);
}

/* A bar above a timed switch, which drains while it is on. */
void switch_draw_timer(const draw_context *ctx, int32_t index)
{
    const world_entity *lever = &ctx->lvl->world->entities[index];
    if (lever->definition.seconds == 0 || !ctx->changes[index].is_active) {
        return;
    }
    const double seconds_left =
        (double)state_flip_ticks_left(ctx->state, lever->definition.channel) / CY_TICK_RATE;
    const double share = fmin(seconds_left / fixed_to_double(lever->definition.seconds), 1);
    const item_sprite sprite = switch_sprite(lever);
    const int zoom = sprite.zoom;
    SDL_Rect bar = {(TILE_PIXELS - TIMER_WIDTH) / 2 * zoom, -(TIMER_GAP + TIMER_HEIGHT) * zoom,
                    TIMER_WIDTH * zoom, TIMER_HEIGHT * zoom};
    context_fill(ctx, MENU_INK, sprite.corner, rect_inset(bar, -zoom, -zoom));
    context_fill(ctx, MENU_EDGE, sprite.corner, bar);
    bar.w = (int)ceil(bar.w * share);
    context_fill(ctx, MENU_GOLD, sprite.corner, bar);
}
