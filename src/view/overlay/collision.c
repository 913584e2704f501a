#include "view/overlay/overlay.h"

#define SURFACE_COLOUR ((SDL_Color){255, 255, 255, 150})

static bool is_block(const overlay_subject *subject, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(subject->world, column, row);
    if (cell == CY_CELL_CRUMBLE) {
        const crumbling_block *block = state_crumbling(subject->state, column, row);
        return block == NULL || !block->gone;
    }
    return cell != CY_CELL_EMPTY && (cell_shape_of(cell)->traits & TRAIT_BLOCK) != 0;
}

/* The edges between blocks and the rest along one line of the grid, joined into runs. */
static void draw_edges(const pen *p, const overlay_subject *subject, bool upright, int32_t line,
                       int32_t from, int32_t until)
{
    int32_t start = from;
    for (int32_t i = from; i <= until; i++) {
        const bool edge =
            i < until && (upright ? is_block(subject, line - 1, i) != is_block(subject, line, i)
                                  : is_block(subject, i, line - 1) != is_block(subject, i, line));
        if (edge) {
            continue;
        }
        if (i > start && upright) {
            pen_line(p, (place){line, start}, (place){line, i}, SURFACE_COLOUR);
        } else if (i > start) {
            pen_line(p, (place){start, line}, (place){i, line}, SURFACE_COLOUR);
        }
        start = i + 1;
    }
}

static void draw_cell(const pen *p, cy_cell cell, int32_t column, int32_t row)
{
    const cell_shape *shape = cell_shape_of(cell);
    if (shape->traits & TRAIT_SLOPE) {
        pen_line(p, (place){column, row + 1 - fixed_to_double(shape->left_height)},
                 (place){column + 1, row + 1 - fixed_to_double(shape->right_height)},
                 SURFACE_COLOUR);
    } else if (shape->traits & TRAIT_LADDER) {
        pen_line(p, (place){column + 0.5, row}, (place){column + 0.5, row + 1}, THEME_GREEN);
    } else if (shape->traits & TRAIT_ONE_WAY) {
        pen_line(p, (place){column, row}, (place){column + 1, row}, THEME_CYAN);
    } else if (shape->traits & (TRAIT_HAZARD | TRAIT_ITEM)) {
        pen_dot(p, (place){column + 0.5, row + 0.5}, 3,
                shape->traits & TRAIT_HAZARD ? THEME_RED : THEME_YELLOW);
    }
}

static void draw_entities(const pen *p, const overlay_subject *subject)
{
    const entity_list near = world_entities_near(subject->world, subject->state->player.position);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &subject->world->entities[near.items[i]];
        const SDL_Color solid = entity->one_way ? THEME_CYAN : SURFACE_COLOUR;
        pen_box(p, world_entity_box(subject->world, near.items[i], subject->state->tick),
                entity->kind == CY_ENTITY_PLATFORM ? solid : colour_with_alpha(THEME_VIOLET, 130));
    }
}

void overlay_draw_collision(const pen *p, const overlay_subject *subject)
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
