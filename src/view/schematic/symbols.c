#include "view/schematic/symbols.h"

#include <math.h>

#include "analysis/playtest/marks.h"

/* Two spikes, whose base is the side of the cell that they point away from. */
static bool is_on_spikes(cy_vec direction, cell_point at)
{
    const double across = direction.x == 0 ? at.x : at.y;
    const double along = direction.x == 0 ? at.y : at.x;
    const double height = direction.x + direction.y < 0 ? 1 - along : along;
    return height < 0.6 - 2.4 * fabs(fmod(across, 0.5) - 0.25);
}

static bool is_on_symbol(cy_cell cell, cell_point at)
{
    const bool is_tiny = at.pixel > 0.3; /* too few pixels for a fine shape, so it fills the cell */
    switch (cell_art_of(cell)->symbol) {
    case SYMBOL_THIN_TOP:
        return at.y < fmax(0.4, at.pixel);
    case SYMBOL_BRICK:
        return at.x < 0.9;
    case SYMBOL_RUNGS:
        return is_tiny || fabs(at.x - 0.5) > 0.3 || fmod(at.y, 0.5) < 0.2;
    case SYMBOL_SPIKES:
        return is_tiny || is_on_spikes(cell_type_of(cell)->direction, at);
    case SYMBOL_DIAMOND:
        return is_tiny || fabs(at.x - 0.5) + fabs(at.y - 0.5) < 0.55;
    case SYMBOL_LOWER_HALF:
        return at.y >= 0.5;
    case SYMBOL_DISC:
        return is_tiny || hypot(at.x - 0.5, at.y - 0.5) < 0.32;
    case SYMBOL_POLE:
        return is_tiny || fabs(at.x - 0.5) < 0.12;
    case SYMBOL_CHEQUERS:
        return (at.x < 0.5) == (at.y < 0.5);
    case SYMBOL_SQUARE:
        break;
    }
    return cell != CY_CELL_EMPTY;
}

schematic_colour symbols_colour_at(cy_cell cell, uint8_t marks, cell_point at)
{
    const cell_type *type = cell_type_of(cell);
    const cell_art *art = cell_art_of(cell);
    const bool shows_reach = (marks & REACH_PASSED) != 0 && art->symbol != SYMBOL_CHEQUERS;
    const schematic_colour air = shows_reach ? SCHEMATIC_REACHED : SCHEMATIC_AIR;
    if ((type->traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0) {
        const double left = fixed_to_double(type->left_height);
        const double height = left + (fixed_to_double(type->right_height) - left) * at.x;
        const double depth = at.y - (1 - height);
        if (depth < 0) {
            return air;
        }
        if ((marks & REACH_STOOD) != 0 && depth < fmax(0.2, at.pixel)) {
            return SCHEMATIC_STOOD;
        }
    }
    return is_on_symbol(cell, at) ? art->colour : air;
}
