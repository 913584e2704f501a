/* Walkers and flyers, stretched so that the body fills the box. */
#include "view/object_art.h"

enum {
    FRAME_PIXELS = 24, /* square */
    BODY_LEFT = 4,     /* of the body's tile in a frame */
    WALKER_BODY_TOP = 8,
    FLYER_BODY_TOP = 4,
    MOVING_FRAMES = 6, /* the frame after them is the defeated one */
    FIRST_FLYER_ROW = 2
};

static const double flap_frames_per_second = 11;
static const double frames_per_stride = 3.5; /* for each of its own widths that a walker covers */
static const double max_walk_frames_per_second = 24;

static const double defeat_seconds = 0.55;
static const double fade_share = 0.35;    /* the last part of that time */
static const double squashed_scale = 0.4; /* of a map's own picture of a walker */
static const double defeat_fall = 2.5;    /* tiles that a flyer drops */

/* -1, 0 or 1: the way that it goes in the step after a tick. */
static int32_t heading_at(const cy_world *world, int32_t index, uint32_t tick)
{
    return int_sign(cy_entity_position(world, index, tick + 1).x -
                    cy_entity_position(world, index, tick).x);
}

/* A flyer that hovers, rises or sinks watches the player. */
static int32_t facing_at(const draw_context *ctx, int32_t index, uint32_t tick)
{
    const cy_world *world = ctx->lvl->world;
    const cy_entity *enemy = &world->entities[index].definition;
    const int32_t heading = heading_at(world, index, tick);
    if (heading != 0) {
        return heading;
    }
    if (enemy->kind == CY_ENTITY_WALKER) {
        return enemy->direction == CY_SIDE_LEFT ? -1 : 1;
    }
    return state_feet(ctx->state).x < box_middle(world_entity_box(world, index, tick)).x ? -1 : 1;
}

/* For art that faces right. A defeated enemy stays where it was stomped, or falls from there. */
static object_pose sprite_pose(const draw_context *ctx, int32_t index)
{
    const object_change *change = &ctx->changes[index];
    object_pose pose = object_plain_pose(ctx, index);
    if (change->is_active) {
        pose.is_mirrored = facing_at(ctx, index, ctx->time.previous_tick) < 0;
        return pose;
    }
    const cy_world *world = ctx->lvl->world;
    const double progress = object_change_progress(ctx, index, defeat_seconds);
    pose.corner = vec2_snapped(vec2_of(cy_entity_position(world, index, change->tick)));
    pose.opacity = fmin((1 - progress) / fade_share, 1);
    pose.is_mirrored = facing_at(ctx, index, change->tick) < 0;
    if (world->entities[index].kind == CY_ENTITY_FLYER) {
        pose.corner.y += defeat_fall * progress * progress;
    }
    return pose;
}

/* A map's picture is taken to face the way that the enemy sets off. */
object_pose enemy_pose(const draw_context *ctx, int32_t index)
{
    const world_entity *enemy = &ctx->lvl->world->entities[index];
    const int32_t first_heading = heading_at(ctx->lvl->world, index, 0);
    object_pose pose = sprite_pose(ctx, index);
    pose.is_mirrored = first_heading != 0 && pose.is_mirrored != (first_heading < 0);
    if (enemy->kind == CY_ENTITY_WALKER && !ctx->changes[index].is_active) {
        pose.scale.y = squashed_scale;
        pose.corner.y += fixed_to_double(enemy->size.y) * (1 - squashed_scale);
    }
    return pose;
}

/* Legs keep pace with the ground, and so stop with the run. No two neighbours move as one. */
static int moving_frame(const draw_context *ctx, int32_t index)
{
    const world_entity *enemy = &ctx->lvl->world->entities[index];
    if (enemy->kind == CY_ENTITY_FLYER) {
        return context_staggered_frame(ctx, MOVING_FRAMES, flap_frames_per_second, index);
    }
    if (entity_route_count(enemy) == 1) {
        return 0;
    }
    const double rate = fmin(frames_per_stride * enemy->definition.speed / enemy->size.x,
                             max_walk_frames_per_second);
    return (int)fmod(ctx->time.current_tick * rate / CY_TICK_RATE + index, MOVING_FRAMES);
}

void enemy_draw(const draw_context *ctx, int32_t index)
{
    const object_pose pose = sprite_pose(ctx, index);
    if (pose.opacity <= 0) {
        return;
    }
    const cy_entity *enemy = &ctx->lvl->world->entities[index].definition;
    const bool flies = enemy->kind == CY_ENTITY_FLYER;
    const int row = (flies ? FIRST_FLYER_ROW : 0) + (enemy->spiked ? 1 : 0);
    SDL_Rect part =
        sheet_frame((SDL_Rect){0, row * FRAME_PIXELS, FRAME_PIXELS, FRAME_PIXELS},
                    ctx->changes[index].is_active ? moving_frame(ctx, index) : MOVING_FRAMES);
    if (pose.is_mirrored) {
        part.x = 2 * ENEMY_SHEET_WIDTH - part.x - part.w;
    }
    const vec2 size = vec2_of(enemy->size);
    const SDL_Rect area = {(int)lround(-BODY_LEFT * size.x),
                           (int)lround(-(flies ? FLYER_BODY_TOP : WALKER_BODY_TOP) * size.y),
                           (int)lround(FRAME_PIXELS * size.x), (int)lround(FRAME_PIXELS * size.y)};
    context_blit_tinted(ctx, ctx->theme->enemies, part, pose.corner, area,
                        colour_with_alpha(NO_TINT, (int)(SDL_ALPHA_OPAQUE * pose.opacity)));
}
