#include "geometry.h"

#include <math.h>
#include <string.h>

#define SLIVER (0.5 / CY_ONE)

enum {
    NODES_A_TILE = 8, /* the smallest body has a free node within half a node of its middle */
    MAX_NODES = 128
};

static double tiles(cy_fixed value)
{
    return value / 65536.0;
}

rect rect_of_body(const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    const double x = tiles(body.position.x);
    const double y = tiles(body.position.y);
    return (rect){x - tiles(body.size.x) / 2, y - tiles(body.size.y), x + tiles(body.size.x) / 2,
                  y};
}

rect rect_grown(rect area, double x, double y)
{
    return (rect){area.left - x, area.top - y, area.right + x, area.bottom + y};
}

rect rect_of_box(cy_rect area)
{
    return (rect){tiles(area.left), tiles(area.top), tiles(area.right), tiles(area.bottom)};
}

rect rect_of_entity(const cy_world *world, int entity, uint32_t tick)
{
    const cy_vec at = cy_entity_position(world, entity, tick);
    const cy_vec size = world->entities[entity].size;
    return (rect){tiles(at.x), tiles(at.y), tiles(at.x + size.x), tiles(at.y + size.y)};
}

static bool same_columns(rect a, rect b)
{
    return fmax(a.left, b.left) < fmin(a.right, b.right);
}

static bool same_rows(rect a, rect b)
{
    return fmax(a.top, b.top) < fmin(a.bottom, b.bottom);
}

bool rect_overlaps(rect a, rect b)
{
    return same_columns(a, b) && same_rows(a, b);
}

bool rect_passes(rect from, rect to, rect was, rect is)
{
    const bool sideways = (from.right <= was.left && to.left >= is.right) ||
                          (from.left >= was.right && to.right <= is.left);
    const bool upright = (from.bottom <= was.top && to.top >= is.bottom) ||
                         (from.top >= was.bottom && to.bottom <= is.top);
    return (sideways && same_rows(was, from) && same_rows(is, from) && same_rows(is, to)) ||
           (upright && same_columns(was, from) && same_columns(is, from) && same_columns(is, to));
}

/* The height of a cell's solid part at a distance from its left edge. */
static double solid_height(cy_cell cell, double across)
{
    switch (cell) {
    case CY_CELL_SOLID:
    case CY_CELL_ICE:
    case CY_CELL_CRUMBLE:
    case CY_CELL_BREAKABLE:
        return 1;
    case CY_CELL_SLOPE_RISE:
        return across;
    case CY_CELL_SLOPE_FALL:
        return 1 - across;
    case CY_CELL_GENTLE_RISE_LOW:
        return across / 2;
    case CY_CELL_GENTLE_RISE_HIGH:
        return (1 + across) / 2;
    case CY_CELL_GENTLE_FALL_HIGH:
        return 1 - across / 2;
    case CY_CELL_GENTLE_FALL_LOW:
        return (1 - across) / 2;
    default:
        return 0;
    }
}

static bool is_gone(const cy_world *world, const cy_state *state, int column, int row)
{
    if (world_cell(world, column, row) == CY_CELL_BREAKABLE) {
        return cy_state_cell(state, world, column, row) == CY_CELL_EMPTY;
    }
    const crumbling_list blocks = state_crumbling_blocks(state);
    for (int i = 0; i < blocks.count; i++) {
        if (blocks.items[i].column == column && blocks.items[i].row == row) {
            return blocks.items[i].gone;
        }
    }
    return false;
}

bool geometry_in_cells(const cy_world *world, const cy_state *state, rect area)
{
    for (int row = (int)floor(area.top); row < area.bottom; row++) {
        for (int column = (int)floor(area.left); column < area.right; column++) {
            const cy_cell cell = world_cell(world, column, row);
            if (cell == CY_CELL_EMPTY) {
                continue;
            }
            const double height = fmax(solid_height(cell, fmax(area.left - column, 0)),
                                       solid_height(cell, fmin(area.right - column, 1)));
            if (height > 0 && area.bottom > row + 1 - height &&
                !is_gone(world, state, column, row)) {
                return true;
            }
        }
    }
    return area.left < 0 || area.right > world->width;
}

static bool is_platform(const cy_world *world, int entity, bool one_way)
{
    return world->entities[entity].kind == CY_ENTITY_PLATFORM &&
           world->entities[entity].one_way == one_way;
}

static bool entity_overlaps(const cy_world *world, int entity, uint32_t tick, rect area)
{
    return rect_overlaps(rect_of_entity(world, entity, tick), area);
}

bool geometry_in_platform(const cy_world *world, uint32_t tick, rect area)
{
    for (int i = 0; i < world->entity_count; i++) {
        if (is_platform(world, i, false) && entity_overlaps(world, i, tick, area)) {
            return true;
        }
    }
    return false;
}

bool geometry_near_entity(const cy_world *world, cy_entity_kind kind, uint32_t tick, rect area)
{
    for (int i = 0; i < world->entity_count; i++) {
        if (world->entities[i].kind == kind && entity_overlaps(world, i, tick, area)) {
            return true;
        }
    }
    return false;
}

bool geometry_near_cell(const cy_world *world, cy_cell cell, rect area)
{
    for (int row = (int)floor(area.top); row < area.bottom; row++) {
        for (int column = (int)floor(area.left); column < area.right; column++) {
            if (world_cell(world, column, row) == cell) {
                return true;
            }
        }
    }
    return false;
}

/*
 * Whether a one-way cell's top is at a height from `high` to just before `low`, under both areas.
 */
static bool has_ledge(const cy_world *world, rect a, rect b, double high, double low)
{
    for (int row = (int)ceil(high); row < low; row++) {
        for (int column = (int)floor(fmax(a.left, b.left)); column < fmin(a.right, b.right);
             column++) {
            const cy_cell cell = world_cell(world, column, row);
            if (cell == CY_CELL_ONE_WAY ||
                (cell == CY_CELL_LADDER && world_cell(world, column, row - 1) != CY_CELL_LADDER)) {
                return true;
            }
        }
    }
    return false;
}

bool geometry_supports(const cy_world *world, const cy_state *state, rect area, double depth)
{
    const rect below = {area.left, area.bottom - SLIVER, area.right,
                        area.bottom + depth + 3 * SLIVER};
    return geometry_in_cells(world, state, below) ||
           geometry_near_entity(world, CY_ENTITY_PLATFORM, cy_state_tick(state), below) ||
           has_ledge(world, area, area, area.bottom, below.bottom);
}

bool geometry_passes_ledge(const cy_world *world, uint32_t tick, rect from, rect to)
{
    for (int i = 0; i < world->entity_count; i++) {
        const rect was = rect_of_entity(world, i, tick - 1);
        const rect is = rect_of_entity(world, i, tick);
        if (is_platform(world, i, true) && is.top >= was.top && same_columns(was, from) &&
            same_columns(is, from) && same_columns(is, to) && from.bottom <= was.top &&
            to.bottom > is.top) {
            return true;
        }
    }
    return has_ledge(world, from, to, from.bottom, to.bottom);
}

bool geometry_passes_platform(const cy_world *world, uint32_t tick, rect from, rect to)
{
    for (int i = 0; i < world->entity_count; i++) {
        if (is_platform(world, i, false) &&
            rect_passes(from, to, rect_of_entity(world, i, tick - 1),
                        rect_of_entity(world, i, tick))) {
            return true;
        }
    }
    return false;
}

typedef struct flood {
    const cy_world *world;
    const cy_state *state;
    int left, top, right, bottom, goal_x, goal_y; /* nodes */
    bool seen[MAX_NODES][MAX_NODES];
} flood;

static bool flood_reaches(flood *f, int x, int y)
{
    if (x < f->left || x > f->right || y < f->top || y > f->bottom ||
        f->seen[y - f->top][x - f->left]) {
        return false;
    }
    f->seen[y - f->top][x - f->left] = true;
    const double px = (x + 0.5) / NODES_A_TILE;
    const double py = (y + 0.5) / NODES_A_TILE;
    if (geometry_in_cells(f->world, f->state, rect_grown((rect){px, py, px, py}, SLIVER, SLIVER))) {
        return false;
    }
    const int dx = f->goal_x < x ? -1 : 1;
    const int dy = f->goal_y < y ? -1 : 1;
    return (x == f->goal_x && y == f->goal_y) || flood_reaches(f, x + dx, y) ||
           flood_reaches(f, x, y + dy) || flood_reaches(f, x, y - dy) ||
           flood_reaches(f, x - dx, y);
}

static int node_between(double a, double b)
{
    return (int)floor((a + b) / 2 * NODES_A_TILE);
}

bool geometry_connects(const cy_world *world, const cy_state *state, rect from, rect to,
                       double detour)
{
    const int x = node_between(from.left, from.right);
    const int y = node_between(from.top, from.bottom);
    flood f;
    f.goal_x = node_between(to.left, to.right);
    f.goal_y = node_between(to.top, to.bottom);
    const rect span = {
        (double)int_min(x, f.goal_x) / NODES_A_TILE, (double)int_min(y, f.goal_y) / NODES_A_TILE,
        (int_max(x, f.goal_x) + 0.5) / NODES_A_TILE, (int_max(y, f.goal_y) + 0.5) / NODES_A_TILE};
    if (!geometry_in_cells(world, state, span)) {
        return true;
    }
    const int margin = 1 + (int)(detour * NODES_A_TILE);
    f.world = world;
    f.state = state;
    f.left = int_min(x, f.goal_x) - margin;
    f.top = int_min(y, f.goal_y) - margin;
    f.right = int_min(int_max(x, f.goal_x) + margin, f.left + MAX_NODES - 1);
    f.bottom = int_min(int_max(y, f.goal_y) + margin, f.top + MAX_NODES - 1);
    memset(f.seen, 0, sizeof f.seen);
    return flood_reaches(&f, x, y);
}
