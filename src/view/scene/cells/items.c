/* Draws the cells that change during a run. */
#include "view/cell_art.h"

enum {
    COIN_FRAMES = 6,
    FLAG_FRAMES = 4,
    BREAKABLE_FRAMES = 4,
    SPRING_PRESSED_TICKS = 4,
    SPRING_STRETCHED_TICKS = 20,
    CRUMBLE_SHAKE_TICKS = 3
};

static const SDL_Rect first_coin = {0, 0, 16, 16};
static const SDL_Rect first_spring = {176, 0, 16, 16}; /* at rest, pressed, stretched */
static const SDL_Rect idle_checkpoint = {0, 32, 32, 32};
static const SDL_Rect first_active_checkpoint = {32, 32, 32, 32};
static const SDL_Rect first_goal = {0, 64, 32, 48};
static const SDL_Rect first_crumble = {96, 0, 16, 16}; /* whole, cracked, gone */
static const SDL_Rect first_breakable = {128, 16, 16, 16};

static const double frames_per_second = 9;

static bool is_in_cell(cy_vec at, int32_t column, int32_t row)
{
    return fixed_cell(at.x) == column && fixed_cell(at.y) == row;
}

/* Each column is a frame behind the one on its left, so a row of coins turns like a wave. */
void items_draw_coin(const draw_context *ctx, int32_t column, int32_t row)
{
    if (cy_state_cell(ctx->state, ctx->lvl->world, column, row) == CY_CELL_EMPTY) {
        return;
    }
    const int lag = COIN_FRAMES - column % COIN_FRAMES;
    const int frame = context_staggered_frame(ctx, COIN_FRAMES, frames_per_second, lag);
    context_blit(ctx, ctx->sheets->objects, sheet_frame(first_coin, frame), (vec2){column, row});
}

void items_draw_spring(const draw_context *ctx, int32_t column, int32_t row)
{
    const recent_event *bounce = &ctx->recent[CY_EVENT_SPRING];
    int frame = 0;
    if (bounce->age > 0 && bounce->age <= SPRING_STRETCHED_TICKS &&
        is_in_cell(bounce->event.at, column, row)) {
        frame = bounce->age <= SPRING_PRESSED_TICKS ? 1 : 2;
    }
    context_blit(ctx, ctx->sheets->objects, sheet_frame(first_spring, frame), (vec2){column, row});
}

void items_draw_crumble(const draw_context *ctx, int32_t column, int32_t row)
{
    static const int wobble[] = {0, 1, 0, -1};
    const crumbling_block *block = state_crumbling(ctx->state, column, row);
    vec2 corner = {column, row};
    int frame = 0;
    if (block != NULL && block->gone) {
        frame = 2;
    } else if (block != NULL) {
        frame = 1;
        corner = vec2_plus_pixels(corner, wobble[block->age / CRUMBLE_SHAKE_TICKS % 4], 0);
    }
    context_blit(ctx, ctx->theme->props, sheet_frame(first_crumble, frame), corner);
}

void items_draw_breakable(const draw_context *ctx, int32_t column, int32_t row)
{
    const vec2 corner = {column, row};
    if (cy_state_cell(ctx->state, ctx->lvl->world, column, row) != CY_CELL_EMPTY) {
        const int frame = context_glint_frame(ctx, BREAKABLE_FRAMES, corner);
        context_blit(ctx, ctx->theme->devices, sheet_frame(first_breakable, frame), corner);
    }
}

/* A column of checkpoint or goal cells has one flag, which stands in its lowest cell. */
static bool has_flag(const cy_world *world, int32_t column, int32_t row)
{
    return world_cell(world, column, row + 1) != world_cell(world, column, row);
}

static void draw_flag(const draw_context *ctx, int32_t column, int32_t row, SDL_Rect first,
                      int frames)
{
    const SDL_Rect part = sheet_frame(first, context_loop_frame(ctx, frames, frames_per_second));
    context_blit_standing(ctx, ctx->sheets->objects, part, (vec2){column + 0.5, row + 1});
}

void items_draw_checkpoint(const draw_context *ctx, int32_t column, int32_t row)
{
    const cy_world *world = ctx->lvl->world;
    if (!has_flag(world, column, row)) {
        return;
    }
    const cy_vec respawn = state_status(ctx->state).checkpoint;
    const cy_vec just_above = {respawn.x, respawn.y - 1};
    for (int32_t y = row; world_cell(world, column, y) == CY_CELL_CHECKPOINT; y--) {
        if (is_in_cell(just_above, column, y)) {
            draw_flag(ctx, column, row, first_active_checkpoint, FLAG_FRAMES);
            return;
        }
    }
    draw_flag(ctx, column, row, idle_checkpoint, 1);
}

void items_draw_goal(const draw_context *ctx, int32_t column, int32_t row)
{
    if (has_flag(ctx->lvl->world, column, row)) {
        draw_flag(ctx, column, row, first_goal, FLAG_FRAMES);
    }
}
