/* Fixed-point arithmetic and boxes. Everything rounds towards zero, so that left equals right. */
#ifndef CORE_FIXED_H
#define CORE_FIXED_H

#include "core/linkage.h"
#include "coyote.h"

enum {
    FIXED_BITS = 16
};

/* A constant expression for a literal that is not negative. */
#define FIXED(literal) ((cy_fixed)((literal)*2.0 * CY_ONE + 1) / 2)

/* Edges that meet touch; they do not overlap. */
typedef struct box {
    cy_fixed left, top, right, bottom;
} box;

typedef enum side {
    SIDE_LEFT,
    SIDE_RIGHT,
    SIDE_UP,
    SIDE_DOWN
} side;

static inline int32_t int_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t int_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t int_clamp(int32_t value, int32_t low, int32_t high)
{
    return int_min(int_max(value, low), high);
}

static inline int32_t int_abs(int32_t value)
{
    return value < 0 ? -value : value;
}

static inline int32_t int_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static inline cy_fixed fixed_mul(cy_fixed a, cy_fixed b)
{
    return (cy_fixed)((int64_t)a * b / CY_ONE);
}

/* value * numerator / denominator, without overflow on the way. */
static inline cy_fixed fixed_scale(cy_fixed value, int32_t numerator, int32_t denominator)
{
    return (cy_fixed)((int64_t)value * numerator / denominator);
}

/* Moves value towards target by at most step. */
static inline cy_fixed fixed_approach(cy_fixed value, cy_fixed target, cy_fixed step)
{
    return value < target ? int_min(value + step, target) : int_max(value - step, target);
}

/* The column or row that holds a coordinate; negative ones round down. */
static inline int32_t fixed_cell(cy_fixed value)
{
    _Static_assert((-1 >> 1) == -1, "a right shift must keep the sign");
    return value >> FIXED_BITS;
}

static inline double fixed_to_double(cy_fixed value)
{
    return (double)value / CY_ONE;
}

/* Rounds to the nearest. The value must lie between -32768 and 32768. */
static inline cy_fixed fixed_from_double(double value)
{
    const int64_t halves = (int64_t)(value * 2 * CY_ONE);
    return (cy_fixed)(halves / 2 + halves % 2);
}

/* Rounds to the nearest tick. */
static inline int32_t fixed_to_ticks(cy_fixed seconds)
{
    return (int32_t)(((int64_t)seconds * CY_TICK_RATE + CY_ONE / 2) / CY_ONE);
}

CORE_API cy_fixed vec_length(cy_vec vector);

/* The vector's direction with the given length, or zero if it has no direction. */
CORE_API cy_vec vec_with_length(cy_vec vector, cy_fixed length);

static inline box box_of_cell(int32_t column, int32_t row)
{
    return (box){column * CY_ONE, row * CY_ONE, (column + 1) * CY_ONE, (row + 1) * CY_ONE};
}

static inline box box_moved(box b, cy_fixed dx, cy_fixed dy)
{
    return (box){b.left + dx, b.top + dy, b.right + dx, b.bottom + dy};
}

static inline box box_towards(box b, side towards, cy_fixed distance)
{
    switch (towards) {
    case SIDE_LEFT:
        return box_moved(b, -distance, 0);
    case SIDE_RIGHT:
        return box_moved(b, distance, 0);
    case SIDE_UP:
        return box_moved(b, 0, -distance);
    default:
        return box_moved(b, 0, distance);
    }
}

static inline box box_grown(box b, cy_fixed margin)
{
    return (box){b.left - margin, b.top - margin, b.right + margin, b.bottom + margin};
}

static inline box box_union(box a, box b)
{
    return (box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

static inline box box_intersection(box a, box b)
{
    return (box){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                 int_min(a.bottom, b.bottom)};
}

/* All that a box covers on its way towards a side. */
static inline box box_swept(box b, side towards, cy_fixed distance)
{
    return box_union(b, box_towards(b, towards, distance));
}

static inline cy_vec box_middle(box b)
{
    return (cy_vec){b.left + (b.right - b.left) / 2, b.top + (b.bottom - b.top) / 2};
}

/* From one box's middle to the other's, doubled so that nothing is rounded. */
static inline cy_vec box_doubled_offset(box from, box to)
{
    return (cy_vec){(to.left - from.left) + (to.right - from.right),
                    (to.top - from.top) + (to.bottom - from.bottom)};
}

static inline bool box_overlaps(box a, box b)
{
    return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}

static inline bool box_shares_columns(box a, box b)
{
    return a.left < b.right && b.left < a.right;
}

/* SIDE_LEFT for a negative direction, otherwise SIDE_RIGHT. */
static inline side side_of(int32_t direction)
{
    return direction < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

#endif
