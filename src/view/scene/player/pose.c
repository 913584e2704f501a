#include "view/scene/player/pose.h"

#include <math.h>

typedef struct timing {
    int frames;
    int ticks; /* for each frame, where time drives it */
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

static pose paced(animation row, double cycles)
{
    const int frames = timings[row].frames;
    return (pose){row, (int)((cycles - floor(cycles)) * frames) % frames};
}

static bool is_playing(animation row, int32_t age)
{
    return age > 0 && age <= timings[row].frames * timings[row].ticks;
}

static pose on_ground(const player *p, const pose_memory *memory)
{
    if (p->velocity.x * p->facing < -SKIDDING_SPEED) {
        return pose_looped(ANIMATION_SKID, memory->tick);
    }
    if (int_abs(p->velocity.x) > WALKING_SPEED) {
        return paced(ANIMATION_RUN, memory->stride / run_cycle);
    }
    if (is_playing(ANIMATION_LAND, memory->land_age)) {
        return pose_looped(ANIMATION_LAND, (uint32_t)memory->land_age - 1);
    }
    return pose_looped(ANIMATION_IDLE, memory->tick);
}

static pose in_air(const player *p, const pose_memory *memory)
{
    animation row = ANIMATION_APEX;
    if (p->wall_sliding) {
        row = ANIMATION_WALL_SLIDE;
    } else if (is_playing(ANIMATION_AIR_JUMP, memory->air_jump_age)) {
        return pose_looped(ANIMATION_AIR_JUMP, (uint32_t)memory->air_jump_age - 1);
    } else if (p->fast_falling) {
        row = ANIMATION_FAST_FALL;
    } else if (int_abs(p->velocity.y) > APEX_SPEED) {
        row = p->velocity.y < 0 ? ANIMATION_RISE : ANIMATION_FALL;
    }
    return pose_looped(row, memory->tick);
}

static pose moving_freely(const player *p, const pose_memory *memory)
{
    if (p->stance == STANCE_SLIDE) {
        return pose_looped(ANIMATION_SLIDE, memory->tick);
    }
    if (p->stance == STANCE_CROUCH) {
        return int_abs(p->velocity.x) > WALKING_SPEED
                   ? paced(ANIMATION_CRAWL, memory->stride / crawl_cycle)
                   : pose_looped(ANIMATION_CROUCH, memory->tick);
    }
    return p->grounded || p->propped ? on_ground(p, memory) : in_air(p, memory);
}

pose pose_choose(const player *p, const pose_memory *memory)
{
    if (memory->finished) {
        return pose_looped(ANIMATION_GOAL, memory->tick);
    }
    const double climbed = -fixed_to_double(p->position.y) / climb_cycle;
    switch (p->mode) {
    case MODE_DASH:
        if (p->dash_direction.x == 0) {
            return pose_looped(p->dash_direction.y < 0 ? ANIMATION_RISE : ANIMATION_FAST_FALL,
                               memory->tick);
        }
        return pose_looped(p->stance == STANCE_STAND ? ANIMATION_DASH : ANIMATION_SLIDE,
                           memory->tick);
    case MODE_LADDER:
        return paced(ANIMATION_LADDER, climbed);
    case MODE_WALL_GRAB:
        return paced(ANIMATION_WALL_CLIMB, p->velocity.y != 0 ? climbed : 0);
    case MODE_LEDGE_HANG:
        return pose_looped(ANIMATION_LEDGE_HANG, memory->tick);
    case MODE_LEDGE_CLIMB:
        return (pose){ANIMATION_LEDGE_CLIMB, p->mode_ticks > timings[ANIMATION_LEDGE_CLIMB].ticks};
    case MODE_FREE:
        break;
    }
    return moving_freely(p, memory);
}

enum {
    SINK_ROWS = 2, /* searched below the feet */
    DROP_ROWS = 24,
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
        const cell_shape *shape = cell_shape_of(world_cell(world, column, row));
        const bool sloped = (shape->traits & TRAIT_SLOPE) != 0;
        cy_fixed top = row * CY_ONE;
        if (sloped) {
            top += CY_ONE - shape->left_height -
                   fixed_mul(shape->right_height - shape->left_height, x - column * CY_ONE);
        }
        if (sloped || ((shape->traits & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0 && top >= feet)) {
            return (surface){int_max(top - feet, 0), sloped};
        }
    }
    return (surface){NO_SURFACE, false};
}

double pose_drop(const cy_world *world, const player *p)
{
    const surface ground = surface_below(world, p->position.x, p->position.y, DROP_ROWS);
    return p->grounded || ground.depth == NO_SURFACE ? 0 : fixed_to_double(ground.depth);
}

double pose_sink(const cy_world *world, const player *p)
{
    if (p->platform != NO_ENTITY || player_holds_on(p)) {
        return 0;
    }
    const box body = player_box(p);
    const surface left = surface_below(world, body.left, body.bottom, SINK_ROWS);
    const surface middle = surface_below(world, p->position.x, body.bottom, SINK_ROWS);
    const surface right = surface_below(world, body.right - 1, body.bottom, SINK_ROWS);
    const cy_fixed clearance =
        p->grounded ? 0 : int_min(middle.depth, int_min(left.depth, right.depth));
    const cy_fixed gap = middle.depth - clearance;
    if (!(left.sloped || middle.sloped || right.sloped) || gap > p->half_width + CY_ONE / 16) {
        return 0;
    }
    return fixed_to_double(gap) * fmax(0, 1 - fixed_to_double(clearance));
}
