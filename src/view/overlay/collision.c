#include "view/overlay/overlay.h"

#define SURFACE_COLOUR ((SDL_Color){255, 255, 255, 150})

/* The shape of a block or slope that is there now, or else the empty one. */
static const cell_shape *mass_at(const overlay_subject *subject, int32_t column, int32_t row)
{
    const cell_shape *shape =
        cell_shape_of(cy_state_cell(subject->state, subject->world, column, row));
    const bool is_there = (shape->traits & (TRAIT_BLOCK | TRAIT_SLOPE)) != 0;
    return is_there ? shape : cell_shape_of(CY_CELL_EMPTY);
}

/* A stretch of a line of the grid, in tiles along it. */
typedef struct stretch {
    double from, to;
} stretch;

/* The part of a cell's left side, or of its top, that has mass on one side only. */
static stretch bare_part(const overlay_subject *subject, bool upright, int32_t line, int32_t along)
{
    if (upright) {
        const cy_fixed before = mass_at(subject, line - 1, along)->right_height;
        const cy_fixed after = mass_at(subject, line, along)->left_height;
        return (stretch){along + 1 - fixed_to_double(int_max(before, after)),
                         along + 1 - fixed_to_double(int_min(before, after))};
    }
    const bool above = mass_at(subject, along, line - 1)->traits != 0;
    const bool below = (mass_at(subject, along, line)->traits & TRAIT_BLOCK) != 0;
    return (stretch){along, along + (above != below)};
}

static void draw_stretch(const debug_draw *p, bool upright, int32_t line, stretch part)
{
    if (part.to > part.from) {
        debug_draw_line(p, upright ? (vec2){line, part.from} : (vec2){part.from, line},
                        upright ? (vec2){line, part.to} : (vec2){part.to, line}, SURFACE_COLOUR);
    }
}

/* The bare parts along one line of the grid, joined into runs. */
static void draw_edges(const debug_draw *p, const overlay_subject *subject, bool upright,
                       int32_t line, int32_t from, int32_t until)
{
    stretch run = {from, from};
    for (int32_t along = from; along < until; along++) {
        const stretch part = bare_part(subject, upright, line, along);
        if (part.from > run.to) {
            draw_stretch(p, upright, line, run);
            run.from = part.from;
        }
        run.to = part.to;
    }
    draw_stretch(p, upright, line, run);
}

static void draw_cell(const debug_draw *p, cy_cell cell, int32_t column, int32_t row)
{
    const cell_shape *shape = cell_shape_of(cell);
    if (shape->traits & TRAIT_SLOPE) {
        debug_draw_line(p, (vec2){column, row + 1 - fixed_to_double(shape->left_height)},
                        (vec2){column + 1, row + 1 - fixed_to_double(shape->right_height)},
                        SURFACE_COLOUR);
    } else if (shape->traits & TRAIT_LADDER) {
        debug_draw_line(p, (vec2){column + 0.5, row}, (vec2){column + 0.5, row + 1}, THEME_GREEN);
    } else if (shape->traits & TRAIT_ONE_WAY) {
        debug_draw_line(p, (vec2){column, row}, (vec2){column + 1, row}, THEME_CYAN);
    } else if (shape->traits & (TRAIT_HAZARD | TRAIT_ITEM)) {
        debug_draw_dot(p, (vec2){column + 0.5, row + 0.5}, 3,
                       shape->traits & TRAIT_HAZARD ? THEME_RED : THEME_YELLOW);
    }
}

static void draw_entities(const debug_draw *p, const overlay_subject *subject)
{
    const entity_list near = world_entities_near(subject->world, subject->state->player.position);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &subject->world->entities[near.items[i]];
        const SDL_Color solid = entity->one_way ? THEME_CYAN : SURFACE_COLOUR;
        debug_draw_box(p, world_entity_box(subject->world, near.items[i], subject->state->tick),
                       entity->kind == CY_ENTITY_PLATFORM ? solid
                                                          : colour_with_alpha(THEME_VIOLET, 130));
    }
}

void overlay_draw_collision(const debug_draw *p, const overlay_subject *subject)
{
    cell_range cells = viewport_cells(p->view, 0);
    cells.left = int_max(cells.left, 0);
    cells.top = int_max(cells.top, 0);
    cells.right = int_min(cells.right, subject->world->width);
    cells.bottom = int_min(cells.bottom, subject->world->height);
    for (int32_t column = cells.left + 1; column < cells.right; column++) {
        draw_edges(p, subject, true, column, cells.top, cells.bottom);
    }
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        draw_edges(p, subject, false, row, cells.left, cells.right);
        for (int32_t column = cells.left; column < cells.right; column++) {
            const cy_cell cell = world_cell(subject->world, column, row);
            if (cell != CY_CELL_EMPTY) {
                draw_cell(p, cell, column, row);
            }
        }
    }
    draw_entities(p, subject);
}
