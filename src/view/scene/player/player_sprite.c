#include "view/scene/player/player_sprite.h"

#include <math.h>

_Static_assert((int)ANIMATION_COUNT == (int)PLAYER_SHEET_ROWS,
               "each animation has a row of the sheet");

typedef struct timing {
    int frames;
    int ticks; /* per frame, unless distance drives the animation */
} timing;

static const timing timings[ANIMATION_COUNT] = {
    [ANIMATION_IDLE] = {8, 20},       [ANIMATION_RUN] = {8, 6},
    [ANIMATION_SKID] = {2, 6},        [ANIMATION_RISE] = {2, 8},
    [ANIMATION_APEX] = {2, 8},        [ANIMATION_FALL] = {2, 8},
    [ANIMATION_FAST_FALL] = {2, 5},   [ANIMATION_LAND] = {2, 7},
    [ANIMATION_AIR_JUMP] = {4, 6},    [ANIMATION_DASH] = {2, 5},
    [ANIMATION_WALL_SLIDE] = {2, 8},  [ANIMATION_WALL_CLIMB] = {4, 10},
    [ANIMATION_LEDGE_HANG] = {2, 40}, [ANIMATION_LEDGE_CLIMB] = {2, 10},
    [ANIMATION_CROUCH] = {2, 40},     [ANIMATION_CRAWL] = {4, 10},
    [ANIMATION_SLIDE] = {2, 6},       [ANIMATION_LADDER] = {4, 10},
    [ANIMATION_GOAL] = {4, 18},       [ANIMATION_HURT] = {1, 1},
    [ANIMATION_SIT] = {8, 22}};

/* Tiles covered by one cycle of the legs. */
static const double run_cycle = 4.5;
static const double crawl_cycle = 1.5;
static const double climb_cycle = 2;

enum {
    WALKING_SPEED = CY_ONE / 2, /* slower than this is standing */
    SKIDDING_SPEED = 2 * CY_ONE,
    APEX_SPEED = 6 * CY_ONE /* slower than this, up or down, is the top of a jump */
};

pose pose_looped(animation row, uint32_t tick)
{
    return (pose){row, (int)(tick / (uint32_t)timings[row].ticks % (uint32_t)timings[row].frames)};
}

/* For animations that follow distance: only the fraction of the cycles counts. */
static pose pose_in_cycle(animation row, double cycles)
{
    const int frames = timings[row].frames;
    return (pose){row, (int)((cycles - floor(cycles)) * frames) % frames};
}

static bool is_playing(animation row, int32_t age)
{
    return age > 0 && age <= timings[row].frames * timings[row].ticks;
}

static pose on_ground(const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    if (body.velocity.x * body.facing < -SKIDDING_SPEED) {
        return pose_looped(ANIMATION_SKID, history->tick);
    }
    if (int_abs(body.velocity.x) > WALKING_SPEED) {
        return pose_in_cycle(ANIMATION_RUN, history->distance_walked / run_cycle);
    }
    if (is_playing(ANIMATION_LAND, history->land_age)) {
        return pose_looped(ANIMATION_LAND, (uint32_t)history->land_age - 1);
    }
    return pose_looped(ANIMATION_IDLE, history->tick);
}

static pose in_air(const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    const player_activity activity = player_activity_of(p);
    animation row = ANIMATION_APEX;
    if (activity.wall_sliding) {
        row = ANIMATION_WALL_SLIDE;
    } else if (is_playing(ANIMATION_AIR_JUMP, history->air_jump_age)) {
        return pose_looped(ANIMATION_AIR_JUMP, (uint32_t)history->air_jump_age - 1);
    } else if (activity.fast_falling) {
        row = ANIMATION_FAST_FALL;
    } else if (int_abs(body.velocity.y) > APEX_SPEED) {
        row = body.velocity.y < 0 ? ANIMATION_RISE : ANIMATION_FALL;
    }
    return pose_looped(row, history->tick);
}

static pose moving_freely(const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    const player_activity activity = player_activity_of(p);
    if (activity.stance == STANCE_SLIDE) {
        return pose_looped(ANIMATION_SLIDE, history->tick);
    }
    if (activity.stance == STANCE_CROUCH) {
        return int_abs(body.velocity.x) > WALKING_SPEED
                   ? pose_in_cycle(ANIMATION_CRAWL, history->distance_walked / crawl_cycle)
                   : pose_looped(ANIMATION_CROUCH, history->tick);
    }
    return body.grounded || activity.propped ? on_ground(p, history) : in_air(p, history);
}

static pose pose_choose(const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    const player_activity activity = player_activity_of(p);
    if (history->finished) {
        return pose_looped(ANIMATION_GOAL, history->tick);
    }
    const double climb_cycles = -fixed_to_double(body.position.y) / climb_cycle;
    switch (activity.mode) {
    case MODE_DASH:
        if (activity.dash_direction.x == 0) {
            return pose_looped(activity.dash_direction.y < 0 ? ANIMATION_RISE : ANIMATION_FAST_FALL,
                               history->tick);
        }
        return pose_looped(activity.stance == STANCE_STAND ? ANIMATION_DASH : ANIMATION_SLIDE,
                           history->tick);
    case MODE_LADDER:
        return pose_in_cycle(ANIMATION_LADDER, climb_cycles);
    case MODE_WALL_GRAB:
        return pose_in_cycle(ANIMATION_WALL_CLIMB, body.velocity.y != 0 ? climb_cycles : 0);
    case MODE_LEDGE_HANG:
        return pose_looped(ANIMATION_LEDGE_HANG, history->tick);
    case MODE_LEDGE_CLIMB:
        return (pose){ANIMATION_LEDGE_CLIMB,
                      activity.mode_ticks > timings[ANIMATION_LEDGE_CLIMB].ticks};
    case MODE_FREE:
        break;
    }
    return moving_freely(p, history);
}

enum {
    SLOPE_SEARCH_ROWS = 2,
    GROUND_SEARCH_ROWS = 24,
    NO_SURFACE = INT32_MAX / 2
};

typedef struct surface {
    cy_fixed depth; /* below the feet */
    bool sloped;
} surface;

static surface surface_below(const cy_world *world, cy_fixed x, cy_fixed feet, int32_t rows)
{
    const int32_t column = fixed_cell(x);
    for (int32_t row = fixed_cell(feet); row <= fixed_cell(feet) + rows; row++) {
        const cell_type *type = world_cell_type(world, column, row);
        const bool sloped = (type->traits & TRAIT_SLOPE) != 0;
        cy_fixed top = row * CY_ONE;
        if (sloped) {
            top += CY_ONE - type->left_height -
                   fixed_mul(type->right_height - type->left_height, x - column * CY_ONE);
        }
        if (sloped || ((type->traits & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0 && top >= feet)) {
            return (surface){int_max(top - feet, 0), sloped};
        }
    }
    return (surface){NO_SURFACE, false};
}

double player_height_above_ground(const cy_world *world, const player *p)
{
    const cy_body body = player_body(p);
    const surface ground =
        surface_below(world, body.position.x, body.position.y, GROUND_SEARCH_ROWS);
    return body.grounded || ground.depth == NO_SURFACE ? 0 : fixed_to_double(ground.depth);
}

/*
 * The body is a box, which rests on a slope by its corner. This is how many tiles lower the
 * sprite must be for its feet to meet the surface; it fades out over a jump's first tile.
 */
static double slope_offset(const cy_world *world, const player *p)
{
    const cy_body body = player_body(p);
    if (player_activity_of(p).platform != NO_ENTITY || player_holds_on(p)) {
        return 0;
    }
    const box bounds = player_box(p);
    const surface left = surface_below(world, bounds.left, bounds.bottom, SLOPE_SEARCH_ROWS);
    const surface middle = surface_below(world, body.position.x, bounds.bottom, SLOPE_SEARCH_ROWS);
    const surface right = surface_below(world, bounds.right - 1, bounds.bottom, SLOPE_SEARCH_ROWS);
    const cy_fixed clearance =
        body.grounded ? 0 : int_min(middle.depth, int_min(left.depth, right.depth));
    const cy_fixed gap = middle.depth - clearance;
    if (!(left.sloped || middle.sloped || right.sloped) || gap > body.size.x / 2 + CY_ONE / 16) {
        return 0;
    }
    return fixed_to_double(gap) * fmax(0, 1 - fixed_to_double(clearance));
}

/* The body that the art was made for, in tiles. */
static const double art_width = 0.75;
static const double art_standing_height = 1.25;
static const double art_crouching_height = 0.75;

/* Scaling spoils pixel art, so a scale that is this close to 1 is taken as 1. */
static const double size_tolerance = 0.13;

/* The most by which the sprite is widened or narrowed against its height. */
static const double max_distortion = 1.35;

static double snapped_to_one(double scale)
{
    return fabs(scale - 1) <= size_tolerance ? 1 : scale;
}

player_sprite player_sprite_of(const cy_world *world, const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    const double art_height =
        player_activity_of(p).stance == STANCE_STAND ? art_standing_height : art_crouching_height;
    const double tall = snapped_to_one(fixed_to_double(body.size.y) / art_height);
    const double wide = snapped_to_one(fixed_to_double(body.size.x) / art_width);
    player_sprite sprite = {pose_choose(p, history),
                            vec2_of(body.position),
                            body.facing,
                            {SDL_clamp(wide, tall / max_distortion, tall * max_distortion), tall},
                            0};
    sprite.feet.y += world != NULL ? slope_offset(world, p) : 0;
    return sprite;
}

static int shift_of_row(const player_sprite *sprite, int row)
{
    return (int)lround((PLAYER_FRAME_FEET_ROW - row) * sprite->scale.y * sprite->lean);
}

static int top_of_row(const player_sprite *sprite, int row)
{
    return (int)lround((row - PLAYER_FRAME_FEET_ROW) * sprite->scale.y);
}

/* Leaning slides bands of rows sideways, since rotating would distort the pixels. */
void player_sprite_draw(const draw_context *ctx, const player_sprite *sprite, SDL_Texture *sheet,
                        SDL_Color tint)
{
    const int column =
        sprite->facing < 0 ? 2 * PLAYER_SHEET_COLUMNS - 1 - sprite->pose.frame : sprite->pose.frame;
    const int half_width = (int)lround(PLAYER_FRAME_WIDTH * sprite->scale.x / 2);
    texture_tint(sheet, tint);
    for (int row = 0; row < PLAYER_FRAME_HEIGHT;) {
        const int first = row;
        const int shift = shift_of_row(sprite, first);
        while (row < PLAYER_FRAME_HEIGHT && shift_of_row(sprite, row) == shift) {
            row++;
        }
        const SDL_Rect part = {column * PLAYER_FRAME_WIDTH,
                               (int)sprite->pose.row * PLAYER_FRAME_HEIGHT + first,
                               PLAYER_FRAME_WIDTH, row - first};
        const int top = top_of_row(sprite, first);
        context_blit_stretched(
            ctx, sheet, part, sprite->feet,
            (SDL_Rect){shift - half_width, top, 2 * half_width, top_of_row(sprite, row) - top});
    }
}
