#include "view/overlay/overlay.h"

#include "view/object_art.h"
#include "view/schematic/schematic.h"

#define SURFACE_COLOUR ((SDL_Color){255, 255, 255, 150})

/* The type of the block or slope that is in a cell now, or else the empty cell's. */
static const cell_type *solid_at(const overlay_source *source, int32_t column, int32_t row)
{
    const cell_type *type = cell_type_of(cy_state_cell(source->state, source->world, column, row));
    const bool is_solid = (type->traits & TRAIT_SOLID) != 0;
    return is_solid ? type : cell_type_of(CY_CELL_EMPTY);
}

/* Part of a grid line, in tiles along it. */
typedef struct segment {
    double from, to;
} segment;

/* The part of a cell's left side, or of its top, that is solid on one side only. */
static segment exposed_part(const overlay_source *source, bool vertical, int32_t line,
                            int32_t along)
{
    if (vertical) {
        const cy_fixed before = solid_at(source, line - 1, along)->right_height;
        const cy_fixed after = solid_at(source, line, along)->left_height;
        return (segment){along + 1 - fixed_to_double(int_max(before, after)),
                         along + 1 - fixed_to_double(int_min(before, after))};
    }
    const bool above = solid_at(source, along, line - 1)->traits != 0;
    const bool below = (solid_at(source, along, line)->traits & TRAIT_BLOCK) != 0;
    return (segment){along, along + (above != below)};
}

static void draw_segment(const debug_draw *dd, bool vertical, int32_t line, segment part)
{
    if (part.to > part.from) {
        debug_draw_line(dd, vertical ? (vec2){line, part.from} : (vec2){part.from, line},
                        vertical ? (vec2){line, part.to} : (vec2){part.to, line}, SURFACE_COLOUR);
    }
}

/* Draws the exposed edges along one grid line, joined into runs. */
static void draw_edges(const debug_draw *dd, const overlay_source *source, bool vertical,
                       int32_t line, int32_t from, int32_t until)
{
    segment run = {from, from};
    for (int32_t along = from; along < until; along++) {
        const segment part = exposed_part(source, vertical, line, along);
        if (part.from > run.to) {
            draw_segment(dd, vertical, line, run);
            run.from = part.from;
        }
        run.to = part.to;
    }
    draw_segment(dd, vertical, line, run);
}

static void draw_cell(const debug_draw *dd, const cell_type *type, int32_t column, int32_t row)
{
    if (type->traits & TRAIT_SLOPE) {
        debug_draw_line(dd, (vec2){column, row + 1 - fixed_to_double(type->left_height)},
                        (vec2){column + 1, row + 1 - fixed_to_double(type->right_height)},
                        SURFACE_COLOUR);
    } else if (type->traits & TRAIT_LADDER) {
        debug_draw_line(dd, (vec2){column + 0.5, row}, (vec2){column + 0.5, row + 1}, THEME_GREEN);
    } else if (type->traits & TRAIT_ONE_WAY) {
        debug_draw_line(dd, (vec2){column, row}, (vec2){column + 1, row}, THEME_CYAN);
    } else if (type->traits & (TRAIT_HAZARD | TRAIT_ITEM)) {
        debug_draw_dot(dd, (vec2){column + 0.5, row + 0.5}, 3,
                       type->traits & TRAIT_HAZARD ? THEME_RED : THEME_YELLOW);
    }
}

/* What is defeated, taken or open is faint. A switch or an area acts in either state. */
static SDL_Color object_colour(const overlay_source *source, int32_t index)
{
    const world_entity *entity = &source->world->entities[index];
    const SDL_Color colour =
        entity->one_way ? THEME_CYAN : *object_art_of(entity->kind)->overlay_colour;
    const bool acts = cy_entity_is_active(source->world, index, source->state) ||
                      entity->kind == CY_ENTITY_SWITCH || (entity->type->traits & OBJECT_AREA) != 0;
    return acts ? colour : colour_with_alpha(colour, colour.a / 4);
}

static void draw_objects(const debug_draw *dd, const overlay_source *source)
{
    visible_objects visible;
    visible_objects_find(source->world, dd->view, &visible);
    /* A crowd of them leaves half of the list for the rays. */
    for (int32_t i = 0; i < visible.count && dd->list->count < DRAW_MAX_COMMANDS / 2; i++) {
        const int32_t index = visible.items[i];
        const world_entity *entity = &source->world->entities[index];
        const SDL_Color colour = object_colour(source, index);
        debug_draw_edged_box(
            dd, world_entity_box(source->world, index, cy_state_tick(source->state)), colour);
        if ((entity->type->traits & OBJECT_ENEMY) != 0) {
            debug_draw_route(dd, entity, colour_with_alpha(colour, colour.a * 2 / 3));
        }
    }
}

void overlay_draw_collision(const debug_draw *dd, const overlay_source *source)
{
    const cell_range cells = viewport_world_cells(dd->view, source->world, 0);
    for (int32_t column = cells.left + 1; column < cells.right; column++) {
        draw_edges(dd, source, true, column, cells.top, cells.bottom);
    }
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        draw_edges(dd, source, false, row, cells.left, cells.right);
        for (int32_t column = cells.left; column < cells.right; column++) {
            draw_cell(dd, world_cell_type(source->world, column, row), column, row);
        }
    }
    draw_objects(dd, source);
}

static void fill_cells(const debug_draw *dd, const overlay_source *source, const SDL_Color *palette)
{
    const schematic map = {.world = source->world,
                           .palette = palette,
                           .detail = DETAIL_COLLISION,
                           .state = source->state};
    schematic_draw_on_list(&map, dd->view, dd->list);
}

void overlay_fill_solids(const debug_draw *dd, const overlay_source *source, SDL_Color colour)
{
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_ROCK] = colour, [SCHEMATIC_ICE] = colour, [SCHEMATIC_FRAGILE] = colour};
    fill_cells(dd, source, palette);
}

/* The colours are deeper than the outline's, to show on light art as well as dark. */
void overlay_tint_cells(const debug_draw *dd, const overlay_source *source)
{
    const SDL_Color solid = {110, 60, 230, 120};
    const SDL_Color item = {255, 210, 0, 110};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_ROCK] = solid,
        [SCHEMATIC_ICE] = solid,
        [SCHEMATIC_LEDGE] = {0, 150, 230, 190},
        [SCHEMATIC_FRAGILE] = solid,
        [SCHEMATIC_LADDER] = {0, 200, 70, 120},
        [SCHEMATIC_HAZARD] = {255, 0, 60, 130},
        [SCHEMATIC_DEVICE] = item,
        [SCHEMATIC_PICKUP] = item,
        [SCHEMATIC_CHECKPOINT] = item,
        [SCHEMATIC_GOAL] = item,
    };
    fill_cells(dd, source, palette);
}
