/* A door draws back along its longer side, up or to the left, and leaves a dashed outline. */
#include "view/object_art.h"
#include "view/scene/item_sprite.h"
#include "view/scene/nine_slice.h"

enum {
    BORDER = 4,                   /* pixels */
    WARNING_TICKS = CY_TICK_RATE, /* before a timed switch runs out, for which the lock blinks */
    BLINK_TICKS = CY_TICK_RATE / 6
};

/* Each is closed, then open. */
static const SDL_Rect first_door = {0, 32, 32, 32};
static const SDL_Rect first_trim = {64, 32, 32, 32};

/* A door is solid from the tick on which it starts to close, so that is the quicker. */
static const double opening_seconds = 0.22;
static const double closing_seconds = 0.08;

static const double open_plate_opacity = 0.6;

/* From 0 for open to 1. */
static double closed_share(const draw_context *ctx, int32_t index)
{
    return ctx->changes[index].is_active ? object_change_progress(ctx, index, closing_seconds)
                                         : 1 - object_change_progress(ctx, index, opening_seconds);
}

object_pose door_pose(const draw_context *ctx, int32_t index)
{
    const cy_vec size = ctx->lvl->world->entities[index].size;
    const double share = closed_share(ctx, index);
    object_pose pose = object_plain_pose(ctx, index);
    pose.scale = size.y >= size.x ? (vec2){1, share} : (vec2){share, 1};
    pose.opacity = share > 0 ? 1 : 0;
    return pose;
}

static bool is_blinked_out(const cy_state *state, int32_t channel)
{
    const uint32_t ticks = state_flip_ticks_left(state, channel);
    return !state_has_key(state, channel) && ticks <= WARNING_TICKS && ticks / BLINK_TICKS % 2 == 1;
}

/* Draws a door of this size in pixels, from the object's corner. */
static void draw_door(const draw_context *ctx, const world_entity *door, SDL_Point size,
                      bool is_open)
{
    const int32_t channel = door->definition.channel;
    const SDL_Color colour = ctx->sheets->channel_colours[channel];
    const vec2 corner = vec2_snapped(vec2_of(door->position));
    if (context_is_zoomed_out(ctx)) {
        context_fill(ctx, colour_with_alpha(colour, is_open ? 70 : SDL_ALPHA_OPAQUE), corner,
                     (SDL_Rect){0, 0, size.x, size.y});
        return;
    }
    SDL_Texture *sheet = ctx->theme->devices;
    const int frame = is_open ? 1 : 0;
    nine_slice_draw(ctx, (nine_slice){sheet, sheet_frame(first_door, frame), BORDER, NO_TINT},
                    corner, size);
    nine_slice_draw(ctx, (nine_slice){sheet, sheet_frame(first_trim, frame), BORDER, colour},
                    corner, size);

    /* A thin door keeps its plate, which sticks out, unless it is small both ways. */
    const SDL_Point full = object_pixel_size(door);
    const int length = full.y >= full.x ? size.y : size.x;
    if (length >= LOCK_PLATE_PIXELS && !is_blinked_out(ctx->state, channel)) {
        const vec2 plate = vec2_plus_pixels(corner, (size.x - LOCK_PLATE_PIXELS) / 2.0,
                                            (size.y - LOCK_PLATE_PIXELS) / 2.0);
        item_sprite_draw_lock_plate(
            ctx, (item_sprite){vec2_snapped(plate), 1, is_open ? open_plate_opacity : 1}, channel);
    }
}

void door_draw_outline(const draw_context *ctx, int32_t index)
{
    const world_entity *door = &ctx->lvl->world->entities[index];
    if (closed_share(ctx, index) < 1) {
        draw_door(ctx, door, object_pixel_size(door), true);
    }
}

void door_draw(const draw_context *ctx, int32_t index)
{
    const world_entity *door = &ctx->lvl->world->entities[index];
    const object_pose pose = door_pose(ctx, index);
    const SDL_Point size = object_pixel_size(door);
    if (pose.opacity > 0) {
        draw_door(ctx, door,
                  (SDL_Point){(int)ceil(size.x * pose.scale.x), (int)ceil(size.y * pose.scale.y)},
                  false);
    }
}
