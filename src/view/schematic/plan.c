#include "view/schematic/plan.h"

#include <math.h>

#include "analysis/playtest/marks.h"
#include "base/assets.h"

#define PLAN_GROUND ((SDL_Color){84, 77, 110, 255})
#define PLAN_ICE ((SDL_Color){128, 170, 208, 255})
#define PLAN_WOOD ((SDL_Color){176, 128, 88, 255})
#define PLAN_RUNGS ((SDL_Color){142, 112, 86, 255})

/* A point in a cell, from 0 to 1 each way, and the least that a line's width can be there. */
typedef struct spot {
    double x, y, pixel;
} spot;

/* The spot's place across a row of spikes, and its height above their base. */
static bool is_on_spike(double across, double height)
{
    return height < 0.6 - 2.4 * fabs(fmod(across, 0.5) - 0.25);
}

static bool is_on_hazard(cy_cell cell, spot at)
{
    switch (cell) {
    case CY_CELL_SPIKE_UP:
        return is_on_spike(at.x, 1 - at.y);
    case CY_CELL_SPIKE_DOWN:
        return is_on_spike(at.x, at.y);
    case CY_CELL_SPIKE_LEFT:
        return is_on_spike(at.y, 1 - at.x);
    case CY_CELL_SPIKE_RIGHT:
        return is_on_spike(at.y, at.x);
    default:
        return fabs(at.x - 0.5) + fabs(at.y - 0.5) < 0.55;
    }
}

static SDL_Color colour_of_ground(cy_cell cell, uint8_t marks, spot at, SDL_Color air)
{
    const cell_shape *shape = cell_shape_of(cell);
    const double left = fixed_to_double(shape->left_height);
    const double height = left + (fixed_to_double(shape->right_height) - left) * at.x;
    const double depth = at.y - ((shape->traits & TRAIT_SLOPE) != 0 ? 1 - height : 0);
    if (depth < 0) {
        return air;
    }
    if ((marks & REACH_STOOD) != 0 && depth < fmax(0.2, at.pixel)) {
        return PLAN_STOOD;
    }
    switch (cell) {
    case CY_CELL_ONE_WAY:
        return depth < fmax(0.4, at.pixel) ? PLAN_WOOD : air;
    case CY_CELL_CRUMBLE:
        return at.x < 0.9 ? PLAN_WOOD : air;
    case CY_CELL_ICE:
        return PLAN_ICE;
    default:
        return PLAN_GROUND;
    }
}

static SDL_Color colour_at(cy_cell cell, uint8_t marks, spot at)
{
    const SDL_Color air = (marks & REACH_PASSED) != 0 ? PLAN_REACHED : THEME_SHADE;
    const uint32_t traits = cell_shape_of(cell)->traits;
    const bool is_tiny = at.pixel > 0.3; /* too small for a shape */
    if (cell == CY_CELL_LADDER) {
        return is_tiny || fabs(at.x - 0.5) > 0.3 || fmod(at.y, 0.5) < 0.2 ? PLAN_RUNGS : air;
    }
    if ((traits & (TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY)) != 0) {
        return colour_of_ground(cell, marks, at, air);
    }
    if ((traits & TRAIT_HAZARD) != 0) {
        return is_tiny || is_on_hazard(cell, at) ? THEME_RED : air;
    }
    switch (cell) {
    case CY_CELL_SPRING:
        return at.y >= 0.5 ? THEME_VIOLET : air;
    case CY_CELL_COIN:
        return is_tiny || hypot(at.x - 0.5, at.y - 0.5) < 0.32 ? THEME_YELLOW : air;
    case CY_CELL_CHECKPOINT:
        return is_tiny || fabs(at.x - 0.5) < 0.12 ? THEME_CYAN : air;
    case CY_CELL_GOAL:
        return (at.x < 0.5) == (at.y < 0.5) ? THEME_TEXT : THEME_SHADE;
    default:
        return air;
    }
}

/* A pixel that covers several cells shows the most telling of them. */
static SDL_Color colour_of_many(const cy_world *world, const uint8_t *marks, cell_range cells)
{
    cy_cell shown = CY_CELL_EMPTY;
    uint8_t all_marks = 0;
    for (int32_t row = cells.top; row < cells.bottom && row < world->height; row++) {
        for (int32_t column = cells.left; column < cells.right && column < world->width; column++) {
            const cy_cell cell = world_cell(world, column, row);
            shown = cell > shown ? cell : shown;
            all_marks |= marks[(ptrdiff_t)row * world->width + column];
        }
    }
    if ((all_marks & REACH_STOOD) != 0) {
        return PLAN_STOOD;
    }
    return colour_at(shown, all_marks, (spot){0.75, 0.75, 1});
}

static SDL_Color colour_of_pixel(const cy_world *world, const uint8_t *marks, vec2 corner,
                                 double size)
{
    const vec2 at = size > 1 ? corner : (vec2){corner.x + size / 2, corner.y + size / 2};
    const int32_t column = (int32_t)floor(at.x);
    const int32_t row = (int32_t)floor(at.y);
    if (column < 0 || column >= world->width || row < 0 || row >= world->height) {
        return THEME_SHADE;
    }
    if (size > 1) {
        const int32_t span = (int32_t)ceil(size);
        return colour_of_many(world, marks, (cell_range){column, row, column + span, row + span});
    }
    return colour_at(world_cell(world, column, row), marks[(ptrdiff_t)row * world->width + column],
                     (spot){at.x - column, at.y - row, size});
}

void plan_paint(SDL_Surface *picture, const viewport *view, const cy_world *world,
                const uint8_t *marks)
{
    for (int y = view->area.y; y < view->area.y + view->area.h; y++) {
        Uint32 *pixels = assets_picture_row(picture, y);
        for (int x = view->area.x; x < view->area.x + view->area.w; x++) {
            const SDL_Color colour =
                colour_of_pixel(world, marks, viewport_to_level(view, x, y), 1 / view->scale);
            pixels[x] = SDL_MapRGB(picture->format, colour.r, colour.g, colour.b);
        }
    }
}
