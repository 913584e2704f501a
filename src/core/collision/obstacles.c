#include "core/collision/obstacles.h"

/* The highest point of a slope beneath a box. Rounding up keeps the box outside the exact line. */
static cy_fixed slope_top(const cy_world *world, const obstacle *slope, box over)
{
    const cell_type *shape = &world->cell_types[slope->source];
    const cy_fixed low = int_min(shape->left_height, shape->right_height);
    const cy_fixed rise = int_abs(shape->right_height - shape->left_height);
    const cy_fixed run =
        shape->right_height > low ? over.right - slope->area.left : slope->area.right - over.left;
    const int64_t climbed = ((int64_t)int_clamp(run, 0, CY_ONE) * rise + CY_ONE - 1) / CY_ONE;
    return slope->area.bottom - low - (cy_fixed)climbed;
}

/* An obstacle's solid part, as a box that moves only up or down meets it. */
static box obstacle_under(const cy_world *world, const obstacle *o, box over)
{
    box area = o->area;
    if ((o->traits & TRAIT_SLOPE) != 0) {
        area.top = slope_top(world, o, over);
    }
    return area;
}

/* The part of a slope that is higher than the bottom of a box that moves sideways. */
static obstacle slope_beside(const cy_world *world, const obstacle *slope, box moving, side towards)
{
    const cell_type *shape = &world->cell_types[slope->source];
    const cy_fixed low = int_min(shape->left_height, shape->right_height);
    const cy_fixed high = int_max(shape->left_height, shape->right_height);
    const cy_fixed feet = slope->area.bottom - moving.bottom;
    const bool rises_right = shape->right_height == high;

    obstacle part = {slope->area, TRAIT_BLOCK | TRAIT_GRIP, 0};
    part.area.top = slope->area.bottom - high;
    if (feet >= low && feet < high) {
        const cy_fixed run = fixed_scale(feet - low, CY_ONE, high - low);
        part.area.left += rises_right ? run : 0;
        part.area.right -= rises_right ? 0 : run;
        if (rises_right == (towards == SIDE_RIGHT)) {
            part.traits = TRAIT_SLOPE;
        }
    }
    return part;
}

static void hit_consider(sweep_hit *hit, cy_fixed gap, uint32_t traits)
{
    if (gap >= 0 && gap <= hit->distance) {
        hit->traits = gap == hit->distance ? hit->traits | traits : traits;
        hit->distance = gap;
    }
}

static sweep_hit sweep_sideways(const obstacle_list *obstacles, box moving, side towards,
                                cy_fixed limit)
{
    sweep_hit hit = {limit, 0};
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if (o->area.top >= moving.bottom || o->area.bottom <= moving.top ||
            (o->traits & TRAIT_ONE_WAY) != 0) {
            continue;
        }
        const obstacle part = (o->traits & TRAIT_SLOPE) != 0
                                  ? slope_beside(obstacles->world, o, moving, towards)
                                  : *o;
        if (part.area.top < moving.bottom) {
            hit_consider(&hit,
                         towards == SIDE_LEFT ? moving.left - part.area.right
                                              : part.area.left - moving.right,
                         part.traits);
        }
    }
    return hit;
}

static inline sweep_hit sweep_vertically(const obstacle_list *obstacles, box moving, side towards,
                                         cy_fixed limit)
{
    sweep_hit hit = {limit, 0};
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if (o->area.left >= moving.right || o->area.right <= moving.left) {
            continue;
        }
        if (towards == SIDE_DOWN) {
            hit_consider(&hit, obstacle_under(obstacles->world, o, moving).top - moving.bottom,
                         o->traits);
        } else if ((o->traits & TRAIT_ONE_WAY) == 0) {
            hit_consider(&hit, moving.top - o->area.bottom, o->traits | TRAIT_BLOCK);
        }
    }
    return hit;
}

sweep_hit obstacles_sweep_covered(const obstacle_list *obstacles, box moving, side towards,
                                  cy_fixed limit)
{
    return towards == SIDE_LEFT || towards == SIDE_RIGHT
               ? sweep_sideways(obstacles, moving, towards, limit)
               : sweep_vertically(obstacles, moving, towards, limit);
}

sweep_hit obstacles_sweep(obstacle_list *obstacles, box moving, side towards, cy_fixed limit)
{
    obstacles_cover(obstacles, box_swept(moving, towards, limit));
    return obstacles_sweep_covered(obstacles, moving, towards, limit);
}

void obstacles_sweep_all_sides(obstacle_list *obstacles, box body, cy_fixed limit,
                               sweep_hit hits[4])
{
    obstacles_cover(obstacles, box_grown(body, limit));
    if ((obstacles->traits & TRAIT_SLOPE) != 0) {
        for (side towards = SIDE_LEFT; towards <= SIDE_DOWN; towards++) {
            hits[towards] = obstacles_sweep_covered(obstacles, body, towards, limit);
        }
        return;
    }
    hits[SIDE_LEFT] = hits[SIDE_RIGHT] = hits[SIDE_UP] = hits[SIDE_DOWN] = (sweep_hit){limit, 0};
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        const bool same_columns = box_shares_columns(o->area, body);
        if (o->area.top >= body.bottom) {
            if (same_columns) {
                const bool is_whole = o->area.left <= body.left && o->area.right >= body.right;
                hit_consider(&hits[SIDE_DOWN], o->area.top - body.bottom,
                             is_whole ? o->traits | TRAIT_WHOLE_SIDE : o->traits);
            }
        } else if ((o->traits & TRAIT_ONE_WAY) != 0) {
            continue;
        } else if (o->area.bottom > body.top) {
            hit_consider(&hits[SIDE_LEFT], body.left - o->area.right, o->traits);
            hit_consider(&hits[SIDE_RIGHT], o->area.left - body.right, o->traits);
        } else if (same_columns) {
            hit_consider(&hits[SIDE_UP], body.top - o->area.bottom, o->traits);
        }
    }
}

uint32_t obstacles_overlap(obstacle_list *obstacles, box area, box *hull)
{
    obstacles_cover(obstacles, area);
    uint32_t traits = 0;
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if ((o->traits & TRAIT_SOLID) == 0 || !box_overlaps(o->area, area)) {
            continue;
        }
        const box solid = obstacle_under(obstacles->world, o, area);
        if (solid.top < area.bottom) {
            *hull = traits == 0 ? solid : box_union(*hull, solid);
            traits |= o->traits;
        }
    }
    return traits;
}

bool obstacles_leave_room(obstacle_list *obstacles, box area)
{
    box hull = area;
    return obstacles_overlap(obstacles, area, &hull) == 0;
}

cy_fixed obstacles_highest_ledge(obstacle_list *obstacles, box area, cy_fixed from, cy_fixed to)
{
    obstacles_cover(obstacles, (box){area.left, from, area.right, to});
    cy_fixed highest = to;
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if ((o->traits & TRAIT_ONE_WAY) != 0 && o->area.top >= from &&
            box_shares_columns(o->area, area)) {
            highest = int_min(highest, o->area.top);
        }
    }
    return highest;
}

int32_t obstacles_platform_at(const obstacle_list *obstacles, box area)
{
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if ((o->traits & TRAIT_PLATFORM) != 0 && (o->traits & TRAIT_GRIP) != 0 &&
            box_overlaps(o->area, area)) {
            return o->source;
        }
    }
    return NO_ENTITY;
}

int32_t obstacles_platform_under(const obstacle_list *obstacles, box body)
{
    const cy_fixed x = box_middle(body).x;
    const box middle = {x - 1, body.top, x + 1, body.bottom};
    int32_t touched = NO_ENTITY;
    bool on_firm_ground = false;
    for (int32_t i = 0; i < obstacles->count; i++) {
        const obstacle *o = &obstacles->list[i];
        if (o->area.top != body.bottom || !box_shares_columns(o->area, body)) {
            continue;
        }
        if ((o->traits & TRAIT_PLATFORM) == 0) {
            on_firm_ground |= box_shares_columns(o->area, middle);
        } else if (box_shares_columns(o->area, middle)) {
            return o->source;
        } else if (touched == NO_ENTITY) {
            touched = o->source;
        }
    }
    return on_firm_ground ? NO_ENTITY : touched;
}
