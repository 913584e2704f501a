#include "core/fixed.h"

static uint64_t square_root(uint64_t value)
{
    uint64_t root = 0;
    for (uint64_t bit = UINT64_C(1) << 31; bit != 0; bit >>= 1) {
        const uint64_t guess = root | bit;
        if (guess * guess <= value) {
            root = guess;
        }
    }
    return root;
}

cy_fixed vec_length(cy_vec vector)
{
    const int64_t squared = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
    return (cy_fixed)square_root((uint64_t)squared);
}

cy_vec vec_with_length(cy_vec vector, cy_fixed length)
{
    const cy_fixed present = vec_length(vector);
    if (present == 0) {
        return vector;
    }
    return (cy_vec){fixed_scale(vector.x, length, present), fixed_scale(vector.y, length, present)};
}
