#include "editor/editing/hit_test.h"

#include <math.h>

static const double edge_reaches = 3; /* an edge of the grid is this many handles thick */

SDL_Point hit_cell(vec2 at)
{
    return (SDL_Point){(int)floor(at.x), (int)floor(at.y)};
}

bool hit_is_in_level(const level *lvl, vec2 at)
{
    return at.x >= 0 && at.y >= 0 && at.x < lvl->world->width && at.y < lvl->world->height;
}

static bool is_in_cell(box area, vec2 at)
{
    return box_overlaps(area, box_of_cell(hit_cell(at).x, hit_cell(at).y));
}

box entity_box(const cy_entity *entity)
{
    return box_at(entity->position, entity->size);
}

bool entity_is_area(const level_entity *entity)
{
    return entity->text == NULL &&
           (object_type_of(entity->definition.kind)->traits & OBJECT_AREA) != 0;
}

int32_t hit_entity(const level *lvl, vec2 at, uint32_t tick)
{
    int32_t found = NO_ENTITY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < lvl->world->entity_count; i++) {
        const box area = entity_box(&lvl->entities[i].definition);
        if (box_area(area) <= least &&
            (is_in_cell(area, at) || is_in_cell(world_entity_box(lvl->world, i, tick), at))) {
            found = i;
            least = box_area(area);
        }
    }
    return found;
}

/* A handle takes no more than a quarter of a small box, which leaves its middle for moving it. */
static edge_set nearer_end(double at, cy_fixed low, cy_fixed high, double reach, edge first,
                           edge last)
{
    const double inside = fmin(reach, fixed_to_double(high - low) / 4);
    const double from_low = at - fixed_to_double(low);
    const double from_high = fixed_to_double(high) - at;
    if (from_low >= -reach && from_low <= inside) {
        return first;
    }
    return from_high >= -reach && from_high <= inside ? last : 0;
}

edge_set hit_corner(const cy_entity *entity, level_pointer pointer)
{
    const box area = entity_box(entity);
    const edge_set across =
        nearer_end(pointer.at.x, area.left, area.right, pointer.reach, EDGE_LEFT, EDGE_RIGHT);
    const edge_set down =
        nearer_end(pointer.at.y, area.top, area.bottom, pointer.reach, EDGE_TOP, EDGE_BOTTOM);
    return across != 0 && down != 0 ? across | down : 0;
}

int32_t hit_stop(const cy_entity *entity, vec2 at)
{
    for (int32_t i = entity->path_count - 1; i >= 0; i--) {
        if (is_in_cell(box_at(entity->path[i], entity->size), at)) {
            return i;
        }
    }
    return NO_STOP;
}

edge_set hit_level_edges(const level *lvl, level_pointer pointer)
{
    const vec2 at = pointer.at;
    const double beyond_right = at.x - lvl->world->width;
    const double beyond_bottom = at.y - lvl->world->height;
    if (fmax(fmax(-at.x, beyond_right), fmax(-at.y, beyond_bottom)) >
        edge_reaches * pointer.reach) {
        return 0;
    }
    return (at.x < 0 ? EDGE_LEFT : 0U) | (at.y < 0 ? EDGE_TOP : 0U) |
           (beyond_right >= 0 ? EDGE_RIGHT : 0U) | (beyond_bottom >= 0 ? EDGE_BOTTOM : 0U);
}
