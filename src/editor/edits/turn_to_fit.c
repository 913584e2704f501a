#include "editor/edits/turn_to_fit.h"

typedef struct fitter {
    editable_level *level;
    cell_type types[CELL_TO_FIT + 1]; /* a mark has no traits, as if it were empty */
} fitter;

static bool has_direction(const cell_type *type)
{
    return type->direction.x != 0 || type->direction.y != 0;
}

static bool is_slope(const cell_type *type)
{
    return (type->traits & TRAIT_SLOPE) != 0;
}

static bool is_block(const cell_type *type)
{
    return (type->traits & TRAIT_BLOCK) != 0;
}

bool cell_can_turn(cy_cell cell)
{
    return has_direction(cell_type_of(cell)) || is_slope(cell_type_of(cell));
}

static inline const cell_type *type_at(const fitter *fit, int32_t column, int32_t row)
{
    const editable_level *e = fit->level;
    const bool inside = column >= 0 && column < e->width && row >= 0 && row < e->height;
    return &fit->types[inside ? editable_level_row(e, row)[column] : CY_CELL_EMPTY];
}

static cy_fixed height_at_side(const cell_type *type, int32_t towards)
{
    return towards < 0 ? type->left_height : type->right_height;
}

/* Whether all of the side that faces this way is ground. */
static bool has_full_side(const cell_type *type, cy_vec facing)
{
    if (facing.y < 0) {
        return (type->traits & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0;
    }
    return (type->traits & TRAIT_SOLID) != 0 &&
           (facing.y > 0 || height_at_side(type, facing.x) == CY_ONE);
}

/* A cell that points one way, and then the others like it in the table's order. */
typedef struct turn_list {
    cy_cell cells[CELL_KIND_COUNT];
    int32_t count;
} turn_list;

static turn_list list_turns(cy_cell chosen)
{
    turn_list turns = {{chosen}, 1};
    for (cy_cell cell = 0; cell < (cy_cell)CELL_KIND_COUNT; cell++) {
        const cell_type *type = cell_type_of(cell);
        if (cell != chosen && has_direction(type) && type->traits == cell_type_of(chosen)->traits) {
            turns.cells[turns.count++] = cell;
        }
    }
    return turns;
}

static cy_cell turn_from_ground(const fitter *fit, const turn_list *turns, int32_t column,
                                int32_t row)
{
    for (int32_t i = 0; i < turns->count; i++) {
        const cy_vec direction = fit->types[turns->cells[i]].direction;
        if (has_full_side(type_at(fit, column - direction.x, row - direction.y), direction)) {
            return turns->cells[i];
        }
    }
    return turns->cells[0];
}

slope_piece slope_piece_of(cy_cell cell)
{
    const cell_type *type = cell_type_of(cell);
    slope_piece piece = {{cell, cell}, 1, int_sign(type->right_height - type->left_height)};
    if (type->partner_side != 0) {
        piece.cells[type->partner_side > 0 ? 1 : 0] = type->partner;
        piece.width = 2;
    }
    return piece;
}

void slope_piece_paint(editable_level *e, slope_piece piece, int32_t left, int32_t row)
{
    for (int32_t i = 0; i < piece.width; i++) {
        editable_level_set_cell(e, left + i, row, piece.cells[i]);
    }
}

/* It rises to ground, or goes on into a slope in the row above or from one in the row below. */
static bool slope_fits(const fitter *fit, const slope_piece *piece, int32_t left, int32_t row)
{
    const int32_t towards = piece->high_side;
    const int32_t past_top = towards > 0 ? left + piece->width : left - 1;
    const int32_t past_foot = towards > 0 ? left - 1 : left + piece->width;
    const cell_type *above = type_at(fit, past_top, row - 1);
    const cell_type *below = type_at(fit, past_foot, row + 1);
    return is_block(type_at(fit, past_top, row)) ||
           (is_slope(above) && height_at_side(above, -towards) == 0) ||
           (is_slope(below) && height_at_side(below, towards) == CY_ONE);
}

/* The columns at which a slope over a mark may begin, with the better first. */
typedef struct slope_places {
    int32_t lefts[2];
    int32_t count;
} slope_places;

static bool has_room_for_half(const fitter *fit, int32_t column, int32_t row)
{
    return column >= 0 && column < fit->level->width &&
           (type_at(fit, column, row)->traits & TRAIT_SOLID) == 0;
}

/*
 * The second half of a gentle slope goes over a half that has lost its partner to this mark, or
 * over the next mark, or else where there is no ground.
 */
static slope_places find_places(const fitter *fit, int32_t partner_side, int32_t column,
                                int32_t row)
{
    if (partner_side == 0) {
        return (slope_places){{column}, 1};
    }
    if (type_at(fit, column - 1, row)->partner_side > 0) {
        return (slope_places){{column - 1}, 1};
    }
    const cell_type *right = type_at(fit, column + 1, row);
    if (right == &fit->types[CELL_TO_FIT] || right->partner_side < 0) {
        return (slope_places){{column}, 1};
    }
    slope_places places = {.count = 0};
    for (int32_t i = 0, towards = partner_side; i < 2; i++, towards = -towards) {
        if (has_room_for_half(fit, column + towards, row)) {
            places.lefts[places.count++] = int_min(column, column + towards);
        }
    }
    if (places.count == 0) {
        const int32_t left = int_min(column, column + partner_side);
        places.lefts[places.count++] = int_max(int_min(left, fit->level->width - 2), 0);
    }
    return places;
}

/* The pieces are the chosen one and its mirror image. */
static void fit_slope(const fitter *fit, const slope_piece pieces[2], slope_places places,
                      int32_t row)
{
    for (int32_t turn = 0; turn < 2; turn++) {
        for (int32_t i = 0; i < places.count; i++) {
            if (slope_fits(fit, &pieces[turn], places.lefts[i], row)) {
                slope_piece_paint(fit->level, pieces[turn], places.lefts[i], row);
                return;
            }
        }
    }
    slope_piece_paint(fit->level, pieces[0], places.lefts[0], row);
}

void turn_marks_to_fit(editable_level *e, cy_cell chosen, SDL_Rect area)
{
    fitter fit = {.level = e};
    for (int32_t cell = 0; cell < CELL_KIND_COUNT; cell++) {
        fit.types[cell] = *cell_type_of((cy_cell)cell);
    }
    const cell_type *type = cell_type_of(chosen);
    const turn_list turns = list_turns(chosen);
    const slope_piece pieces[2] = {slope_piece_of(chosen), slope_piece_of(cell_mirrored(chosen))};
    for (int32_t row = area.y; row < area.y + area.h; row++) {
        uint8_t *cells = editable_level_row(e, row);
        for (int32_t column = area.x; column < area.x + area.w; column++) {
            if (cells[column] != CELL_TO_FIT) {
                continue;
            }
            if (is_slope(type)) {
                fit_slope(&fit, pieces, find_places(&fit, type->partner_side, column, row), row);
            } else {
                cells[column] = (uint8_t)turn_from_ground(&fit, &turns, column, row);
            }
        }
    }
}
