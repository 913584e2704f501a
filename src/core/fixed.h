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

typedef cy_rect box;

typedef enum side {
    SIDE_LEFT = CY_SIDE_LEFT,
    SIDE_RIGHT = CY_SIDE_RIGHT,
    SIDE_UP = CY_SIDE_UP,
    SIDE_DOWN = CY_SIDE_DOWN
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

static inline bool vec_equals(cy_vec a, cy_vec b)
{
    return a.x == b.x && a.y == b.y;
}

CORE_API cy_fixed vec_length(cy_vec vector);

/* The vector's direction with the given length, or zero if it has no direction. */
CORE_API cy_vec vec_with_length(cy_vec vector, cy_fixed length);

static inline box box_at(cy_vec corner, cy_vec size)
{
    return (box){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

static inline box box_of_cell(int32_t column, int32_t row)
{
    return (box){column * CY_ONE, row * CY_ONE, (column + 1) * CY_ONE, (row + 1) * CY_ONE};
}

/* A place that overlaps nothing, where the body is before the run and while it is dead. */
static inline box box_nowhere(void)
{
    return (box){INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
}

static inline bool box_is_empty(box b)
{
    return b.left >= b.right || b.top >= b.bottom;
}

static inline int64_t box_area(box b)
{
    return (int64_t)(b.right - b.left) * (b.bottom - b.top);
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

/* How far a box can go towards a side before it is level with another's near edge. */
static inline cy_fixed box_gap(box from, box to, side towards)
{
    const cy_fixed gaps[] = {
        [SIDE_LEFT] = from.left - to.right,
        [SIDE_RIGHT] = to.left - from.right,
        [SIDE_UP] = from.top - to.bottom,
        [SIDE_DOWN] = to.top - from.bottom,
    };
    return gaps[towards];
}

/* How far a box must go towards a side to be clear of another. */
static inline cy_fixed box_shift_to_clear(box moving, box solid, side towards)
{
    return -box_gap(solid, moving, towards);
}

/* SIDE_LEFT for a negative direction, otherwise SIDE_RIGHT. */
static inline side side_of(int32_t direction)
{
    return direction < 0 ? SIDE_LEFT : SIDE_RIGHT;
}

/*
 * The side of a box on which another is: the one with the widest gap, or the least overlap. Ties go
 * down, then ahead (-1 or 1), so that a mirrored run mirrors.
 */
static inline side box_side_facing(box b, box other, int32_t ahead)
{
    const side sides[] = {side_of(ahead), side_of(-ahead), SIDE_UP};
    side facing = SIDE_DOWN;
    for (unsigned i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        if (box_gap(b, other, sides[i]) > box_gap(b, other, facing)) {
            facing = sides[i];
        }
    }
    return facing;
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

/* Whether a box overlaps a circle in the middle of an area. */
static inline bool box_overlaps_circle(box b, box area, cy_fixed diameter)
{
    const cy_vec offset = box_doubled_offset(area, b);
    const cy_vec gap = {int_max(int_abs(offset.x) - (b.right - b.left), 0),
                        int_max(int_abs(offset.y) - (b.bottom - b.top), 0)};
    return vec_length(gap) < diameter;
}

#endif
