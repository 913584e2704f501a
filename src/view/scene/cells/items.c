#include "view/scene/cells/items.h"

enum {
    COIN_FRAMES = 6,
    FLAG_FRAMES = 4,
    FLAG_TILES = 3, /* the tallest */
    SPRING_PRESSED_TICKS = 4,
    SPRING_STRETCHED_TICKS = 20,
    CRUMBLE_SHAKE_TICKS = 3
};

static const SDL_Rect first_coin = {0, 0, 16, 16};
static const SDL_Rect first_spring = {176, 0, 16, 16}; /* at rest, pressed, stretched */
static const SDL_Rect idle_checkpoint = {0, 32, 32, 32};
static const SDL_Rect first_checkpoint = {32, 32, 32, 32};
static const SDL_Rect first_goal = {0, 64, 32, 48};
static const SDL_Rect first_crumble = {96, 0, 16, 16}; /* whole, cracked, gone */

static const double frames_a_second = 9;

static bool is_in_cell(cy_vec at, int32_t column, int32_t row)
{
    return fixed_cell(at.x) == column && fixed_cell(at.y) == row;
}

static cell_range cells_of_level(const easel *e, const cy_world *world, int32_t margin)
{
    const cell_range seen = viewport_cells(&e->view, margin);
    return (cell_range){int_max(seen.left, 0), int_max(seen.top, 0),
                        int_min(seen.right, world->width), int_min(seen.bottom, world->height)};
}

/* A column of goal or checkpoint cells is one gate, with one flag at its foot. */
static void draw_flag(const easel *e, const cy_world *world, const cy_state *state, int32_t column,
                      int32_t row)
{
    const cy_cell cell = world_cell(world, column, row);
    const int frame = easel_frame(e, FLAG_FRAMES, frames_a_second);
    SDL_Rect part = sheet_frame(first_goal, frame);
    if (cell == CY_CELL_CHECKPOINT) {
        bool active = false;
        const cy_vec ankle = {state->checkpoint.x, state->checkpoint.y - 1};
        for (int32_t y = row; !active && world_cell(world, column, y) == cell; y--) {
            active = is_in_cell(ankle, column, y);
        }
        part = active ? sheet_frame(first_checkpoint, frame) : idle_checkpoint;
    }
    easel_stand(e, e->art->objects, part, (vec2){column + 0.5, row + 1});
}

static bool has_flag(const cy_world *world, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(world, column, row);
    return (cell == CY_CELL_GOAL || cell == CY_CELL_CHECKPOINT) &&
           world_cell(world, column, row + 1) != cell;
}

void items_draw_flags(const easel *e, const cy_world *world, const cy_state *state)
{
    const cell_range cells = cells_of_level(e, world, FLAG_TILES - 1);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            if (has_flag(world, column, row)) {
                draw_flag(e, world, state, column, row);
            }
        }
    }
}

/* Each column lags the last by a frame, so a row of coins turns like a wave. */
static void draw_coin(const easel *e, int32_t column, int32_t row)
{
    const int lag = COIN_FRAMES - column % COIN_FRAMES;
    const int frame = (easel_frame(e, COIN_FRAMES, frames_a_second) + lag) % COIN_FRAMES;
    easel_draw(e, e->art->objects, sheet_frame(first_coin, frame), (vec2){column, row});
}

static void draw_spring(const easel *e, const effects *fx, int32_t column, int32_t row)
{
    int frame = 0;
    if (fx->spring.age > 0 && fx->spring.age <= SPRING_STRETCHED_TICKS &&
        is_in_cell(fx->spring.event.at, column, row)) {
        frame = fx->spring.age <= SPRING_PRESSED_TICKS ? 1 : 2;
    }
    easel_draw(e, e->art->objects, sheet_frame(first_spring, frame), (vec2){column, row});
}

static void draw_crumble(const easel *e, const cy_state *state, int32_t column, int32_t row)
{
    static const int wobble[] = {0, 1, 0, -1};
    const crumbling_block *block = state_crumbling(state, column, row);
    vec2 corner = {column, row};
    int frame = 0;
    if (block != NULL && block->gone) {
        frame = 2;
    } else if (block != NULL) {
        frame = 1;
        corner = vec2_moved(corner, wobble[block->age / CRUMBLE_SHAKE_TICKS % 4], 0);
    }
    easel_draw(e, e->theme->props, sheet_frame(first_crumble, frame), corner);
}

static void draw_item(const easel *e, const cy_world *world, const cy_state *state,
                      const effects *fx, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(world, column, row);
    if (cell == CY_CELL_COIN && !state_has_coin(state, world_coin_number(world, column, row))) {
        draw_coin(e, column, row);
    } else if (cell == CY_CELL_SPRING) {
        draw_spring(e, fx, column, row);
    } else if (cell == CY_CELL_CRUMBLE) {
        draw_crumble(e, state, column, row);
    }
}

void items_draw(const easel *e, const cy_world *world, const cy_state *state, const effects *fx)
{
    const cell_range cells = cells_of_level(e, world, 0);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            draw_item(e, world, state, fx, column, row);
        }
    }
}

void items_draw_cell(const easel *e, const cy_world *world, const cy_state *state,
                     const effects *fx, int32_t column, int32_t row)
{
    if (has_flag(world, column, row)) {
        draw_flag(e, world, state, column, row);
    }
    draw_item(e, world, state, fx, column, row);
}
