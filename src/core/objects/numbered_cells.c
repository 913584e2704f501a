#include "core/objects/numbered_cells.h"

#include "core/bits.h"

static int32_t number_at(const numbered_cells *cells, int32_t place)
{
    int32_t low = 0;
    int32_t high = cells->count;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (cells->places[middle] < place) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < cells->count && cells->places[low] == place ? low : -1;
}

int32_t numbered_cells_find(const numbered_cells *cells, int32_t column, int32_t row)
{
    return number_at(cells, row * WORLD_MAX_SIDE + column);
}

bool numbered_cells_add(numbered_cells *cells, int32_t most, int32_t column, int32_t row)
{
    if (cells->count == most) {
        return false;
    }
    cells->places[cells->count++] = row * WORLD_MAX_SIDE + column;
    return true;
}

int32_t numbered_cells_transfer(const numbered_cells *from, const uint32_t *old_bits,
                                const numbered_cells *to, uint32_t *bits)
{
    int32_t kept = 0;
    for (int32_t old = 0; old < from->count; old++) {
        const int32_t number = bits_has(old_bits, old) ? number_at(to, from->places[old]) : -1;
        if (number >= 0) {
            bits_flip(bits, number);
            kept++;
        }
    }
    return kept;
}
